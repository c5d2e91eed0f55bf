"""Deciding one cell from the numbers around it, when the whole position cannot be solved within the budget."""

from contextlib import suppress

from game.engine.position import Position
from game.engine.work import Work
from game.solver.bits import each
from game.solver.budget import Budget, OutOfSteps
from game.solver.counting import solve_all
from game.solver.knowledge import read_position

STEPS = 500_000


def is_safe_by_nearby_numbers(position: Position, cell: int) -> Work[bool]:
    """Take in one more ring of numbers at a time, until they decide the cell or the budget runs out."""
    knowledge, _ = read_position(position)
    bits, budget = knowledge.bits, Budget(STEPS)
    target, numbers = 1 << bits.bit(cell), 0
    reached = target
    with suppress(OutOfSteps):
        while (wider := numbers | bits.spread(reached) & knowledge.opened) != numbers:
            numbers, reached = wider, bits.spread(wider) & knowledge.undecided
            mines, safe = yield from solve_all((yield from knowledge.clues(budget, each(numbers))), budget)
            if target & (mines | safe):
                return bool(target & safe)
    return False
