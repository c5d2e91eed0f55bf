"""Chain inferences into a proof: learn all that the simplest kind gives, round after round, until the goal is met."""

from functools import reduce
from operator import or_

from game.engine.work import Work
from game.solver.bits import Cells, each, first
from game.solver.budget import Budget
from game.solver.explainable import Inference
from game.solver.inference import Goal, follows, infer
from game.solver.knowledge import Knowledge

ChainStep = tuple[Inference, Cells]
"""An inference, and the cells proved in earlier rounds that it rests on."""
Round = tuple[Cells, dict[int, list[ChainStep]]]
"""What a round decided, and for each of those bits the steps that decide it."""


def search(given: Knowledge, goal: Goal, flags: Cells, budget: Budget) -> Work[list[Inference]]:
    """The simplest chain found that meets the goal, in order; empty if there is none."""
    knowledge, plain = given, 0
    rounds: list[Round] = []
    while inferences := (yield from infer(knowledge, (yield from knowledge.clues(budget)), goal, budget)):
        chains = []
        for inference in inferences:
            if goal.met(inference.mines, inference.safe):
                premises = yield from _premises(given, knowledge, inference, plain, budget)
                chains.append([*(yield from _support(premises, rounds, budget)), inference])
        if chains:
            return min(chains, key=lambda chain: _difficulty(chain, flags))
        reasons: dict[int, list[ChainStep]] = {}
        mines = safe = 0
        for inference in inferences:
            link = inference, (yield from _premises(given, knowledge, inference, plain, budget))
            for bit in each(inference.decided):
                reasons.setdefault(bit, []).append(link)
            mines, safe = mines | inference.mines, safe | inference.safe
        if not rounds and len(inferences[0].numbers) == 1:
            plain = mines
        rounds.append((mines | safe, reasons))
        knowledge = knowledge.knowing(mines, safe)
    return []


def _difficulty(chain: list[Inference], flags: Cells) -> tuple[int, int, int, int, bool]:
    """The hardest step counts most, then the other hard ones, then the steps whose mines are not flagged yet."""
    sizes = [len(inference.numbers) for inference in chain]
    new = sum(bool(inference.safe or inference.mines & ~flags) for inference in chain)
    return max(sizes), sum(sizes) - len(sizes), new, len(chain), bool(chain[-1].safe & flags)


def _premises(
    given: Knowledge, knowledge: Knowledge, inference: Inference, plain: Cells, budget: Budget
) -> Work[Cells]:
    """Those of the cells proved so far that an inference cannot do without.

    An argument from the mine count also keeps the `plain` mines, which single numbers show at once, since that leaves
    the player far less to count.
    """
    around, numbers = knowledge.reach, inference.numbers
    mines, safe = knowledge.mines ^ given.mines, knowledge.safe ^ given.safe
    if budget.spend(6 * knowledge.bits.effort):
        yield budget.progress
    if knowledge.extras is not None and (inference.counts or not _are_two_counts_at_most(knowledge, numbers)):
        # With fewer cells known, its argument might no longer be one that a person can follow.
        return (mines | safe) & (-1 if inference.counts else reduce(or_, map(around, numbers)))
    if inference.counts:
        premises, doubtful = mines | safe, [mines & ~plain, safe]
    elif len(numbers) == 1:
        return around(numbers[0]) & (safe if inference.mines else mines)
    elif len(numbers) == 2:
        needy, other = around(numbers[0]), around(numbers[1])
        return needy & ~other & safe | other & ~needy & mines
    else:
        premises = knowledge.bits.spread(sum(1 << bit for bit in numbers)) & (mines | safe)
        doubtful = [1 << bit for bit in each(premises)]
    for cells in filter(None, doubtful):
        fewer = premises ^ cells
        if (yield from follows(given.knowing(mines & fewer, safe & fewer), inference, budget)):
            premises = fewer
    return premises


def _are_two_counts_at_most(knowledge: Knowledge, numbers: tuple[int, ...]) -> bool:
    extras = knowledge.extras or {}
    return len(numbers) <= 2 and not any((rule := extras[bit][3]) and rule.spans for bit in numbers if bit in extras)


def _support(needed: Cells, rounds: list[Round], budget: Budget) -> Work[list[Inference]]:
    """A short list of inferences that prove the needed cells, and the cells that those inferences rest on."""
    chain: list[Inference] = []
    for decided, reasons in reversed(rounds):
        for inference, premises in (yield from _cover(needed & decided, reasons, budget)):
            chain.append(inference)
            needed |= premises
    return chain[::-1]


def _cover(cells: Cells, reasons: dict[int, list[ChainStep]], budget: Budget) -> Work[list[ChainStep]]:
    """Steps that together decide these cells, in reverse order. None of them could be left out."""
    chosen, missing = [], cells
    effort = 1 + cells.bit_length() // 1500
    while missing:
        links = reasons[first(missing)]
        link = min(links, key=lambda link: link[1].bit_count() - (link[0].decided & missing).bit_count())
        chosen.append((link, missing))
        missing &= ~link[0].decided
        if budget.spend((2 + len(links)) * effort):
            yield budget.progress
    kept, later = [], 0
    for link, missing in reversed(chosen):
        if missing & link[0].decided & ~later:
            kept.append(link)
            later |= link[0].decided
        if budget.spend(effort):
            yield budget.progress
    return kept
