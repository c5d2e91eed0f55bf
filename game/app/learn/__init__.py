"""What teaches the game: the practice boards of How To Play."""
