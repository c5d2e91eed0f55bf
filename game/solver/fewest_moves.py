"""Which move to suggest when moves are counted.

Every mine must be flagged anyway, so flags come first, and may end the game with cells still covered. A dig is wasted
when a later flood would have opened that cell, so digs go first where a flood might start.
"""

from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, first
from game.solver.budget import Budget
from game.solver.explainable import Inference
from game.solver.inference import Goal, infer
from game.solver.knowledge import Knowledge


def best_dig(bits: BitGrid, safe: Cells, mines: Cells, undecided: Cells) -> Cells:
    """One of the safe cells: if possible one that may be blank, or else one that touches an undecided cell."""
    informative = safe & bits.spread(undecided & ~safe)
    choice = safe & ~bits.spread(mines) or informative or safe
    return choice & -choice


def next_inference(knowledge: Knowledge, budget: Budget) -> Work[Inference | None]:
    """The inference behind the next move: flag its mines if it has any, or else dig its safe cells."""
    everything = Goal(knowledge.bits.all, knowledge.bits.all)
    clues = yield from knowledge.clues(budget)
    if knowledge.safe and not any(need == cells.bit_count() for cells, need, _, _ in clues):
        return Inference((), 0, 1 << first(knowledge.safe))
    inferences = yield from infer(knowledge, clues, everything, budget)
    if not inferences:
        return None
    if flags := [inference for inference in inferences if inference.mines]:
        return min(flags, key=lambda inference: len(inference.numbers))
    safe = 0
    for inference in inferences:
        safe |= inference.safe
    dig = best_dig(knowledge.bits, safe, knowledge.mines, knowledge.undecided)
    return next(inference for inference in inferences if inference.safe & dig)._replace(safe=dig)
