"""Judging a dig by what could be known when it was made."""

from enum import Enum, auto

from game.app.coach.advice import SHOW_WHY, Advice, Mark, draw_proof
from game.app.view.figures import percent
from game.engine.message import Message, sentences
from game.engine.moves import Action
from game.engine.position import Position
from game.engine.record import Record
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse
from game.solver.proof import prove_cell, prove_safe


class Verdict(Enum):
    SOUND = auto()
    PROVABLE_MINE = auto()
    NEEDLESS_GUESS = auto()
    FORCED_GUESS = auto()
    UNKNOWN = auto()
    """The position was beyond the solver's budget."""


def judge(analysis: Analysis, cell: int) -> Verdict:
    if cell in analysis.safe:
        return Verdict.SOUND
    if cell in analysis.mines:
        return Verdict.PROVABLE_MINE
    if not analysis.exact:
        return Verdict.UNKNOWN
    return Verdict.NEEDLESS_GUESS if analysis.safe else Verdict.FORCED_GUESS


def review_dig(position: Position, cell: int) -> Work[list[Advice]]:
    """The verdict, then its proof if it has one."""
    analysis = yield from analyse(position)
    verdict = judge(analysis, cell)
    chance = percent(analysis.odds[cell] or 0) if analysis.odds else None
    if verdict is Verdict.UNKNOWN:
        return [Advice(Message("review-unknown"))]
    if verdict is Verdict.FORCED_GUESS:
        return [Advice(Message("review-forced-guess", percent=chance))]
    if verdict is Verdict.NEEDLESS_GUESS:
        steps = yield from prove_safe(position)
        safe = steps[-1].safe[0] if steps else analysis.safe[0]
        message = Message("review-needless-guess", percent=chance, safe=position.grid.address(safe))
        summary = Advice(message, {safe: Mark.SAFE})
    else:
        steps = yield from prove_cell(position, cell)
        sound = verdict is Verdict.SOUND
        summary = Advice(Message("review-certain", safe=sound), {cell: Mark.SAFE if sound else Mark.MINE})
    *pages, last = [summary._replace(prompt=SHOW_WHY), *draw_proof(steps, position)]
    return [*pages, last._replace(prompt=None)]


def review_loss(record: Record) -> Work[list[Advice]]:
    """Of a game that was lost to a mine."""
    game = record.begin()
    for count, move in enumerate(record.moves[:-1]):
        record.advance(game, move)
        if count % 100 == 0:
            yield 0
    position, fatal_move = game.position(), record.moves[-1]
    fatal = record.advance(game, fatal_move).cell
    first, *rest = yield from review_dig(position, fatal)
    first = first._replace(marks={cell: mark for cell, mark in first.marks.items() if cell != fatal})
    if fatal_move.action is Action.CHORD:
        wrong = next(
            cell for cell in game.neighbours(fatal_move.cell) if cell in position.flags and not game.is_mine(cell)
        )
        first = first._replace(message=sentences(Message("review-chord", flag=game.grid.address(wrong)), first.message))
    return [first, *rest]
