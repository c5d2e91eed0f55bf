"""Finding the steps that a person can follow in a puzzle with extra clues, once one clue and two counts give nothing.

Trying every small set of clues, as plain fields do, would take too long where long clues cross many others.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.work import Work
from game.solver.backtracking import mine_count_clue
from game.solver.bits import Cells, each
from game.solver.budget import Budget
from game.solver.clues import Constraint
from game.solver.knowledge import Knowledge
from game.solver.supposition import Situation, find_supposition

_SHORT_ENOUGH = 2
"""A supposition with so few pages is taken at once, without a search for a shorter one."""
_MOST_COMPARED = 4


class Inference(NamedTuple):
    numbers: tuple[int, ...]
    """The bits of its clues."""
    mines: Cells
    safe: Cells
    counts: bool = False
    """It needs the mine count."""

    @property
    def decided(self) -> Cells:
        return self.mines | self.safe


def by_subtracting(clues: Sequence[Constraint]) -> list[Inference]:
    """A line, a wide clue or a region, less the clues that lie inside it."""
    return [
        Inference((whole[2], *inner), mines, safe)
        for whole in clues
        if whole[3]
        for inner, mines, safe in _remainders(whole, clues)
    ]


def by_counting(knowledge: Knowledge, clues: Sequence[Constraint]) -> list[Inference]:
    """The mines that are left, less what some separate clues need."""
    whole = mine_count_clue(knowledge.undecided, knowledge.mines_left)
    return [Inference(inner, mines, safe, counts=True) for inner, mines, safe in _remainders(whole, clues)]


def by_supposing(knowledge: Knowledge, certain: Inference, with_cases: bool, budget: Budget) -> Work[list[Inference]]:
    """For some of the cells that are certain, a supposition that fails. The shortest come first."""
    bits, found = knowledge.bits, []
    situation = Situation(knowledge.needs(certain.numbers))
    if certain.counts:
        situation = Situation(situation.needs, frozenset(bits.unpack(knowledge.undecided)), knowledge.mines_left)
    for bit in each(certain.decided):
        mine, safe = certain.mines & 1 << bit, certain.safe & 1 << bit
        if supposition := (yield from find_supposition(situation, bits.cell_at[bit], bool(safe), with_cases, budget)):
            numbers = tuple(sorted(map(bits.bit, supposition.refutation.numbers)))
            found.append((supposition.refutation.length, Inference(numbers, mine, safe, certain.counts)))
            if found[-1][0] <= _SHORT_ENOUGH or len(found) == _MOST_COMPARED:
                break
    return [inference for _, inference in sorted(found)]


def _remainders(whole: Constraint, clues: Sequence[Constraint]) -> Iterator[tuple[tuple[int, ...], Cells, Cells]]:
    """Sets of separate clues inside a larger one that decide its other cells. They are picked greedily, large first."""
    inside = [clue for clue in clues if clue[0] & whole[0] == clue[0] != whole[0]]
    inside.sort(key=lambda clue: -clue[0].bit_count())
    for order in [[], *([first, *inside] for first in inside)]:
        cells, need, taken = whole[0], whole[1], list[int]()
        for inner, inner_need, bit, _ in order:
            if inner & cells == inner and 0 < need < cells.bit_count():
                cells, need, taken = cells ^ inner, need - inner_need, [*taken, bit]
        if cells and need in (0, cells.bit_count()):
            yield tuple(taken), cells if need else 0, 0 if need else cells
