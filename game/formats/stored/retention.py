"""How many of each thing are kept, so that storage does not grow with the games played."""

BEST_TIMES = 5
"""In each list of best times. These have their replays."""
SPARE_TIMES = 5
"""Kept behind them, to move up if one turns out to be a game that another device had finished first."""
RECENT_WINS = 50
RECENT_LOSSES = 10
DETAILED_DAYS = 60
"""Of daily results. Streaks are kept for good."""
ENDINGS = 2000
"""The games that are remembered to have ended, and their fields to have been seen."""
REPLAYS = 50
REPLAY_CHARACTERS = 400_000
UNFINISHED_GAMES = 30
NEWEST_UNFINISHED = 10
"""So many of the newest unfinished games stay, however little was played of them."""
MISTAKES = 60
"""Those that are kept to practise on, with the solved ones."""
