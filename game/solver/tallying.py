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
from game.solver.counting import outside_ways

_MOST_CELLS = 600
"""With more cells among the clues, a single product of two tallies would hold the page up."""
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
    inside, left = cells_of(rest), mines_left - mines.bit_count()
    if inside.bit_count() > _MOST_CELLS:
        raise OutOfSteps
    outside, counter, groups = (
        undecided & ~(mines | safe | inside),
        _Tallies(inside.bit_count() + 1, budget),
        list(groups_in(rest)),
    )
    whole, weights = (yield from counter.of_all(groups, 0)), outside_ways(outside.bit_count(), left, counter.width)
    if not (total := counter.weigh(whole, weights)):
        raise Contradiction
    outside_mines = counter.weigh(whole, [weight * (left - count) for count, weight in enumerate(weights)])
    odds = dict.fromkeys(each(outside), outside_mines / (total * outside.bit_count() or 1))
    odds |= dict.fromkeys(each(mines), 1.0) | dict.fromkeys(each(safe | inside), 0.0)
    for bit, tally in (yield from counter.share_out(_Trial(0, 0, 0, groups, whole))).items():
        odds[bit] = counter.weigh(tally, weights) / total
        if budget.spend(counter.width):
            yield budget.progress
    return odds


class _Tallies:
    def __init__(self, width: int, budget: Budget) -> None:
        """`width` is the bits of a digit."""
        self.width, self._budget, self._bits_held = width, budget, 0
        self._tallies: dict[Constraints, int] = {}
        self._trials: dict[Constraints, list[_Trial]] = {}
        """A group comes after all those that its trials lead to."""

    def weigh(self, tally: int, weights: Sequence[int]) -> int:
        """The sum of its digits, each times the weight of its number of mines."""
        total, mask = 0, (1 << self.width) - 1
        for weight in weights:
            total, tally = total + (tally & mask) * weight, tally >> self.width
        return total

    def of_all(self, groups: list[Constraints], depth: int) -> Work[int]:
        for group in groups:
            if group not in self._tallies:
                yield from self._count(group, depth + 1)
        return prod([self._tallies[group] for group in groups])

    def share_out(self, first: _Trial) -> Work[Counter[int]]:
        """For each bit, the tally of the arrangements that have a mine on it."""
        outer, hits = Counter[Constraints | None]({None: 1}), Counter[int]()
        for group, trials in [(None, [first]), *reversed(self._trials.items())]:
            for trial in trials if outer[group] else ():
                whole = outer[group] * trial.tally
                hits.update(dict.fromkeys(each(trial.forced), whole))
                hits.update(dict.fromkeys(each(trial.box), whole * trial.in_box // (trial.box.bit_count() or 1)))
                for inner in trial.groups:
                    outer[inner] += whole // self._tallies[inner]
                if self._budget.spend(15 + _cost(whole) * (1 + len(trial.groups))):
                    yield self._budget.progress
            del outer[group]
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
            if self._budget.spend(14 + 4 * len(group) + (_cost(trials[-1].tally) if trials else 0)):
                yield self._budget.progress
        self._tallies[group], self._trials[group] = sum(trial.tally for trial in trials), trials


def _cost(tally: int) -> int:
    """The steps that multiplying or dividing it takes."""
    return tally.bit_length() ** 2 // 1_000_000
