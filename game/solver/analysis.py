"""What is certain in a position, and the exact odds of the rest."""

from contextlib import suppress
from dataclasses import dataclass

from game.engine.errors import BadInput
from game.engine.position import Position
from game.engine.work import Work
from game.solver.bits import Cells, first
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import overlaps, pair_rule
from game.solver.counting import Verdict, count_in
from game.solver.regions import Contradiction, solve, split
from game.solver.sight import Sight, see

STEPS = 2_500_000
_SALVAGE_STEPS = 1_000_000


@dataclass(frozen=True)
class Analysis:
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    """The covered cells that are certain, in ascending order. Without `exact` there may be more."""
    odds: tuple[float | None, ...] | None
    """For each cell the chance of a mine, or None where it is open. None altogether if the budget ran out."""

    @property
    def exact(self) -> bool:
        return self.odds is not None


class Contradictory(BadInput):
    """No arrangement of mines fits a position. `cell` is the number to blame, if there is one."""

    def __init__(self, message: str, cell: int | None) -> None:
        super().__init__(message)
        self.cell = cell


def analyse(position: Position, steps: int = STEPS) -> Work[Analysis]:
    """Flags are ignored. Raises Contradictory if no arrangement of mines fits the position."""
    sight, digits = see(position)
    try:
        sight, verdict = yield from _deduce(sight, digits, steps)
    except Contradiction as contradiction:
        bit = contradiction.bit
        raise Contradictory(_cause(sight, bit), None if bit is None else sight.bits.cell_at[bit]) from None
    unpack = sight.bits.unpack
    if verdict is None:
        return Analysis(unpack(sight.safe), unpack(sight.mines), None)
    safe, mines = unpack(sight.safe | verdict.safe), unpack(sight.mines | verdict.mines)
    outside_odds = verdict.outside_odds
    odds = [outside_odds if clue is None else None for clue in position.clues]
    for cell in safe:
        odds[cell] = 0.0
    for cell in mines:
        odds[cell] = 1.0
    cell_at = sight.bits.cell_at
    for box, chance in verdict.odds:
        while box:
            bit = box.bit_length() - 1
            odds[cell_at[bit]] = chance
            box ^= 1 << bit
    return Analysis(safe, mines, tuple(odds))


def _deduce(sight: Sight, digits: list[Cells], steps: int) -> Work[tuple[Sight, Verdict | None]]:
    """The sight with what is proved, and the verdict on the rest unless the steps run out."""
    budget = Budget(steps, end=0.7)
    try:
        sight = yield from _settle(sight, digits, budget)
        undecided, mines_left = sight.undecided, sight.mines_left
        if not 0 <= mines_left <= undecided.bit_count():
            raise Contradiction
        return sight, (yield from count_in((yield from sight.clues(budget)), undecided, mines_left, budget))
    except OutOfSteps:
        pass  # Leave the handler first: the exception holds on to every state.
    return (yield from _salvage(sight, digits)), None


def _settle(sight: Sight, digits: list[Cells], budget: Budget) -> Work[Sight]:
    """Apply the single-clue rule to every number at once, until it gives no more."""
    bits, opened, mines, undecided = sight.bits, sight.opened, sight.mines, sight.undecided

    def matching(cells: Cells) -> Cells:
        """The numbers that have just so many of these cells around them."""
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
    return sight.knowing(mines, bits.all ^ (opened | mines | undecided))


def _salvage(sight: Sight, digits: list[Cells]) -> Work[Sight]:
    """What can still be proved when there are no odds: by pairs of clues, then by regions, smallest first."""
    budget = Budget(_SALVAGE_STEPS, start=0.7)
    with suppress(OutOfSteps):
        while True:
            sight = yield from _settle(sight, digits, budget)
            clues = yield from sight.clues(budget)
            mines = safe = 0
            for clue, others in zip(clues, (yield from overlaps(clues, budget)), strict=True):
                for _, found, cleared in pair_rule(clue, map(clues.__getitem__, others)):
                    mines, safe = mines | found, safe | cleared
                if budget.spend(len(others) * sight.bits.effort):
                    yield budget.progress
            if not mines | safe:
                break
            sight = sight.knowing(mines, safe & ~mines)
        for group in (yield from split(clues, budget)):
            sight = sight.knowing(*(yield from solve(group, budget)))
    return sight


def _cause(sight: Sight, bit: int | None) -> str:
    if bit is None:
        mines = "1 mine" if sight.total == 1 else f"{sight.total} mines"
        return f"The position is contradictory: its numbers and covered cells cannot be squared with {mines} in all."
    number, covered = sight.number(bit), (sight.bits.around(bit) & ~sight.opened).bit_count()
    where = f"The position is contradictory: the {number} at {sight.place(bit)}"
    if number > covered:
        return f"{where} has {covered or 'no'} covered {'neighbour' if covered == 1 else 'neighbours'}."
    return f"{where} cannot be satisfied together with the numbers around it."
