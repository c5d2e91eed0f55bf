"""The player's game from beginning to end: launching, saving, restarting and entering it in the records."""
