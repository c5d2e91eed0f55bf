"""Exact odds for clues of any size and with any run, by trying every filling of one box after another.

A *tally* holds how many arrangements there are with each number of mines, as the digits of one integer in a huge base.
Multiplying two tallies then combines two independent groups. A pass back over the trials gives each cell's share.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple

from game.engine.work import Work
from game.solver.backtracking import DEEPEST, Constraints, fillings, groups_in, next_box, prepare, settle
from game.solver.bits import Cells, each
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import Constraint, Contradiction, cells_of

_MOST_BITS = 400_000_000
"""Of all the tallies that are kept, which bounds the memory used."""


class _Trial(NamedTuple):
    box: Cells
    in_box: int
    forced: Cells
    """The mines that follow outside the box."""
    groups: list[Constraints]
    tally: int


def odds_by_trial(
    clues: Sequence[Constraint], undecided: Cells, mines_left: int, budget: Budget
) -> Work[dict[int, float]]:
    """The chance of a mine at each undecided bit. May raise Contradiction."""
    mines, safe, rest = yield from prepare(clues, budget)
    outside, left = undecided & ~(mines | safe | cells_of(rest)), mines_left - mines.bit_count()
    counter, groups = _Tallies(undecided.bit_count() + 1, budget), list(groups_in(rest))
    inside = yield from counter.of_all(groups, 0)
    size, base = outside.bit_count(), 1 << counter.width
    trials = [
        _Trial(outside, count, mines, groups, inside * comb(size, count) * base**count) for count in range(size + 1)
    ]
    total = sum(counter.digit(trial.tally, left) for trial in trials) if left >= 0 else 0
    if not total:
        raise Contradiction
    hits = yield from counter.share_out(trials, left)
    return {bit: hits[bit] / total for bit in each(undecided)}


class _Tallies:
    def __init__(self, width: int, budget: Budget) -> None:
        """`width` is the bits of a digit."""
        self.width, self._budget, self._bits_held = width, budget, 0
        self._tallies: dict[Constraints, int] = {}
        self._trials: dict[Constraints, list[_Trial]] = {}
        """A group comes after all those that its trials lead to."""

    def digit(self, tally: int, mines: int) -> int:
        return tally >> self.width * mines & (1 << self.width) - 1

    def of_all(self, groups: list[Constraints], depth: int) -> Work[int]:
        for group in groups:
            if group not in self._tallies:
                yield from self._count(group, depth + 1)
        return prod([self._tallies[group] for group in groups])

    def share_out(self, first: list[_Trial], mines: int) -> Work[Counter[int]]:
        """In how many of the arrangements with so many mines each bit is a mine."""
        outer, by_cells = Counter[Constraints | None]({None: 1}), Counter[Cells]()
        for group, trials in [(None, first), *reversed(self._trials.items())]:
            for trial in trials if outer[group] else ():
                whole = outer[group] * trial.tally
                ways = self.digit(whole, mines)
                by_cells[trial.forced] += ways
                by_cells[trial.box] += ways * trial.in_box // (trial.box.bit_count() or 1)
                for inner in trial.groups:
                    outer[inner] += whole // self._tallies[inner]
                if self._budget.spend(8 + whole.bit_length() * trial.tally.bit_length() // 200_000):
                    yield self._budget.progress
            del outer[group]
        hits = Counter[int]()
        for cells, ways in by_cells.items():
            hits.update(dict.fromkeys(each(cells), ways))
        return hits

    def _count(self, group: Constraints, depth: int) -> Work[None]:
        if depth > DEEPEST or self._bits_held > _MOST_BITS:
            raise OutOfSteps
        box, trials = next_box(group), []
        for count, mines in enumerate(fillings(box)):
            if settled := settle(group, mines, box ^ mines):
                groups = list(groups_in(settled.rest))
                tally = (yield from self.of_all(groups, depth)) * comb(box.bit_count(), count)
                if tally := tally << self.width * settled.mines.bit_count():
                    trials.append(_Trial(box, count, settled.mines ^ mines, groups, tally))
                    self._bits_held += tally.bit_length()
            if self._budget.spend(14 + 4 * len(group)):
                yield self._budget.progress
        self._tallies[group], self._trials[group] = sum(trial.tally for trial in trials), trials
