"""A puzzle that is still being drawn."""

from typing import NamedTuple

from game.engine.clues import ClueSpot
from game.engine.grid import Grid
from game.engine.layout import About


class PuzzleDraft(NamedTuple):
    """It has the members of a `Layout`, in the same order, but need not be playable: it may have no mine or no cell."""

    grid: Grid
    mines: frozenset[int] = frozenset()
    start: int | None = None
    given: frozenset[int] = frozenset()
    silent: frozenset[int] = frozenset()
    holes: frozenset[int] = frozenset()
    spots: tuple[ClueSpot, ...] = ()
    found: frozenset[int] = frozenset()
    about: About = About(turned=False)
    """A picture must not be stood on end to fit a phone."""

    @property
    def cells(self) -> frozenset[int]:
        return frozenset(self.grid.cells) - self.holes
