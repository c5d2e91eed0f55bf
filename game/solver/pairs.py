"""All that two clues decide together, whatever their kinds."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from game.engine.work import Work, finish
from game.solver.backtracking import certain_cells
from game.solver.bits import Cells
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import Constraint, Contradiction, RunRule, forced_by, narrowed

_STEPS_A_PAIR = 20_000


def solve_pairs(some: Sequence[Constraint], clues: Sequence[Constraint], budget: Budget) -> Work[tuple[Cells, Cells]]:
    """The mines and safe cells that follow from one of `some` with one other clue. No clue may decide a cell alone."""
    mines = safe = 0
    for clue in some:
        cells, need, bit, rule = clue
        steps = len(clues) // 4
        for other in clues:
            if (shared := cells & other[0]) and other[2] != bit:
                if (rule and rule.spans) or (other[3] and other[3].spans):
                    found, cleared = _with_a_run(*sorted((clue, other)))
                    mines, safe, steps = mines | found, safe | cleared, steps + 20
                elif need - other[1] == (cells ^ shared).bit_count():
                    mines, safe = mines | cells ^ shared, safe | other[0] ^ shared
                elif other[1] - need == (other[0] ^ shared).bit_count():
                    mines, safe = mines | other[0] ^ shared, safe | cells ^ shared
        if budget.spend(2 + steps):
            yield budget.progress
    return mines, safe


@lru_cache(maxsize=2048)
def _with_a_run(one: Constraint, other: Constraint) -> tuple[Cells, Cells]:
    """A search for a puzzle meets the same pairs again and again."""
    for first, second in ((one, other), (other, one)):
        if (rule := first[3]) and rule.joined:
            return _trying_each_span(first[0], rule, second)
    with suppress(OutOfSteps):
        return finish(certain_cells([one, other], Budget(_STEPS_A_PAIR)))
    return 0, 0


def _trying_each_span(cells: Cells, rule: RunRule, other: Constraint) -> tuple[Cells, Cells]:
    mines = safe = -1
    for span in rule.spans:
        if forced := forced_by(narrowed(other, span, cells ^ span)):
            mines, safe = mines & (span | forced[0]), safe & (cells ^ span | forced[1])
    if mines < 0:
        raise Contradiction
    return mines, safe
