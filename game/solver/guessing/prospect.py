"""A position that has been counted, and those that a dig or a supposition would turn it into."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget
from game.solver.clues import Constraint, Contradiction, cells_of, narrowed
from game.solver.counting import Arrangements, count_in


class Unknowns(NamedTuple):
    """All that is still to be found out in a position with plain numbers."""

    bits: BitGrid
    clues: list[Constraint]
    undecided: Cells
    mines_left: int

    def supposing(self, mines: Cells, safe: Cells) -> "Unknowns":
        known = mines | safe
        clues = [narrowed(clue, mines, safe) if clue[0] & known else clue for clue in self.clues]
        return Unknowns(self.bits, clues, self.undecided & ~known, self.mines_left - mines.bit_count())

    def counted(self, budget: Budget) -> Work["Prospect | None"]:
        """None if no arrangement fits."""
        if budget.spend(100 + 10 * len(self.clues) * self.bits.effort):
            yield budget.progress
        if not all(0 <= need <= cells.bit_count() for cells, need, _, _ in self.clues):
            return None
        clues = sorted([clue for clue in self.clues if clue[0]])
        try:
            arrangements = yield from count_in(clues, self.undecided, self.mines_left, budget)
        except Contradiction:
            return None
        return Prospect(self._replace(clues=clues), arrangements)


class Prospect:
    """A cell is *telling* if its number could be news. `ways` is how many arrangements fit."""

    def __init__(self, unknowns: Unknowns, arrangements: Arrangements) -> None:
        self.unknowns, self.ways, self.safe = unknowns, arrangements.ways, arrangements.safe
        self.uncertain = unknowns.undecided ^ arrangements.mines ^ arrangements.safe
        self.outside = unknowns.undecided ^ cells_of(unknowns.clues)
        """The cells that touch no number."""
        self._by_risk = {0.0: arrangements.safe}
        for cells, risk in [*arrangements.odds, (self.outside & self.uncertain, arrangements.outside_odds)]:
            self._by_risk[risk] = self._by_risk.get(risk, 0) | cells
        self._counted = {cells & self.uncertain for cells, _, _, _ in unknowns.clues}
        self._after: dict[tuple[int, int], Prospect | None] = {}

    @cached_property
    def rim(self) -> Cells:
        """The uncertain cells that touch a number, or lie in a corner of the others."""
        *_, fours, eights = self.unknowns.bits.count(self.uncertain)
        return self.uncertain & ~(self.outside & (fours | eights))

    def risk(self, bit: int) -> float:
        return next(risk for risk, cells in self._by_risk.items() if cells >> bit & 1)

    def ranks(self) -> Iterator[Cells]:
        """The cells that may be safe, in groups: by their risk, and then by how many neighbours are unknown."""
        for risk in sorted(self._by_risk):
            parts = [self._by_risk[risk]]
            for digit in self._crowding if parts[0].bit_count() > 1 else ():
                parts = [half for part in parts for half in (part & ~digit, part & digit) if half]
            yield from parts

    def safest_first(self) -> Iterator[int]:
        return chain.from_iterable(map(each, self.ranks()))

    def is_telling(self, bit: int) -> bool:
        """False if the number that it would show is plainly known already."""
        near = self.unknowns.bits.around(bit) & self.uncertain
        return bool(near) and near | self.uncertain & 1 << bit not in self._counted

    @cached_property
    def next_digs(self) -> list[int]:
        """The three safest cells that are telling."""
        return list(islice(filter(self.is_telling, self.safest_first()), 3))

    def after(self, bit: int, mines: int, budget: Budget) -> Work["Prospect | None"]:
        """Once that cell has shown this many mines among its undecided neighbours. None if it cannot."""
        if (bit, mines) not in self._after:
            dug = self.unknowns.supposing(0, 1 << bit)
            dug.clues.append((dug.bits.around(bit) & dug.undecided, mines, bit, None))
            self._after[bit, mines] = yield from dug.counted(budget)
        return self._after[bit, mines]

    def possible_numbers(self, bit: int) -> range:
        """The counts that the cell's undecided neighbours could hold, going by one number at a time."""
        near = self.unknowns.bits.around(bit) & self.unknowns.undecided
        least, most = 0, near.bit_count()
        for cells, need, _, _ in self.unknowns.clues:
            if cells & near:
                least = max(least, need - (cells & ~near & ~(1 << bit)).bit_count())
                most = min(most, need + (near & ~cells).bit_count())
        return range(least, most + 1)

    @cached_property
    def _crowding(self) -> list[Cells]:
        """How many neighbours of each cell touch no number, then how many are undecided: in binary, highest first."""
        count = self.unknowns.bits.count
        return [*count(self.outside)[::-1], *count(self.unknowns.undecided)[::-1]]
