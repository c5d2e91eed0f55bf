"""What is certain in a position, and the exact odds of the rest.

The single-clue rule settles most cells. The clues that remain split into regions that share no cell, `regions.py`
counts the arrangements of each, and `counting.py` weights the regions against each other by the mine count.
"""

from contextlib import suppress
from dataclasses import dataclass

from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.position import Position
from game.engine.work import Work
from game.solver.backtracking import prepare
from game.solver.bits import Cells, each, first
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import Contradiction, overlaps, pair_rule
from game.solver.counting import Arrangements, count_in, solve_with_count
from game.solver.knowledge import Knowledge, read_position
from game.solver.pairs import solve_pairs
from game.solver.regions import solve, split
from game.solver.tallying import odds_by_trial

STEPS = 2_500_000
_FALLBACK_STEPS = 1_000_000


@dataclass(frozen=True)
class Analysis:
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    """The covered cells that are certain, in ascending order. Unless `is_complete`, there may be more."""
    odds: tuple[float | None, ...] | None
    """For each cell the chance of a mine, or None where it is open. None altogether if the budget ran out."""
    is_complete: bool = False
    """No other cell is certain. A puzzle with extra clues can get this far without its odds."""

    @property
    def exact(self) -> bool:
        return self.odds is not None


class Contradictory(BadInput):
    """No arrangement of mines fits a position. `cell` is the number to blame, if there is one."""

    def __init__(self, message: Message, cell: int | None) -> None:
        super().__init__(message.id, **message.values)
        self.cell = cell


def analyse(position: Position, steps: int = STEPS, use_count: bool = True, with_odds: bool = True) -> Work[Analysis]:
    """Flags are ignored, and without the mine count there are no odds. Raises Contradictory if no mines fit.

    Odds cost little with plain numbers, which always get them. With extra clues they are slow, and can be left out.
    """
    knowledge, digits = read_position(position)
    try:
        if knowledge.extras:
            return (yield from _analyse_with_extras(knowledge, Budget(steps), use_count, with_odds))
        if use_count:
            knowledge, arrangements = yield from _deduce(knowledge, digits, steps)
        else:
            knowledge, arrangements = (yield from _from_numbers(knowledge, digits, Budget(steps))), None
    except Contradiction as contradiction:
        bit = contradiction.bit
        raise Contradictory(
            _why_contradictory(knowledge, bit), None if bit is None else knowledge.bits.cell_at[bit]
        ) from None
    unpack = knowledge.bits.unpack
    if arrangements is None:
        return Analysis(unpack(knowledge.safe), unpack(knowledge.mines), None)
    safe, mines = unpack(knowledge.safe | arrangements.safe), unpack(knowledge.mines | arrangements.mines)
    outside_odds = arrangements.outside_odds
    odds = [outside_odds if clue is None else None for clue in position.clues]
    for cell in safe:
        odds[cell] = 0.0
    for cell in mines:
        odds[cell] = 1.0
    cell_at = knowledge.bits.cell_at
    for box, chance in arrangements.odds:
        while box:
            bit = box.bit_length() - 1
            odds[cell_at[bit]] = chance
            box ^= 1 << bit
    return Analysis(safe, mines, tuple(odds), is_complete=True)


def _analyse_with_extras(knowledge: Knowledge, budget: Budget, use_count: bool, with_odds: bool) -> Work[Analysis]:
    """In stages, from the cheapest. What has been found stands if the budget runs out."""
    bits, covered, odds, is_complete = (
        knowledge.bits,
        knowledge.undecided | knowledge.mines | knowledge.safe,
        None,
        False,
    )
    with suppress(OutOfSteps):
        while True:
            mines, safe, _ = yield from prepare(clues := (yield from knowledge.clues(budget)), budget)
            if not mines | safe:
                mines, safe = yield from solve_pairs(clues, clues, budget)
            if not mines | safe:
                break
            knowledge = knowledge.knowing(mines, safe)
        for group in (yield from split(clues, budget)):
            knowledge = knowledge.knowing(*(yield from solve(group, budget)))
        if use_count:
            whole = (yield from knowledge.clues(budget)), knowledge.undecided, knowledge.mines_left
            knowledge, is_complete = knowledge.knowing(*(yield from solve_with_count(*whole, budget))), True
            if with_odds:
                chances = dict.fromkeys(each(covered), 0.0) | dict.fromkeys(each(knowledge.mines), 1.0)
                chances |= yield from odds_by_trial(*whole, budget)
                odds = tuple(chances.get(bits.bit(cell)) for cell in bits.grid.cells)
    return Analysis(bits.unpack(knowledge.safe), bits.unpack(knowledge.mines), odds, is_complete)


