"""Play the whole game tree of a position that has few arrangements left.

The arrangements are numbered, and a set of them is one integer. A dig splits a set by the number that the cell shows,
and loses those with a mine there. Best play wins the most arrangements, since all are equally likely.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import Cells, each
from game.solver.budget import Budget
from game.solver.guessing.prospect import Prospect, Unknowns
from game.solver.regions import split

_MOST_ARRANGEMENTS = 4000
_MOST_CELLS = 64
"""Each dig within a dig takes two frames of Python's stack."""


class _Dig(NamedTuple):
    bit: int
    safe: int
    """The arrangements that it survives."""
    by_number: list[int]
    """The same, split by the number that it shows."""


def is_endgame(prospect: Prospect) -> bool:
    return prospect.ways <= _MOST_ARRANGEMENTS and prospect.uncertain.bit_count() <= _MOST_CELLS


def play_endgame(prospect: Prospect, preferred: Sequence[int], budget: Budget) -> Work[tuple[int, int]]:
    """The best cell, and how many arrangements it wins. Among equals the `preferred` come first, then the safest."""
    arrangements = yield from _arrangements(prospect.unknowns, budget)
    digs = yield from _digs(prospect, arrangements, budget)
    tree, alive = _Tree(budget), (1 << len(arrangements)) - 1
    telling, best, most = [dig for dig in digs if len(dig.by_number) > 1], 0, 0
    for dig in [dig for bit in preferred for dig in digs if dig.bit == bit] + (telling or digs):
        if (wins := (yield from tree.wins_after(dig, alive, telling, most))) > most:
            best, most = dig.bit, wins
    return best, most


class _Tree:
    """A search stops once it cannot win more than `to_beat`, and its answer is then only an upper bound."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._at_most: dict[int, int] = {}
        self._exact: set[int] = set()
        """The sets of arrangements whose bound is reached."""

    def wins_after(self, dig: _Dig, alive: int, digs: Sequence[_Dig], to_beat: int) -> Work[int]:
        parts = [part for showing in dig.by_number if (part := alive & showing)]
        bounds = [self._at_most.get(part) or part.bit_count() for part in parts]
        most = sum(bounds)
        for part, bound in zip(parts, bounds, strict=True):
            if most > to_beat and bound > 1 and part not in self._exact:
                most -= bound
                most += yield from self._wins_in(part, digs, to_beat - most)
        return most

    def _wins_in(self, alive: int, digs: Sequence[_Dig], to_beat: int) -> Work[int]:
        # A cell that can show only one number tells nothing, so it can wait. If all are so, one arrangement is won.
        telling = []
        for dig in digs:
            safe = alive & dig.safe
            for showing in dig.by_number if safe else ():
                if part := safe & showing:
                    if part != safe:
                        telling.append((-safe.bit_count(), dig))
                    break
        if self._budget.spend(10 + 2 * len(digs)):
            yield self._budget.progress
        most, digs = 1, [dig for _, dig in sorted(telling)]
        for dig in digs:
            safe, bar = alive & dig.safe, max(most, to_beat)
            if safe.bit_count() <= bar:
                most = max(most, safe.bit_count())
                break
            most = max(most, (yield from self.wins_after(dig, alive, digs, bar)))
            if safe == alive:  # A safe dig costs nothing, so no other can be better.
                break
        self._at_most[alive] = most
        if most > to_beat:
            self._exact.add(alive)
        return most


def _arrangements(unknowns: Unknowns, budget: Budget) -> Work[list[Cells]]:
    """Fill in the cells of one number after another, and the rest by the mine count."""
    _, clues, undecided, mines_left = unknowns
    counts = [clues[member][:2] for group in (yield from split(clues, budget)) for member in group.members]
    arrangements, empty = [0], undecided
    for cells, need in [*counts, (undecided, mines_left)]:
        new, fuller = [1 << bit for bit in each(cells & empty)], list[Cells]()
        empty &= ~cells
        for mines in arrangements:
            missing, before = need - (mines & cells).bit_count(), len(fuller)
            if missing >= 0 and 0 <= mines_left - mines.bit_count() - missing <= empty.bit_count():
                fuller += [sum(more, mines) for more in combinations(new, missing)]
            if budget.spend(2 + len(fuller) - before):
                yield budget.progress
        arrangements = fuller
    return arrangements


def _digs(prospect: Prospect, arrangements: list[Cells], budget: Budget) -> Work[list[_Dig]]:
    """Safest first."""
    mined = {}
    for bit in prospect.safest_first():
        mined[bit] = int("".join(["01"[mines >> bit & 1] for mines in arrangements]), 2)
        if budget.spend(len(arrangements) // 4):
            yield budget.progress
    digs, alive = [], (1 << len(arrangements)) - 1
    for bit, fatal in mined.items():
        by_number = [alive ^ fatal]
        for near in each(prospect.unknowns.bits.around(bit) & prospect.uncertain):
            by_number = [
                same & ~mined[near] | one_fewer & mined[near]
                for same, one_fewer in zip([*by_number, 0], [0, *by_number], strict=True)
            ]
        digs.append(_Dig(bit, alive ^ fatal, sorted(filter(None, by_number), key=int.bit_count, reverse=True)))
    return digs
