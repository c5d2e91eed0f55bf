"""Proving a cell by supposing the opposite, and following that until something breaks."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.engine.work import Work
from game.solver.budget import Budget
from game.solver.needs import Need, cells_in, mines_in

_DEEPEST_CASES = 2
"""A case may be split once more, which makes four cases at most."""
_MOST_NUMBERS_IN_CASES = 12


class BrokenNumber(NamedTuple):
    """It needs fewer than no mines, or more than it has cells, or its mines cannot lie as its run says."""

    need: Need


class BrokenPair(NamedTuple):
    """The larger number needs more mines than its unshared cells can hold, plus all that the smaller one needs."""

    larger: Need
    smaller: Need

    @property
    def room(self) -> int:
        return len(self.larger.cells - self.smaller.cells) + self.smaller.mines


class BrokenCount(NamedTuple):
    """These numbers need more mines than are left, or more are left than they and the `others` cells can hold."""

    needs: Sequence[Need]
    others: frozenset[int]
    mines_left: int


class Cases(NamedTuple):
    """Both a mine and a safe cell here lead to a contradiction."""

    cell: int
    if_mine: "Refutation"
    if_safe: "Refutation"


class Refutation(NamedTuple):
    consequences: Sequence[Need]
    """Numbers, one after another, that come to decide some cells alone."""
    end: BrokenNumber | BrokenPair | BrokenCount | Cases

    @property
    def numbers(self) -> set[int]:
        """The places of the clues that it uses."""
        match self.end:
            case Cases(_, if_mine, if_safe):
                used = if_mine.numbers | if_safe.numbers
            case BrokenCount(needs):
                used = {need.number for need in needs}
            case BrokenNumber() | BrokenPair():
                used = {need.number for need in self.end}
        return used | {need.number for need in self.consequences}

    @property
    def length(self) -> int:
        end = self.end
        return len(self.consequences) + (2 + end.if_mine.length + end.if_safe.length if isinstance(end, Cases) else 1)


class Supposition(NamedTuple):
    cell: int
    is_mine: bool
    """What is supposed, and turns out to be wrong."""
    refutation: Refutation


class Situation(NamedTuple):
    needs: Sequence[Need]
    undecided: frozenset[int] = frozenset()
    mines_left: int | None = None
    """None if the argument is not to count the mines."""

    def supposing(self, cells: frozenset[int], are_mines: bool) -> "Situation":
        needs = [need.supposing(cells, are_mines) for need in self.needs]
        left = None if self.mines_left is None else self.mines_left - are_mines * len(cells)
        return Situation(needs, self.undecided - cells, left)


def find_supposition(
    situation: Situation, cell: int, is_mine: bool, with_cases: bool, budget: Budget
) -> Work[Supposition | None]:
    """Show that the cell cannot be as supposed, with as few cases as will do."""
    supposed = situation.supposing(frozenset({cell}), is_mine)
    for depth in range(1 + _DEEPEST_CASES * (with_cases and len(situation.needs) <= _MOST_NUMBERS_IN_CASES)):
        if refutation := (yield from _refute(supposed, depth, budget)):
            return Supposition(cell, is_mine, refutation)
    return None


def _refute(situation: Situation, depth: int, budget: Budget) -> Work[Refutation | None]:
    if budget.spend(10 * len(situation.needs) ** 2):
        yield budget.progress
    consequences, end = _follow(situation)
    if not isinstance(end, Situation):
        return _shortest(situation, Refutation(consequences, end))
    found = []
    for cell in _distinct_cells(end.needs) if depth else ():
        if_mine = yield from _refute(end.supposing(frozenset({cell}), True), depth - 1, budget)
        if if_mine and (if_safe := (yield from _refute(end.supposing(frozenset({cell}), False), depth - 1, budget))):
            found.append(Refutation(consequences, Cases(cell, if_mine, if_safe)))
    return min(found, key=lambda refutation: refutation.length, default=None)


def _follow(situation: Situation) -> tuple[list[Need], BrokenNumber | BrokenPair | BrokenCount | Situation]:
    """Apply one number at a time. Returns those used, and the contradiction or else the situation that is reached."""
    consequences: list[Need] = []
    while True:
        if broken := next((need for need in situation.needs if need.is_broken), None):
            return consequences, BrokenNumber(broken)
        forced = next((need for need in situation.needs if need.cells and need.is_decided_by_count), None)
        forced = forced or next((need for need in situation.needs if need.has_run and need.forced()[0]), None)
        if forced is None:
            return consequences, _broken_pair(situation.needs) or _broken_count(situation) or situation
        consequences.append(forced)
        situation = situation.supposing(*forced.forced())


def _shortest(situation: Situation, refutation: Refutation) -> Refutation:
    """Leave out each consequence that the end does not rest on."""
    for needless in reversed(refutation.consequences):
        fewer = situation._replace(needs=[need for need in situation.needs if need.number != needless.number])
        consequences, end = _follow(fewer)
        if not isinstance(end, Situation) and len(consequences) < len(refutation.consequences):
            situation, refutation = fewer, Refutation(consequences, end)
    return refutation


def _broken_pair(needs: Sequence[Need]) -> BrokenPair | None:
    pairs = (BrokenPair(one, other) for one, other in permutations(needs, 2) if one.mines > other.mines)
    return next((pair for pair in pairs if pair.larger.mines > pair.room), None)


def _broken_count(situation: Situation) -> BrokenCount | None:
    """The best set of numbers is slow to find, so this picks sets greedily, starting from each number in turn."""
    left, needs = situation.mines_left, [need for need in situation.needs if need.cells]
    if left is None:
        return None
    if not 0 <= left <= len(situation.undecided):
        return BrokenCount([], situation.undecided, left)
    for first in needs:
        separate, covering = [first], [first]
        for need in sorted(needs, key=lambda need: (-need.mines, len(need.cells))):
            if not need.cells & cells_in(separate):
                separate.append(need)
        for need in sorted(needs, key=lambda need: need.mines - len(need.cells)):
            if need.mines < len(need.cells - cells_in(covering)):
                covering.append(need)
        if mines_in(separate) > left:
            return BrokenCount(separate, situation.undecided - cells_in(separate), left)
        if mines_in(covering) + len(others := situation.undecided - cells_in(covering)) < left:
            return BrokenCount(covering, others, left)
    return None


def _distinct_cells(needs: Sequence[Need]) -> list[int]:
    """Cells that touch the same numbers, and no run, are interchangeable, so this keeps only one of them."""
    in_runs = cells_in(need for need in needs if need.has_run)
    by_numbers = {tuple(cell in need.cells for need in needs): cell for cell in sorted(cells_in(needs) - in_runs)}
    return [*by_numbers.values(), *sorted(in_runs)]
