"""All that two clues decide together, whatever their kinds."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from game.engine.work import Work, finish
from game.solver.backtracking import certain_cells
from game.solver.bits import Cells, each
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import ONLY_A_COUNT, Constraint, Contradiction, count_ways, forced_by, narrowed

_MOST_LISTED, _STEPS_A_PAIR = 300, 8000


def solve_pairs(some: Sequence[Constraint], clues: Sequence[Constraint], budget: Budget) -> Work[tuple[Cells, Cells]]:
    """The mines and safe cells that follow from one of `some` with one other clue. No clue may decide a cell alone."""
    mines = safe = 0
    for clue in some:
        cells, need, bit, rule = clue
        for other in clues:
            if (shared := cells & other[0]) and other[2] != bit:
                if (rule and rule.spans) or (other[3] and other[3].spans):
                    found, cleared, steps = _with_a_run(*sorted((clue, other)))
                    mines, safe = mines | found, safe | cleared
                    if budget.spend(steps):
                        yield budget.progress
                elif need - other[1] == (cells ^ shared).bit_count():
                    mines, safe = mines | cells ^ shared, safe | other[0] ^ shared
                elif other[1] - need == (other[0] ^ shared).bit_count():
                    mines, safe = mines | other[0] ^ shared, safe | cells ^ shared
        if budget.spend(2 + len(clues) // 4):
            yield budget.progress
    return mines, safe


@lru_cache(maxsize=2048)
def _with_a_run(one: Constraint, other: Constraint) -> tuple[Cells, Cells, int]:
    """The mines, the safe cells and the steps taken. A search for a puzzle meets the same pairs again and again."""
    fewer, more = sorted((one, other), key=count_ways)
    if count_ways(fewer) <= _MOST_LISTED:
        return _trying_each_way(fewer, more)
    budget = Budget(_STEPS_A_PAIR)
    with suppress(OutOfSteps):
        return *finish(certain_cells([one, other], budget)), budget.spent
    return 0, 0, budget.spent


def _trying_each_way(clue: Constraint, other: Constraint) -> tuple[Cells, Cells, int]:
    cells, need, _, rule = clue
    joined, spans = rule or ONLY_A_COUNT
    every = map(sum, combinations([1 << bit for bit in each(cells)], need))
    mines, safe, steps, each_way = -1, -1, 10, 3 + len((other[3] or ONLY_A_COUNT).spans) // 2
    for way in spans if joined else (way for way in every if way not in spans):
        steps += each_way
        if forced := forced_by(narrowed(other, way, cells ^ way)):
            mines, safe = mines & (way | forced[0]), safe & (cells ^ way | forced[1])
            if not mines | safe:
                break
    if mines < 0:
        raise Contradiction
    return mines, safe, steps
