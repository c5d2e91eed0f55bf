"""The best guess: by the whole game tree in an endgame, and elsewhere by looking ahead."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis
from game.solver.bits import Cells, each
from game.solver.budget import Budget, OutOfSteps
from game.solver.guessing.endgame import is_endgame, play_endgame
from game.solver.guessing.fifty_fifties import Swap, find_swaps
from game.solver.guessing.look_ahead import look_ahead
from game.solver.guessing.prospect import Prospect, Unknowns
from game.solver.guessing.reasons import Reason, compare_with_safest
from game.solver.knowledge import read_position

_COUNT_STEPS, _SWAP_STEPS, _ENDGAME_STEPS, _LOOK_STEPS, _REASON_STEPS = 500_000, 200_000, 800_000, 600_000, 100_000


class Guess(NamedTuple):
    cell: int
    risk: float
    reason: Reason
    win: float | None = None
    """The exact chance of winning with best play, if it was worked out."""


def best_guess(position: Position, analysis: Analysis, favoured: int | None = None) -> Work[Guess | None]:
    """None if a cell is safe, if there are no odds, or if only mines are left.

    The `favoured` cell is chosen if no other is better.
    """
    risks = {cell: odds for cell, odds in enumerate(analysis.odds or ()) if odds is not None and odds < 1}
    if analysis.safe or not risks:
        return None
    knowledge, _ = read_position(position)
    bits = knowledge.bits
    # In a puzzle nobody can know what kind of clue a cell will show, so there is no looking ahead.
    if knowledge.extras is None and knowledge.silent.bit_count() == len(position.holes):
        with suppress(OutOfSteps):
            knowledge, budget = knowledge.knowing(bits.pack(analysis.mines), 0), Budget(_COUNT_STEPS, end=0.05)
            unknowns = Unknowns(bits, (yield from knowledge.clues(budget)), knowledge.undecided, knowledge.mines_left)
            if prospect := (yield from unknowns.counted(budget)):
                first_choice = bits.bit(favoured) if favoured is not None and favoured in risks else None
                bit, reason, win = yield from _choose(prospect, knowledge.opened, first_choice)
                return Guess(bits.cell_at[bit], risks[bits.cell_at[bit]], reason, win)
    safest = min(risks, key=lambda cell: (risks[cell], cell != favoured))
    return Guess(safest, risks[safest], Reason.SAFEST)


def _choose(prospect: Prospect, opened: Cells, favoured: int | None) -> Work[tuple[int, Reason, float | None]]:
    swaps: list[Swap] = []
    with suppress(OutOfSteps):
        yield from find_swaps(prospect, opened, swaps, Budget(_SWAP_STEPS, 0.05, 0.2))
    unavoidable = {
        bit: Reason.FIFTY_FIFTY if swap.loss == 0.5 else Reason.SAFE_OR_FIFTY_FIFTY
        for swap in sorted(swaps, key=lambda swap: swap.loss)
        for bit in each(swap.cells)
        if swap.loss == prospect.risk(bit)
    }
    # A true fifty-fifty comes first, since its risk is the highest that such a cell can have.
    urgent = max(
        unavoidable, key=lambda bit: (prospect.risk(bit), bit == favoured, prospect.is_telling(bit)), default=None
    )
    if is_endgame(prospect):
        with suppress(OutOfSteps):
            preferred = [bit for bit in (favoured, urgent) if bit is not None]
            bit, wins = yield from play_endgame(prospect, preferred, Budget(_ENDGAME_STEPS, 0.2, 0.5))
            reason = Reason.FIFTY_FIFTY if prospect.ways == 2 else unavoidable.get(bit, Reason.WINS_MOST)
            return bit, reason, wins / prospect.ways
    if urgent is not None:
        return urgent, unavoidable[urgent], None
    bit = yield from look_ahead(prospect, swaps, favoured, Budget(_LOOK_STEPS, 0.5, 0.9))
    return bit, (yield from compare_with_safest(prospect, bit, Budget(_REASON_STEPS, 0.9))), None
