"""What a board shows. Views and speech are given this, not the game, and so cannot give a mine away."""

from collections.abc import Sequence
from typing import Protocol

from game.engine.grid import Grid
from game.engine.moves import CellState

SHOWS_CLUE = (CellState.OPEN, CellState.EXPOSED)


class Picture(Protocol):
    @property
    def grid(self) -> Grid: ...

    @property
    def states(self) -> Sequence[CellState]: ...

    @property
    def flags_around(self) -> Sequence[int]: ...

    @property
    def start(self) -> int | None: ...

    def clue(self, cell: int) -> int:
        """Asked only of cells that show theirs."""
        ...
