"""Judging a move by what could be known when it was made. The review, the replay and the result all use this."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.solver.analysis import Analysis

_FLAGS = (Action.FLAG, Action.UNPROVED_FLAG)


class Finding(StrEnum):
    """From the least to the most at fault."""

    UNKNOWN = "unknown"
    """The position was beyond the solver's budget."""
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    WRONG_FLAG = "wrong-flag"
    MISS = "miss"
    PROVABLE_MINE = "provable-mine"


class Judgement(NamedTuple):
    finding: Finding | None
    """None if the move was sound."""
    cell: int
    """The cell that it is judged by, which for a chord is one of those that it digs."""


def certain_moves(game: Game, analysis: Analysis) -> list[int]:
    """The cells on which a move would bring the game on for certain. A flag does so only where it is a move."""
    to_defuse = [mine for mine in analysis.mines if not game.is_flagged(mine)] if game.flags_are_moves else []
    return [*analysis.safe, *to_defuse]


def judge_blind_flag(game: Game, move: Move, layout: Layout | None) -> Finding | None:
    """A move that was made before the mines were laid is judged by where they then fell. A first dig is always safe."""
    if layout is None or move.action is not Action.FLAG or game.is_flagged(move.cell):
        return None
    if move.cell not in layout.mines:
        return _wrong_flag(game)
    return Finding.NEEDLESS_GUESS if game.rules.flags_defuse else None


def judge_wrong_flag(game: Game, move: Move) -> Finding | None:
    """The finding against a new flag on a safe cell, which takes no analysis. None for any other move."""
    is_wrong = move.action in _FLAGS and not (game.is_flagged(move.cell) or game.is_mine(move.cell))
    return _wrong_flag(game) if is_wrong else None


def wins_by_flags(game: Game, move: Move) -> bool:
    """Whether a plain flag wins the game, and so stakes it on all the flags as a dig does on its cell."""
    if move.action is not Action.FLAG or game.rules.flags_defuse or not game.rules.won_by_flagging:
        return False
    return game.layout is not None and abs(game.mines_left) == 1 and game.flags ^ {move.cell} == game.layout.mines


def judge(game: Game, move: Move, analysis: Analysis) -> Judgement:
    """`game` and `analysis` are from before the move. A plain flag counts only if it is wrong, or wins."""
    cell = move.cell
    if game.layout is None or move.action is Action.WAIT:
        return Judgement(None, cell)
    if finding := judge_wrong_flag(game, move):
        return Judgement(finding, cell)
    guess = Finding.NEEDLESS_GUESS if certain_moves(game, analysis) else Finding.FORCED_GUESS
    unproved = guess if analysis.is_complete else Finding.UNKNOWN
    if wins_by_flags(game, move) and (guessed := game.layout.mines.difference(analysis.mines)):
        return Judgement(unproved, cell if cell in guessed else min(guessed))
    if move.action in _FLAGS:
        return Judgement(unproved if game.flags_are_moves and cell not in analysis.mines else None, cell)

    def blame(dug: int) -> tuple[bool, bool, bool, float]:
        odds = analysis.odds[dug] if analysis.odds else None
        return dug in analysis.mines, dug not in analysis.safe, game.is_mine(dug), odds or 0

    cell = max(game.dug_by(move), key=blame, default=cell)
    if cell in analysis.safe or game.is_open(cell):
        return Judgement(None, cell)
    return Judgement(Finding.PROVABLE_MINE if cell in analysis.mines else unproved, cell)


def _wrong_flag(game: Game) -> Finding:
    return Finding.MISS if game.rules.flags_defuse else Finding.WRONG_FLAG
