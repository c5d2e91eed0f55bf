"""Where games come from, other than Start Game: links and files, the dailies, the campaign and endless puzzles."""
