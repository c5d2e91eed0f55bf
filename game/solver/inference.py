"""One step of reasoning, and the ways of finding one, from the simplest to the hardest."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import Cells, each
from game.solver.budget import Budget, batches
from game.solver.clues import Constraint, cells_of, forced_by, overlaps, pair_rule
from game.solver.counting import count_in, solve_all, solve_with_count
from game.solver.explainable import Inference, by_counting, by_subtracting, by_supposing
from game.solver.knowledge import Knowledge
from game.solver.regions import Group, solve, split

_MOST_SUBSETS = 1500
"""The search for the smallest set of clues stops here. `shrink` then finds a set with no needless clue instead."""
_TARGETS = 4


class Goal(NamedTuple):
    """The goal is met by proving any cell of `mines` to be a mine, or any cell of `safe` to be safe."""

    mines: Cells
    safe: Cells

    def met(self, mines: Cells, safe: Cells) -> Cells:
        return mines & self.mines | safe & self.safe


def infer(knowledge: Knowledge, clues: list[Constraint], goal: Goal, budget: Budget) -> Work[list[Inference]]:
    """The simplest inferences that there are. None at all means that the goal cannot be proved."""
    found = (yield from _from_one(clues, budget)) or (yield from _from_two(clues, budget))
    if found:
        return found
    if knowledge.extras is not None:
        return (yield from _among_extras(knowledge, clues, budget))
    for group in (yield from split(clues, budget)):
        mines, safe = yield from solve(group, budget)
        if wanted := goal.met(mines, safe):
            found += (yield from _from_few(group, mines | safe, budget)) or (
                yield from _from_many(knowledge, _numbers(group), wanted, mines, False, budget)
            )
        if found and len(found[-1].numbers) == 3:
            break
    if found:
        fewest = min(len(inference.numbers) for inference in found)
        return [inference for inference in found if len(inference.numbers) == fewest]
    arrangements = yield from count_in(clues, knowledge.undecided, knowledge.mines_left, budget)
    wanted = goal.met(arrangements.mines, arrangements.safe)
    # The cells that touch no number are alike, and the argument for them is the plainest.
    outside = wanted & ~cells_of(clues)
    numbers = [bit for _, _, bit, _ in clues]
    return (yield from _from_many(knowledge, numbers, outside & -outside or wanted, arrangements.mines, True, budget))


def certain(knowledge: Knowledge, numbers: Sequence[int], counts: bool, budget: Budget) -> Work[Inference]:
    """All that follows from just these numbers, and perhaps the mine count."""
    clues = yield from knowledge.clues(budget, numbers)
    if counts:
        mines, safe = yield from solve_with_count(clues, knowledge.undecided, knowledge.mines_left, budget)
    else:
        mines, safe = yield from solve_all(clues, budget)
    return Inference(tuple(numbers), mines, safe, counts)


def follows(knowledge: Knowledge, inference: Inference, budget: Budget) -> Work[bool]:
    found = yield from certain(knowledge, inference.numbers, inference.counts, budget)
    return not inference.decided & ~found.decided


def shrink(knowledge: Knowledge, inference: Inference, budget: Budget) -> Work[Inference]:
    """Drop each clue that the inference can do without, last first, and several at a time for as long as that works."""
    kept, end, run = inference.numbers, len(inference.numbers), 1
    while end:
        run = min(run, end)
        fewer = kept[: end - run] + kept[end:]
        if (yield from follows(knowledge, inference._replace(numbers=fewer), budget)):
            kept, end, run = fewer, end - run, run * 2
        elif run > 1:
            run = 1
        else:
            end -= 1
    return inference._replace(numbers=kept)


def explainable_step(
    knowledge: Knowledge, clues: list[Constraint], with_cases: bool, budget: Budget
) -> Work[tuple[Inference | None, Inference]]:
    """In a puzzle with extra clues, the simplest step that a person can follow. Failing that, what is certain."""
    numbers, hard = [bit for _, _, bit, _ in clues], Inference((), 0, 0)
    for counts in (False, True):
        if found := by_counting(knowledge, clues) if counts else by_subtracting(clues):
            return min(found, key=lambda inference: len(inference.numbers)), hard
        sure = yield from certain(knowledge, numbers, counts, budget)
        if found := (yield from by_supposing(knowledge, sure, False, budget)):
            return found[0], hard
        hard = hard if hard.decided else sure
    for bit in each(hard.decided) if with_cases else ():
        [fewest] = yield from _from_many(knowledge, numbers, 1 << bit, hard.mines, hard.counts, budget)
        if (yield from by_supposing(knowledge, fewest, True, budget)):
            return fewest, hard
    return None, hard


def _among_extras(knowledge: Knowledge, clues: list[Constraint], budget: Budget) -> Work[list[Inference]]:
    step, hard = yield from explainable_step(knowledge, clues, True, budget)
    if step or not hard.decided:
        return [step] if step else []
    found = yield from _from_many(knowledge, list(hard.numbers), hard.decided, hard.mines, hard.counts, budget)
    return [min(found, key=lambda inference: len(inference.numbers))]


def _from_one(clues: list[Constraint], budget: Budget) -> Work[list[Inference]]:
    found = []
    for batch in batches(clues):
        for clue in batch:
            cells, need, bit, rule = clue
            if not need:
                found.append(Inference((bit,), 0, cells))
            elif need == cells.bit_count():
                found.append(Inference((bit,), cells, 0))
            elif rule and rule.spans and (forced := forced_by(clue)) and any(forced):
                found += [Inference((bit,), *half) for half in ((forced[0], 0), (0, forced[1])) if any(half)]
        if budget.spend(2 * len(batch)):
            yield budget.progress
    return found


def _from_two(clues: list[Constraint], budget: Budget) -> Work[list[Inference]]:
    found = []
    for clue, others in zip(clues, (yield from overlaps(clues, budget)), strict=True):
        for other, mines, safe in pair_rule(clue, map(clues.__getitem__, others)):
            found.append(Inference((clue[2], other[2]), mines, safe))
        if budget.spend(1 + len(others) * (1 + clue[0].bit_length() // 3000)):
            yield budget.progress
    return found


def _from_few(group: Group, certain_cells: Cells, budget: Budget) -> Work[list[Inference]]:
    """Try every connected set of three clues that touches a certain cell, then of four, until there are too many."""
    members, clues, touching = group
    subsets: list[tuple[int, ...]] = [(index,) for index in sorted(members) if clues[index][0] & certain_cells]
    found: list[Inference] = []
    tried = 0
    while subsets and not found:
        larger: set[tuple[int, ...]] = set()
        for subset in subsets:
            beside = {other for index in subset for other in touching[index]}.difference(subset)
            larger.update([tuple(sorted((*subset, other))) for other in beside])
            if budget.spend(2 * len(beside)):
                yield budget.progress
            if tried + len(larger) > _MOST_SUBSETS:
                return []
        subsets = sorted(larger)
        tried += len(subsets)
        for subset in [subset for subset in subsets if len(subset) > 2]:
            mines, safe = yield from solve_all([clues[index] for index in subset], budget)
            numbers = tuple(clues[index][2] for index in subset)
            for bit in each(mines | safe):
                found.append(Inference(numbers, mines & 1 << bit, safe & 1 << bit))
    return found


def _from_many(
    knowledge: Knowledge, numbers: list[int], wanted: Cells, mines: Cells, counts: bool, budget: Budget
) -> Work[list[Inference]]:
    """For a few of the wanted cells, start from all the clues and drop the furthest first."""
    found = []
    for bit in each(wanted)[:_TARGETS]:
        whole = Inference(_nearest_first(knowledge, numbers, bit), mines & 1 << bit, ~mines & 1 << bit, counts)
        found.append((yield from shrink(knowledge, whole, budget)))
    return found


def _nearest_first(knowledge: Knowledge, numbers: list[int], bit: int) -> tuple[int, ...]:
    stride = knowledge.bits.stride
    row, column = divmod(bit, stride)
    return tuple(sorted(numbers, key=lambda other: (other // stride - row) ** 2 + (other % stride - column) ** 2))


def _numbers(group: Group) -> list[int]:
    return [group.clues[index][2] for index in group.members]
