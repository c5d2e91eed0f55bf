"""A position that was pasted without its mine count."""

from collections.abc import Set
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.position import Position, silenced


class UncountedPosition(NamedTuple):
    grid: Grid
    clues: tuple[int | None, ...]
    flags: frozenset[int] = frozenset()

    def with_mines(self, count: int) -> Position:
        """The count is checked against the covered cells, but only the solver can check it against the numbers."""
        covered = self.clues.count(None)
        if not 0 <= count <= covered:
            raise BadInput("mine-count-does-not-fit", stated=count, covered=covered)
        return Position(self.grid, count, self.clues, self.flags)

    def silenced(self, cells: Set[int]) -> "UncountedPosition":
        return self._replace(clues=silenced(self.clues, cells))
