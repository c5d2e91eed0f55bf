"""Proofs that a player can follow. Flags prove nothing in them, and the position must not be contradictory.

Each function returns an empty result when there is nothing to prove, and also when its budget runs out.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from game.engine.position import Position
from game.engine.work import Work
from game.solver.arguments import (
    AlreadyKnown,
    Argument,
    EachAlone,
    Exhaustion,
    Overlap,
    RunAlone,
    find_count,
    find_overlap,
)
from game.solver.bits import first
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import cells_of
from game.solver.explainable import Inference
from game.solver.fewest_moves import next_inference
from game.solver.inference import Goal, infer, shrink
from game.solver.knowledge import Knowledge, read_position
from game.solver.needs import Need, cells_in
from game.solver.patterns import find_pattern
from game.solver.simplest_proof import search
from game.solver.supposition import Situation, find_supposition

STEPS = 6_000_000
_SUPPOSING_STEPS = 600_000
_SEPARATE_STEPS = 4
"""If a proof begins with more steps than this of the kind “all its cells are mines”, they are merged into one."""


@dataclass(frozen=True)
class Step:
    """A step follows from its clues, the earlier steps and, if it says so, the mine count. It needs every clue."""

    clues: tuple[int, ...]
    uses_mine_count: bool
    mines: tuple[int, ...]
    safe: tuple[int, ...]
    argument: Argument


class NextMove(NamedTuple):
    step: Step
    cells: tuple[int, ...]
    """The mines to defuse or, if the step proves none, the one safe cell to dig."""


def prove_safe(position: Position) -> Work[tuple[Step, ...]]:
    """The simplest proof that ends in a safe covered cell."""
    knowledge, _ = read_position(position)
    if knowledge.safe:
        return (_known(knowledge, Inference((), 0, 1 << first(knowledge.safe))),)
    return (yield from _prove(position, knowledge, Goal(0, knowledge.undecided)))


def prove_any(position: Position) -> Work[tuple[Step, ...]]:
    """The simplest step that decides any cell, for puzzles in which a flag is a move."""
    knowledge, _ = read_position(position)
    if knowledge.safe:
        return (yield from prove_safe(position))
    return (yield from _prove(position, knowledge, Goal(knowledge.undecided, knowledge.undecided)))


def prove_cell(position: Position, cell: int) -> Work[tuple[Step, ...]]:
    """Why this covered cell is certainly a mine, or certainly safe."""
    knowledge, _ = read_position(position)
    target = 1 << knowledge.bits.bit(cell)
    if target & (knowledge.opened | knowledge.silent):
        return ()
    if not target & knowledge.undecided:
        return (_known(knowledge, Inference((), target & knowledge.mines, target & knowledge.safe)),)
    steps = yield from _prove(position, knowledge, Goal(target, target))
    # An argument from shared cells shows its mines first, and would go on to safe cells that were not asked about.
    return (*steps[:-1], replace(steps[-1], safe=())) if steps and cell in steps[-1].mines else steps


def prove_next(position: Position) -> Work[NextMove | None]:
    """For Extreme, the best move and the one step behind it."""
    knowledge, _ = read_position(position)
    budget = Budget(STEPS)
    try:
        inference = yield from next_inference(knowledge, budget)
        if inference is None:
            return None
        known = inference.safe & knowledge.safe
        step = _known(knowledge, inference) if known else (yield from _step_with_argument(knowledge, inference, budget))
    except OutOfSteps:
        return None
    cells = knowledge.bits.unpack(inference.mines or inference.safe)
    return NextMove(replace(step, safe=()) if inference.mines else step, cells)


def simplest_steps(position: Position) -> Work[list[Step]]:
    """Steps that can be taken at once, all of the simplest kind that there is."""
    knowledge, _ = read_position(position)
    budget, anything, steps = Budget(STEPS), Goal(knowledge.undecided, knowledge.undecided), []
    with suppress(OutOfSteps):
        for inference in (yield from infer(knowledge, (yield from knowledge.clues(budget)), anything, budget)):
            steps.append((yield from _step_with_argument(knowledge, inference, budget)))
        return steps
    return []


def _prove(position: Position, knowledge: Knowledge, goal: Goal) -> Work[tuple[Step, ...]]:
    budget, steps, pack = Budget(STEPS), [], knowledge.bits.pack
    try:
        chain = yield from search(knowledge, goal, pack(position.flags), budget)
        if merged := (yield from _merge_first_steps(knowledge, chain[:-1], budget)):
            steps.append(_step(knowledge, merged, EachAlone(knowledge.needs(merged.numbers))))
            knowledge, chain = knowledge.knowing(merged.mines, 0), chain[len(merged.numbers) :]
        for inference in chain:
            # An earlier step may have proved some of this one, or made some of its clues needless.
            inference = inference._replace(
                mines=inference.mines & ~knowledge.mines, safe=inference.safe & ~knowledge.safe
            )
            if not inference.decided:
                continue
            if len(inference.numbers) > 1 and knowledge.extras is None:
                inference = yield from shrink(knowledge, inference, budget)
            steps.append((yield from _step_with_argument(knowledge, inference, budget)))
            mines, safe = pack(steps[-1].mines), pack(steps[-1].safe)
            if goal.met(mines, safe):
                break
            knowledge = knowledge.knowing(mines, safe)
    except OutOfSteps:
        return ()
    return tuple(steps)


def _merge_first_steps(knowledge: Knowledge, chain: list[Inference], budget: Budget) -> Work[Inference | None]:
    undecided, around = knowledge.undecided, knowledge.reach
    full = takewhile(lambda link: len(link.numbers) == 1 and link.mines == around(link.numbers[0]) & undecided, chain)
    numbers = tuple(link.numbers[0] for link in full)
    if len(numbers) <= _SEPARATE_STEPS:
        return None
    return Inference(numbers, cells_of((yield from knowledge.clues(budget, numbers))), 0)


def _step_with_argument(knowledge: Knowledge, inference: Inference, budget: Budget) -> Work[Step]:
    """The step with the plainest argument for an inference, widened to all that this argument shows."""
    if budget.spend(50 * knowledge.bits.effort):
        yield budget.progress
    needs = knowledge.needs(inference.numbers)
    step, situation = _step(knowledge, inference, Exhaustion(needs)), Situation(needs)
    decided = step.mines + step.safe
    if len(needs) == 1 and not (inference.counts or needs[0].is_decided_by_count):
        return replace(step, argument=RunAlone(needs[0]))
    if inference.counts:
        situation = Situation(needs, frozenset(knowledge.bits.unpack(knowledge.undecided)), knowledge.mines_left)
        step = _by_counting(step, situation.undecided, knowledge.mines_left, needs)
    else:
        step = _by_overlap(step, knowledge, needs)
    # Teams of numbers are harder to follow than a plain supposition, but easier than cases.
    in_teams = isinstance(step.argument, Overlap) and len(needs) > 2 and not any(need.rule for need in needs)
    if len(decided) == 1 and (in_teams or isinstance(step.argument, Exhaustion)):
        is_safe, own_budget = bool(inference.safe), Budget(_SUPPOSING_STEPS, budget.progress, budget.progress)
        with suppress(OutOfSteps):
            if found := (yield from find_supposition(situation, decided[0], is_safe, not in_teams, own_budget)):
                widens = not in_teams and knowledge.extras is None
                return replace(step, argument=found) if widens else _step(knowledge, inference, found)
    return step


def _by_counting(step: Step, undecided: frozenset[int], mines_left: int, needs: list[Need]) -> Step:
    outside = undecided - cells_in(needs)
    if not outside.issuperset(step.mines + step.safe):
        return step
    # The cells that these numbers do not touch are all alike.
    step = replace(step, mines=_sorted(outside)) if step.mines else replace(step, safe=_sorted(outside))
    return replace(step, argument=find_count(needs, undecided, mines_left) or step.argument)


def _by_overlap(step: Step, knowledge: Knowledge, needs: list[Need]) -> Step:
    overlap = find_overlap(needs)
    if overlap is None or not (overlap.mines | overlap.safe).issuperset(step.mines + step.safe):
        return step
    if len(needs) == 2 and not any(need.rule for need in needs):
        pattern = find_pattern(knowledge.bits.grid, overlap.smaller[0], overlap.larger[0], knowledge.need_at)
        overlap = overlap._replace(pattern=pattern)
    argument = EachAlone(needs) if len(needs) == 1 else overlap
    return replace(step, mines=_sorted(overlap.mines), safe=_sorted(overlap.safe), argument=argument)


def _known(knowledge: Knowledge, inference: Inference) -> Step:
    return _step(knowledge, inference, AlreadyKnown())


def _step(knowledge: Knowledge, inference: Inference, argument: Argument) -> Step:
    bits = knowledge.bits
    clues = tuple(sorted(bits.cell_at[bit] for bit in inference.numbers))
    return Step(clues, inference.counts, bits.unpack(inference.mines), bits.unpack(inference.safe), argument)


def _sorted(cells: frozenset[int]) -> tuple[int, ...]:
    return tuple(sorted(cells))
