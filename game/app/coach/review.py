"""The review of one move: the verdict, and then the proof of what was missed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.app.coach.guess_advice import describe_guess, find_guess, stakes_all
from game.app.coach.judgement import Finding, Judgement, certain_moves, judge
from game.app.coach.proofs.pages import proof_pages, with_proved_flags
from game.app.play.recent_analyses import analyse_once
from game.app.view.advice import SHOW_WHY, Advice
from game.app.view.figures import percent
from game.engine.game import Game
from game.engine.marks import MarkKind, mark
from game.engine.message import Message, sentences
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.record import Record
from game.engine.work import Work
from game.solver.analysis import Analysis
from game.solver.proof import Step, prove_any, prove_cell, prove_next, prove_safe
from game.solver.techniques import hardest_technique

if TYPE_CHECKING:
    from game.solver.guessing.choice import Guess

_MOVES_A_SLICE = 100


class MoveReview(NamedTuple):
    judgement: Judgement
    analysis: Analysis
    position: Position
    """As it was proved from."""
    proved: int | None
    """The move's own cell if that was certain, or after a needless guess a cell that was."""
    steps: Sequence[Step]
    guess: "Guess | None" = None
    """The best one, if the move was a forced guess by a dig."""


def review_move(game: Game, move: Move) -> Work[MoveReview]:
    """`game` is as it stood before the move."""
    analysis = yield from analyse_once(game.position())
    position = with_proved_flags(game.position(), analysis)
    judgement = judge(game, move, analysis)
    proved: int | None = judgement.cell
    steps: Sequence[Step] = ()
    if judgement.finding is Finding.NEEDLESS_GUESS:
        if position.has_extras:
            steps = yield from (prove_any if game.flags_are_moves else prove_safe)(position)
        elif analysis.safe:
            steps = yield from prove_safe(position)
        elif best := (yield from prove_next(position)):
            steps = [best.step]
        proved = (steps[-1].safe or steps[-1].mines)[0] if steps else certain_moves(game, analysis)[0]
    elif proved not in analysis.safe + analysis.mines:
        proved = None
    elif proved not in position.defused:
        steps = yield from prove_cell(position, judgement.cell)
    is_forced_dig = judgement.finding is Finding.FORCED_GUESS and move.action in (Action.DIG, Action.CHORD)
    guess = (yield from find_guess(position, analysis, judgement.cell)) if is_forced_dig else None
    return MoveReview(judgement, analysis, position, proved, steps, guess)


def review_pages(game: Game, move: Move, review: MoveReview) -> list[Advice]:
    """The verdict, and then the proof or the best guess, if there is one."""
    if guess := review.guess:
        verdict = _verdict(game, move, review)
        if guess.cell == review.judgement.cell:
            return [Advice(sentences(verdict, Message("verdict-best-guess")))]
        better = describe_guess(guess, game.grid, stakes_all(game.setup))
        return [Advice(verdict, prompt=Message("show-best-guess")), Advice(better, prompt=Message("proof-done"))]
    proof = proof_pages(review.steps, review.position, frozenset(game.flags))
    at_fault = review.judgement.finding not in (None, Finding.UNKNOWN)
    lesson = hardest_technique(review.steps, review.position) if at_fault else None
    # The move that was missed may lie far off, so the words leave it to the proof.
    missed = [review.proved] if review.proved is not None and review.proved != review.judgement.cell else []
    sure = mark(MarkKind.SAFE if review.proved in review.analysis.safe else MarkKind.MINE, game.grid, missed)
    pages = [Advice(_verdict(game, move, review), [sure], SHOW_WHY if proof else None, lesson), *proof]
    if proof:
        pages[-1] = pages[-1]._replace(prompt=Message("proof-done"), lesson=lesson)
    return pages


def blind_flag_verdict(game: Game, move: Move, finding: Finding) -> Message:
    """Before the mines are laid every cell is as likely to get one, and any first dig is safe."""
    cell, chance = mark(MarkKind.LOOK, game.grid, [move.cell]), percent(game.setup.mines / game.grid.size)
    if finding is Finding.NEEDLESS_GUESS:
        return Message("verdict-needless-guess", cell=cell, percent=chance, is_safe=True)
    return Message("verdict", finding=finding, cell=cell, known="odds", percent=chance)


def review_loss(record: Record) -> Work[list[Advice]]:
    """Of a game that was lost to a mine."""
    game = yield from game_after(record, len(record.moves) - 1)
    return review_pages(game, record.moves[-1], (yield from review_move(game, record.moves[-1])))


def game_after(record: Record, count: int) -> Work[Game]:
    """Like `Record.replay`, in slices."""
    game = record.begin()
    for done, move in enumerate(record.moves[:count], 1):
        record.advance(game, move)
        if done % _MOVES_A_SLICE == 0:
            yield 0
    return game


def _verdict(game: Game, move: Move, review: MoveReview) -> Message:
    (finding, cell), analysis, grid = review.judgement, review.analysis, game.grid
    known = "safe" if cell in analysis.safe else "mine" if cell in analysis.mines else "odds"
    chance = percent(analysis.odds[cell] or 0) if analysis.odds else None
    kind = {"safe": MarkKind.SAFE, "mine": MarkKind.MINE}.get(known, MarkKind.LOOK)
    subject = mark(kind, grid, [cell])
    if finding in (Finding.NEEDLESS_GUESS, Finding.FORCED_GUESS) and chance is None:
        verdict = Message("verdict-unproved", cell=subject, needless=finding is Finding.NEEDLESS_GUESS)
    elif finding is Finding.NEEDLESS_GUESS:
        verdict = Message("verdict-needless-guess", cell=subject, percent=chance, is_safe=bool(analysis.safe))
    else:
        known = "tangled" if known == "odds" and chance is None else known
        verdict = Message("verdict", finding=finding, cell=subject, known=known, percent=chance)
    if move.action is not Action.CHORD or not game.is_mine(cell):
        return verdict
    wrong = [near for near in game.neighbours(move.cell) if game.is_flagged(near) and not game.is_mine(near)]
    return sentences(Message("verdict-chord", flags=mark(MarkKind.DOUBTED_FLAG, grid, wrong)), verdict)
