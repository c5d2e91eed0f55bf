"""Where the mines are, and what follows from that alone."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.errors import BadInput
from game.engine.grid import Grid


@dataclass(frozen=True)
class Layout:
    grid: Grid
    mines: frozenset[int]
    start: int | None = None
    """A cell that the player is told is safe."""

    def __post_init__(self) -> None:
        size = self.grid.size
        if not self.mines:
            raise BadInput("field-without-mines")
        if min(self.mines) < 0 or max(self.mines) >= size:
            raise BadInput("mine-outside-field")
        if len(self.mines) == size:
            raise BadInput("field-without-safe-cell")
        if self.start is not None and not 0 <= self.start < size:
            raise BadInput("start-outside-field", last=size - 1, start=self.start)
        if self.start in self.mines:
            raise BadInput("start-is-a-mine", start=self.start)

    @cached_property
    def clues(self) -> tuple[int, ...]:
        """For each cell, how many of its neighbours are mines."""
        clues, neighbours = [0] * self.grid.size, self.grid.neighbours
        for mine in self.mines:
            for cell in neighbours[mine]:
                clues[cell] += 1
        return tuple(clues)

    @cached_property
    def openings(self) -> tuple[tuple[int, ...], ...]:
        """The cells that each flood opens: a patch of blanks with its rim of numbers."""
        clues, neighbours = self.clues, self.grid.neighbours
        flooded: set[int] = set()
        openings = []
        for blank in self.grid.cells:
            if clues[blank] or blank in flooded or blank in self.mines:
                continue
            opening, reached = [blank], {blank}
            for cell in opening:
                if not clues[cell]:
                    for neighbour in neighbours[cell]:
                        if neighbour not in reached:
                            reached.add(neighbour)
                            opening.append(neighbour)
            flooded |= reached
            openings.append(tuple(opening))
        return tuple(openings)

    @property
    def best_start(self) -> int:
        """A safe cell to begin on: a blank of the largest flood, or else the lowest number."""
        safe = [cell for cell in self.grid.cells if cell not in self.mines]
        return min(max(self.openings, key=len, default=safe), key=self.clues.__getitem__)

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest digs that clear the field."""
        flooded = set().union(*self.openings)
        return len(self.openings) + self.grid.size - len(self.mines) - len(flooded)
