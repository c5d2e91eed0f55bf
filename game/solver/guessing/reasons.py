"""Why a cell is the best guess."""

from contextlib import suppress
from enum import StrEnum

from game.engine.work import Work
from game.solver.budget import Budget, OutOfSteps
from game.solver.guessing.look_ahead import candidates, large_areas
from game.solver.guessing.prospect import Prospect


class Reason(StrEnum):
    FIFTY_FIFTY = "fifty-fifty"
    """No number can ever settle it."""
    SAFE_OR_FIFTY_FIFTY = "safe-or-fifty-fifty"
    """Wherever it is a mine, it is part of such a fifty-fifty."""
    WINS_MOST = "wins-most"
    SAFEST = "safest"
    AS_SAFE_AND_OPENS = "as-safe-and-opens"
    RISKIER_BUT_OPENS = "riskier-but-opens"
    """It is likelier than the safest cells to prove another cell safe."""
    SAFER_CAN_WAIT = "safer-can-wait"
    """The safer cells can show only one number, or lie in small patches."""
    BETTER_LATER = "better-later"


def compare_with_safest(prospect: Prospect, bit: int, budget: Budget) -> Work[Reason]:
    """The reason for a cell that was chosen by looking ahead."""
    risk, least = prospect.risk(bit), prospect.risk(next(prospect.safest_first()))
    with suppress(OutOfSteps):
        others = candidates(prospect, (yield from large_areas(prospect, budget)))
        rivals = [other for other in others if other != bit and prospect.risk(other) <= risk]
        if risk > least and all(prospect.risk(other) == risk for other in rivals):
            return Reason.SAFER_CAN_WAIT
        rivals = [other for other in rivals if prospect.risk(other) == prospect.risk(rivals[0])]
        if rivals and (yield from _opens_more_often(prospect, bit, rivals, budget)):
            return Reason.AS_SAFE_AND_OPENS if risk == least else Reason.RISKIER_BUT_OPENS
    return Reason.SAFEST if risk == least else Reason.BETTER_LATER


def _opens_more_often(prospect: Prospect, bit: int, rivals: list[int], budget: Budget) -> Work[bool]:
    """Than some of the rivals, and no less often than any."""
    ways, is_ahead = (yield from _ways_that_open(prospect, bit, budget)), False
    for rival in rivals:
        if (theirs := (yield from _ways_that_open(prospect, rival, budget))) > ways:
            return False
        is_ahead |= theirs < ways
    return is_ahead


def _ways_that_open(prospect: Prospect, bit: int, budget: Budget) -> Work[int]:
    """In how many arrangements a dig there proves another cell safe."""
    ways = 0
    for mines in prospect.possible_numbers(bit):
        after = yield from prospect.after(bit, mines, budget)
        ways += after.ways if after and after.safe else 0
    return ways
