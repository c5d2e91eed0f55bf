"""Which part of a shaped board's grid is drawn, and which way up."""

from typing import NamedTuple

from game.app.view.chunks import HUGE
from game.app.view.player_view import VisibleCells
from game.engine.grid import Grid


class Framing(NamedTuple):
    drawn: Grid | None = None
    """The grid without its last rows and columns, if those are empty. None is all of it."""
    turned: bool | None = None
    """None leaves it to the screen."""
    has_outer_clues: bool = False
    """Lines and regions count cells that are far from their clues, so it matters more to see the board whole."""


PLAIN_FRAMING = Framing()


def framing_of(view: VisibleCells) -> Framing:
    if not view.holes:
        return Framing(turned=view.about.turned)
    grid, empty = view.grid, empty_holes(view)
    if grid.size > HUGE:  # Its rows are cut into chunks, which must keep their lengths.
        return Framing(None, view.about.turned, empty != view.holes)
    rows, columns = zip(*[grid.place(place) for place in grid.cells if place not in empty], strict=True)
    return Framing(Grid(grid.tiling, max(columns) + 1, max(rows) + 1), view.about.turned, empty != view.holes)


def empty_holes(view: VisibleCells) -> frozenset[int]:
    """The places with neither a cell nor a clue."""
    return view.holes.difference(clue.place for clue in view.extra_clues())
