"""One game in progress, whether the player's or a practice board's: its session, and the judge of its moves."""
