"""Where the mines are, and what follows from that alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.position import SILENT


@dataclass(frozen=True)
class Layout:
    grid: Grid
    mines: frozenset[int]
    start: int | None = None
    """A cell that the player is told is safe."""
    given: frozenset[int] = frozenset()
    """A puzzle's cells that are open from the start."""
    silent: frozenset[int] = frozenset()
    """A puzzle's safe cells that show no number."""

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
        for kind, cells in (("given", self.given), ("silent", self.silent)):
            if cells and max(cells) >= size:
                raise BadInput("puzzle-cell-outside-field", kind=kind)
            if wrong := cells & self.mines:
                raise BadInput("puzzle-cell-is-a-mine", kind=kind, cell=self.grid.address(min(wrong)))
        if len(self.open_at_start) + len(self.mines) == size:
            raise BadInput("puzzle-already-solved")

    @property
    def is_puzzle(self) -> bool:
        return bool(self.given or self.silent)

    @property
    def first_cells(self) -> frozenset[int]:
        """The cells that the player knows to be safe from the outset: the given cells, and the start."""
        return self.given if self.start is None else self.given | {self.start}

    @cached_property
    def clues(self) -> tuple[int, ...]:
        """For each cell, how many of its neighbours are mines, or SILENT."""
        clues, neighbours = [0] * self.grid.size, self.grid.neighbours
        for mine in self.mines:
            for cell in neighbours[mine]:
                clues[cell] += 1
        for cell in self.silent:
            clues[cell] = SILENT
        return tuple(clues)

    @cached_property
    def open_at_start(self) -> frozenset[int]:
        """The given cells, and all that their blanks flood."""
        return frozenset(self._flood(self.given)) if self.given else frozenset()

    @cached_property
    def openings(self) -> tuple[tuple[int, ...], ...]:
        """The cells that each flood opens: a patch of blanks with its rim of numbers."""
        clues, flooded, openings = self.clues, set(self.open_at_start), []
        for blank in self.grid.cells:
            if not (clues[blank] or blank in flooded or blank in self.mines):
                openings.append(self._flood([blank]))
                flooded.update(openings[-1])
        return tuple(openings)

    @property
    def best_start(self) -> int:
        """A safe cell to begin on: a blank of the largest flood, or else the lowest number, or else a silent one."""
        safe = [cell for cell in self.grid.cells if cell not in self.mines]
        return min(max(self.openings, key=len, default=safe), key=self.start_rank)

    def start_rank(self, cell: int) -> tuple[bool, int]:
        """Lower for a cell that tells more when it is opened."""
        return cell in self.silent, self.clues[cell]

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest digs that clear the field."""
        flooded = self.open_at_start.union(*self.openings)
        return len(self.openings) + self.grid.size - len(self.mines) - len(flooded)

    def _flood(self, dug: Iterable[int]) -> tuple[int, ...]:
        clues, neighbours = self.clues, self.grid.neighbours
        cells = list(dug)
        reached = set(cells)
        for cell in cells:
            if not clues[cell]:
                for neighbour in neighbours[cell]:
                    if neighbour not in reached:
                        reached.add(neighbour)
                        cells.append(neighbour)
        return tuple(cells)
