"""Judging a dig by what could be known when it was made."""

from enum import Enum, auto

from game.app.coach.advice import Advice, Mark, draw_proof, percent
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
    """The verdict in words, then its proof if it has one."""
    analysis = yield from analyse(position)
    verdict = judge(analysis, cell)
    chance = f"a {percent(analysis.odds[cell] or 0)}% chance of a mine" if analysis.odds else ""
    if verdict is Verdict.UNKNOWN:
        return [Advice("This position is too tangled to say whether that was a guess.")]
    if verdict is Verdict.FORCED_GUESS:
        return [Advice(f"A forced guess: no cell was certainly safe, and this one had {chance}.")]
    if verdict is Verdict.NEEDLESS_GUESS:
        steps = yield from prove_safe(position)
        safe = steps[-1].safe[0] if steps else analysis.safe[0]
        text = f"A needless guess, with {chance}: {position.grid.address(safe)} was certainly safe."
        summary = Advice(text, {safe: Mark.SAFE})
    else:
        steps = yield from prove_cell(position, cell)
        sound = verdict is Verdict.SOUND
        text = "That cell was certainly safe." if sound else "A provable mine: the numbers gave it away."
        summary = Advice(text, {cell: Mark.SAFE if sound else Mark.MINE})
    *pages, last = [summary._replace(prompt="Show Why"), *draw_proof(steps, position)]
    return [*pages, last._replace(prompt="")]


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
        first = first._replace(text=f"The chord trusted a wrong flag at {game.grid.address(wrong)}. {first.text}")
    return [first, *rest]
