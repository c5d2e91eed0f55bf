"""A game in progress: its session, its clock and its moves, and how one begins and ends."""