def _why_contradictory(knowledge: Knowledge, bit: int | None) -> Message:
    """`bit` is the number to blame, if there is one."""
    if bit is None:
        return Message("contradiction-with-count", mines=knowledge.total)
    bits = knowledge.bits
    number, cell = knowledge.number(bit), bits.grid.address(bits.cell_at[bit])
    covered = (bits.around(bit) & ~(knowledge.opened | knowledge.silent)).bit_count()
    if number > covered:
        return Message("contradiction-too-few-covered", number=number, cell=cell, covered=covered)
    return Message("contradiction-with-numbers", number=number, cell=cell)


def _deduce(knowledge: Knowledge, digits: list[Cells], steps: int) -> Work[tuple[Knowledge, Arrangements | None]]:
    """Add all that can be proved to the knowledge, and count the other arrangements. None if the steps run out."""
    budget = Budget(steps, end=0.7)
    try:
        knowledge = yield from _apply_single_clues(knowledge, digits, budget)
        undecided, mines_left = knowledge.undecided, knowledge.mines_left
        if not 0 <= mines_left <= undecided.bit_count():
            raise Contradiction
        return knowledge, (yield from count_in((yield from knowledge.clues(budget)), undecided, mines_left, budget))
    except OutOfSteps:
        pass  # Go on outside the handler, since the exception keeps every counted state in memory.
    return (yield from _from_numbers(knowledge, digits, Budget(_FALLBACK_STEPS, start=0.7))), None


def _apply_single_clues(knowledge: Knowledge, digits: list[Cells], budget: Budget) -> Work[Knowledge]:
    """Apply the single-clue rule to every number at once, until it gives no more."""
    bits, opened, mines, undecided = knowledge.bits, knowledge.opened, knowledge.mines, knowledge.undecided

    def matching(cells: Cells) -> Cells:
        """The open cells whose number equals the count of these cells around them."""
        ones, twos, fours, eights = bits.count(cells)
        return opened & ~(ones ^ digits[0] | twos ^ digits[1] | fours ^ digits[2] | eights ^ digits[3])

    satisfied = 0
    while True:
        found = bits.spread(matching(mines | undecided)) & undecided
        if satisfied and not found:
            break
        mines, undecided = mines | found, undecided ^ found
        satisfied = matching(mines)
        cleared = bits.spread(satisfied) & undecided
        undecided ^= cleared
        if not cleared:
            break
        if budget.spend(30 * bits.effort):
            yield budget.progress
    if wrong := opened & ~(satisfied | bits.spread(undecided)):
        raise Contradiction(first(wrong))
    return knowledge.knowing(mines, knowledge.undecided & ~(mines | undecided))


def _from_numbers(knowledge: Knowledge, digits: list[Cells], budget: Budget) -> Work[Knowledge]:
    """What can be proved without the mine count: by pairs of clues, then by regions, smallest first."""
    with suppress(OutOfSteps):
        while True:
            knowledge = yield from _apply_single_clues(knowledge, digits, budget)
            clues = yield from knowledge.clues(budget)
            mines = safe = 0
            for clue, others in zip(clues, (yield from overlaps(clues, budget)), strict=True):
                for _, found, cleared in pair_rule(clue, map(clues.__getitem__, others)):
                    mines, safe = mines | found, safe | cleared
                if budget.spend(len(others) * knowledge.bits.effort):
                    yield budget.progress
            if not mines | safe:
                break
            knowledge = knowledge.knowing(mines, safe & ~mines)
        for group in (yield from split(clues, budget)):
            knowledge = knowledge.knowing(*(yield from solve(group, budget)))
    return knowledge
