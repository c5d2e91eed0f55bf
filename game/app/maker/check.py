"""Whether a draft is a fair puzzle, how hard it is, and where logic stalls in it."""

from typing import NamedTuple

from game.app.maker.canvas import layout_of
from game.engine.draft import PuzzleDraft
from game.engine.errors import BadInput
from game.engine.grades import CruxKind, grade_of
from game.engine.message import Message
from game.engine.work import Work
from game.generator.fairness import STEPS, play_through, playout_of
from game.solver.budget import Budget, OutOfSteps


class DraftVerdict(NamedTuple):
    message: Message
    is_fair: bool = False
    undecided: frozenset[int] = frozenset()
    """The cells that logic does not reach."""
    stalled: frozenset[int] = frozenset()
    """Those of them at which it stops: the ones that a clue on show counts, or else all."""


def check_draft(draft: PuzzleDraft) -> Work[DraftVerdict]:
    try:
        layout = layout_of(draft)
        if not layout.has_way_in:
            return DraftVerdict(Message("drawing-lacks", what="clues"))
        playout = playout_of(layout, Budget(STEPS))
        cruxes, is_cleared = yield from play_through(playout, tuple(CruxKind))
    except BadInput as cause:
        return DraftVerdict(cause.message)
    except OutOfSteps:
        return DraftVerdict(Message("draft-undecided"))
    if is_cleared:
        return DraftVerdict(Message("draft-fair", grade=grade_of(cruxes), cruxes=len(cruxes)), is_fair=True)
    undecided = frozenset(playout.bits.unpack(playout.undecided))
    stalled = frozenset(playout.bits.unpack(playout.undecided & playout.counted()))
    return DraftVerdict(Message("draft-stalls", count=len(undecided)), False, undecided, stalled or undecided)
