"""Relax: hexagons that fill the screen, with no clock and no way to lose."""

from math import sqrt

from game.app.lifecycle.launcher import GameLauncher
from game.app.storage.saved_games import SavedGames
from game.engine.grid import Grid
from game.engine.rules import HEX_RULES
from game.engine.setup import MIN_FRESH_SIDE, Mistakes, Setup
from game.engine.tilings.hexagon import HEX

_LEAST_CELL, _MOST_CELLS = 40, 220
"""A finger hits such a cell without care, and such a field takes a few minutes."""
_DENSITY = 0.18
_ROW_HEIGHT = sqrt(3) / 2
_BARS = 24, 190
_BARS_ON_ITS_SIDE = 300, 40
"""The width and the height that the counters and the tools take, which on a low window stand at its sides."""
_LOW_WINDOW = 480


def relaxed_setup(width: float, height: float) -> Setup:
    """For a window of so many pixels. The field is a wide one, which an upright window stands on end."""
    bars = _BARS_ON_ITS_SIDE if height <= _LOW_WINDOW else _BARS
    short, long = sorted((max(1, width - bars[0]), max(1, height - bars[1])))
    long = min(long, short * 2)
    cell = max(_LEAST_CELL, sqrt(short * long / _ROW_HEIGHT / _MOST_CELLS))
    columns, rows = int(long / cell - 0.5), int((short / cell - 0.3) / _ROW_HEIGHT)
    grid = Grid(HEX, max(columns, MIN_FRESH_SIDE + 2), max(rows, MIN_FRESH_SIDE))
    return Setup(HEX_RULES, grid, round(grid.size * _DENSITY), mistakes=Mistakes.COUNTED, relaxed=True)


def relax(width: float, height: float, launcher: GameLauncher, saved_games: SavedGames) -> None:
    """A relaxed game that was left unfinished goes on, so that they do not pile up."""
    unfinished = [key for key, saved in saved_games.games('"relaxed"').items() if saved.record.setup.relaxed]
    launcher.continue_game(unfinished[0]) if unfinished else launcher.launch_fresh(relaxed_setup(width, height))
