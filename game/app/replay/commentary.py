"""What the coach says of a replay: its findings, and what was provable before any one move."""

from collections import Counter

from game.app.coach.advice import SHOW_WHY, THINKING, Advice, Mark, draw_proof
from game.app.coach.review import review_dig
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.replay.findings import Finding, dug_by, judge_move, review_game, riskiest
from game.app.replay.playback import Playback
from game.app.signal import Signal
from game.app.view.figures import percent
from game.app.view.player_view import PlayerView
from game.app.view.result import result_in_sentences
from game.engine.game import Game
from game.engine.message import Message, sentences
from game.engine.moves import Action, Move
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse
from game.solver.proof import prove_cell

_WATCHING = Advice(Message("replay-watching"))


class Commentary:
    def __init__(self, host: Host, playback: Playback) -> None:
        self._playback = playback
        self._reviewer, self._explainer = JobRunner(host), JobRunner(host)
        self._pages = [_WATCHING]
        self._page = 0
        self.findings: dict[int, Finding] = {}
        """By the number of moves before each, in order."""
        self._review = review_game(playback.record, self.findings)
        self.progress = 0.0
        """How much of the game has been reviewed."""
        self.reviewed: Signal[[]] = Signal()
        self.advised: Signal[[]] = Signal()

    @property
    def advice(self) -> Advice:
        return self._pages[self._page]

    @property
    def proving(self) -> bool:
        return self._page > 0

    def resume(self) -> None:
        """Go on with the review, from wherever it was stopped."""
        self._reviewer.start(self._review, lambda _: self._report(1), self._report)

    def stop(self) -> None:
        self._reviewer.cancel()
        self._explainer.cancel()

    def explain_next_move(self) -> None:
        """Speak of the move that comes next, unless the replay is running."""
        self._explainer.cancel()
        if self._playback.playing:
            self._say([_WATCHING])
        else:
            work = explain(self._playback.game, self._playback.next_move)
            self._explainer.start(work, self._say, lambda share: self._say([THINKING]))

    def go_on(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.advised.emit()

    def next_finding(self) -> int | None:
        """Where the next finding lies, going round to the first after the last."""
        ahead = (count for count in self.findings if count > self._playback.count)
        return next(ahead, next(iter(self.findings), None))

    def counts(self) -> dict[Finding, Message]:
        counts = Counter(self.findings.values())
        return {kind: Message("finding-count", finding=kind, count=counts[kind]) for kind in Finding if counts[kind]}

    def _report(self, share: float) -> None:
        self.progress = share
        self.reviewed.emit()

    def _say(self, pages: list[Advice]) -> None:
        if pages != self._pages or self._page:
            self._pages, self._page = pages, 0
            self.advised.emit()


def explain(game: Game, move: Move | None) -> Work[list[Advice]]:
    """The move that is about to be made, over all that is certain; then the proof, if it has one."""
    if move is None:
        return [Advice(result_in_sentences(PlayerView(game)) if game.over else Message("replay-ends"))]
    if move.action is Action.WAIT:
        return [Advice(Message("replay-time-runs-out"))]
    position, action = game.position(), "unflag" if game.is_flagged(move.cell) else move.action
    lead = Message("replay-next", action=action, cell=game.grid.address(move.cell))
    if game.layout is None:
        return [Advice(sentences(lead, Message("replay-not-laid")))]
    analysis = yield from analyse(position)
    if cells := dug_by(game, move):
        cell = riskiest(analysis, cells)
        first, *proof = yield from review_dig(position, cell)
        dug = None if cell == move.cell else Message("replay-chord-digs", cell=game.grid.address(cell))
        message = sentences(lead, dug, first.message)
    else:
        certain = move.cell in analysis.safe or move.cell in analysis.mines
        proof = draw_proof((yield from prove_cell(position, move.cell)), position) if certain else []
        message = sentences(lead, _of_a_flag(game, move, analysis))
    marks = dict.fromkeys(analysis.safe, Mark.SAFE)
    marks |= {mine: Mark.MINE for mine in analysis.mines if not game.is_flagged(mine)}
    if proof:
        proof[-1] = proof[-1]._replace(prompt=Message("proof-done"))
    return [Advice(message, marks, SHOW_WHY if proof else None), *proof]


def _of_a_flag(game: Game, move: Move, analysis: Analysis) -> Message:
    cell, odds = move.cell, analysis.odds
    known = "safe" if cell in analysis.safe else "mine" if cell in analysis.mines else "odds" if odds else "tangled"
    chance = percent(odds[cell] or 0) if odds else None
    return Message("replay-flag", finding=judge_move(game, move, analysis), known=known, percent=chance)
