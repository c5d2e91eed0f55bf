"""A small position to practise on, with the mines that lie behind it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES, Rules
from game.engine.setup import Setup

ENDLESS_RULES = replace(CLASSIC_RULES, won_by_opening=False)
"""Rules that cannot be won. An exercise may have no safe cell left to open, while its mines are still to be found."""


class Exercise(NamedTuple):
    layout: Layout
    dug: frozenset[int]
    """These cells are open at the start, with all that they flood."""
    flags: frozenset[int] = frozenset()
    targets: frozenset[int] = frozenset()
    """The cells that the player is asked about, if any are pointed out."""

    def record(self, rules: Rules = ENDLESS_RULES) -> Record:
        """A game that has come to this position."""
        setup = Setup(rules, self.layout.grid, len(self.layout.mines))
        game = Game(setup, self.layout)
        for action, cells in ((Action.DIG, self.dug), (Action.FLAG, self.flags)):
            for cell in sorted(cells):
                game.play(Move(action, cell))
        return Record(setup, self.layout, tuple(game.history)).as_seen()

    def position_in(self, game: Game) -> Position:
        """What the player can reason from in a game of it. The mines that come flagged need no proof."""
        position = game.position()
        return replace(position, defused=position.defused | (self.flags & self.layout.mines))

    def variants(self) -> list["Exercise"]:
        """The same exercise in every way that it can be turned or mirrored, beginning with itself.

        One with holes or extra clues stays as it is.
        """
        if self.layout.is_extended:
            return [self]
        variants = []
        for grid, places in _symmetries(self.layout.grid):
            kinds = self.layout.mines, self.layout.silent, *self[1:]
            mines, silent, *others = (frozenset(places[cell] for cell in cells) for cells in kinds)
            variants.append(Exercise(Layout(grid, mines, silent=silent), *others))
        return variants


@cache
def _symmetries(grid: Grid) -> list[tuple[Grid, list[int]]]:
    """The turns and mirrorings that keep every cell's neighbours, each as the new grid and each cell's place in it."""
    return [
        (other, places)
        for other, places in _flips(grid)
        if all(
            {places[near] for near in grid.neighbours[cell]} == {*other.neighbours[places[cell]]} for cell in grid.cells
        )
    ]


def _flips(grid: Grid) -> Iterator[tuple[Grid, list[int]]]:
    rows, columns = range(grid.height), range(grid.width)
    for swap, down, right in product((False, True), (1, -1), (1, -1)):
        other = Grid(grid.tiling, grid.height, grid.width) if swap else grid
        places = product(rows[::down], columns[::right])
        yield other, [column * other.width + row if swap else row * other.width + column for row, column in places]
