"""A glimpse of a game on the chosen field, for the Start Game screen."""

from random import Random

from game.app.view.player_view import PlayerView
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.engine.setup import Setup, most_mines
from game.engine.work import finish
from game.generator.lay import lay

_WIDEST, _TALLEST = 40, 26
"""Tiles beyond these would be too small to make out, and slow to redraw at each keystroke."""


def preview(setup: Setup) -> PlayerView:
    """A field of the same shape and density, just opened, with some of the mines at its edge flagged."""
    grid = Grid(setup.grid.tiling, min(setup.grid.width, _WIDEST), min(setup.grid.height, _TALLEST))
    mines = max(1, min(setup.mines * grid.size // setup.grid.size, most_mines(grid.tiling, grid.size)))
    sample = Setup(setup.rules, grid, mines)
    game = Game(sample, finish(lay(sample, grid.middle, Random(7))))
    game.play(Move(Action.DIG, grid.middle))
    edge = [cell for cell in grid.cells if game.is_mine(cell) and any(map(game.is_open, game.neighbours(cell)))]
    for mine in edge[::2][: mines - 1]:
        game.play(Move(Action.FLAG, mine))
    return PlayerView(game)
