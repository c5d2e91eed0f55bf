"""Proofs that a player can follow. Flags prove nothing in them, and the position must not be contradictory.

Each function gives () when there is nothing to prove, and also when its budget runs out.
"""

from dataclasses import dataclass
from itertools import takewhile

from game.engine.message import Message, sentences
from game.engine.position import Position
from game.engine.work import Work
from game.solver import reasons
from game.solver.arguments import overlap_argument, refute
from game.solver.bits import first
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import cells_of
from game.solver.counting import count_in
from game.solver.fewest_moves import next_inference
from game.solver.inference import Goal, Inference, shrink
from game.solver.knowledge import Knowledge, read_position
from game.solver.simplest_proof import search

STEPS = 6_000_000
_SEPARATE_STEPS = 4
"""More opening steps than this of the kind “all its cells are mines” are told as one."""


@dataclass(frozen=True)
class Step:
    """It follows from its clues, the earlier steps and, if it says so, the mine count; and from no fewer clues."""

    clues: tuple[int, ...]
    uses_mine_count: bool
    mines: tuple[int, ...]
    safe: tuple[int, ...]
    reason: Message


def prove_safe(position: Position) -> Work[tuple[Step, ...]]:
    """The simplest proof that ends in a safe covered cell."""
    knowledge, _ = read_position(position)
    if knowledge.safe:
        return (_known(knowledge, Inference((), 0, 1 << first(knowledge.safe))),)
    return (yield from _prove(position, knowledge, Goal(0, knowledge.undecided)))


def prove_cell(position: Position, cell: int) -> Work[tuple[Step, ...]]:
    """Why this covered cell is certainly a mine, or certainly safe."""
    knowledge, _ = read_position(position)
    target = 1 << knowledge.bits.bit(cell)
    if target & knowledge.opened:
        return ()
    if not target & knowledge.undecided:
        return (_known(knowledge, Inference((), target & knowledge.mines, target & knowledge.safe)),)
    return (yield from _prove(position, knowledge, Goal(target, target)))


def prove_next(position: Position) -> Work[tuple[Step, ...]]:
    """For Extreme, the one step behind the best move: flag its mines if it has any, or else dig its safe cell."""
    knowledge, _ = read_position(position)
    budget = Budget(STEPS)
    try:
        inference = yield from next_inference(knowledge, budget)
        if inference is None:
            return ()
        if inference.safe & knowledge.safe:
            return (_known(knowledge, inference),)
        told, reason = yield from _explain(knowledge, inference, budget)
    except OutOfSteps:
        return ()
    if told.decided != inference.decided and not inference.mines:
        reason = sentences(reason, reasons.dig_only(knowledge, inference.safe))
    return (_step(knowledge, inference._replace(safe=told.safe) if inference.mines else inference, reason),)


def _prove(position: Position, knowledge: Knowledge, goal: Goal) -> Work[tuple[Step, ...]]:
    budget, steps = Budget(STEPS), []
    try:
        chain = yield from search(knowledge, goal, knowledge.bits.pack(position.flags), budget)
        if merged := (yield from _merge_opening(knowledge, chain[:-1], budget)):
            steps.append(_step(knowledge, merged, reasons.many_single_clues(merged)))
            knowledge, chain = knowledge.knowing(merged.mines, 0), chain[len(merged.numbers) :]
        for inference in chain:
            # An earlier step may have proved some of this one, or made some of its clues needless.
            inference = inference._replace(
                mines=inference.mines & ~knowledge.mines, safe=inference.safe & ~knowledge.safe
            )
            if not inference.decided:
                continue
            if len(inference.numbers) > 1:
                inference = yield from shrink(knowledge, inference, budget)
            inference, reason = yield from _explain(knowledge, inference, budget)
            steps.append(_step(knowledge, inference, reason))
            if goal.met(inference.mines, inference.safe):
                break
            knowledge = knowledge.knowing(inference.mines, inference.safe)
    except OutOfSteps:
        return ()
    return tuple(steps)


def _merge_opening(knowledge: Knowledge, chain: list[Inference], budget: Budget) -> Work[Inference | None]:
    undecided, around = knowledge.undecided, knowledge.bits.around
    full = takewhile(lambda link: len(link.numbers) == 1 and link.mines == around(link.numbers[0]) & undecided, chain)
    numbers = tuple(link.numbers[0] for link in full)
    if len(numbers) <= _SEPARATE_STEPS:
        return None
    return Inference(numbers, cells_of((yield from knowledge.clues(budget, numbers))), 0)


def _explain(knowledge: Knowledge, inference: Inference, budget: Budget) -> Work[tuple[Inference, Message]]:
    """The plainest argument for an inference, and the inference widened to all that this argument shows."""
    clues = yield from knowledge.clues(budget, inference.numbers)
    if inference.counts:
        arrangements = yield from count_in(clues, knowledge.undecided, knowledge.mines_left, budget)
        outside = knowledge.undecided & ~cells_of(clues)
        if inference.decided & outside:
            inference = inference._replace(mines=arrangements.mines & outside, safe=arrangements.safe & outside)
        return inference, reasons.mine_count(knowledge, clues, inference, arrangements)
    argument = overlap_argument(clues)
    if argument and not inference.decided & ~(argument.mines | argument.safe):
        reason = reasons.single_clue(knowledge, clues[0]) if len(clues) == 1 else reasons.overlap(knowledge, argument)
        return inference._replace(mines=argument.mines, safe=argument.safe), reason
    if inference.decided.bit_count() == 1 and (implications := refute(clues, inference.safe, inference.mines)):
        return inference, reasons.supposition(knowledge, inference, implications)
    return inference, reasons.every_arrangement(knowledge, clues, inference)


def _known(knowledge: Knowledge, inference: Inference) -> Step:
    return _step(knowledge, inference, reasons.already_known(knowledge, inference))


def _step(knowledge: Knowledge, inference: Inference, reason: Message) -> Step:
    bits = knowledge.bits
    clues = tuple(sorted(bits.cell_at[bit] for bit in inference.numbers))
    return Step(clues, inference.counts, bits.unpack(inference.mines), bits.unpack(inference.safe), reason)
