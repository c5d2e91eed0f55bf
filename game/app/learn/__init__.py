"""What teaches the game: lessons, drills and the practice boards of How To Play."""
