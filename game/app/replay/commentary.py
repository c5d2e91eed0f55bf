"""What the coach says of a replay: its findings, and what was provable before any one move."""

from collections import Counter

from game.app.coach.advice import THINKING, Advice, AdvicePages
from game.app.coach.game_review import MarkedMove, review_game
from game.app.coach.judgement import Finding
from game.app.coach.review import game_after, review_move, review_pages
from game.app.host import Host
from game.app.jobs import FAILURE, JobRunner
from game.app.records.score import Score, score
from game.app.replay.hesitations import hesitations
from game.app.replay.playback import Playback
from game.app.signal import Signal
from game.app.view.figures import duration
from game.app.view.player_view import PlayerView
from game.app.view.result import result_in_sentences
from game.engine.game import Game
from game.engine.marks import MarkKind, mark
from game.engine.message import Message, sentences
from game.engine.moves import Action, Move
from game.engine.work import Work
from game.solver.proof import prove_safe

_HESITATION = "hesitation"
_WATCHING = Advice(Message("replay-watching"))


class Commentary:
    def __init__(self, host: Host, playback: Playback) -> None:
        self._playback = playback
        self._reviewer, self._explainer = JobRunner(host), JobRunner(host)
        self.pages = AdvicePages()
        self.pages.show([_WATCHING])
        self.marked: list[MarkedMove] = []
        """In order."""
        self.hesitations = hesitations(playback.record.moves)
        self.score: Score | None = None
        """Once the game has been played through."""
        self._review = self._score_and_review()
        self._review_failed = False
        self.progress = 0.0
        """How much of the game has been reviewed."""
        self.reviewed: Signal[[]] = Signal()

    def resume(self) -> None:
        """Go on with the review, from wherever it was stopped."""
        if not self._review_failed:
            self._reviewer.start(self._review, lambda _: self._report(1), self._report, self._give_up_review)

    def stop(self) -> None:
        self._reviewer.cancel()
        self._explainer.cancel()

    def explain_next_move(self) -> None:
        """Speak of the move that comes next, or of one that was taken back here, unless the replay is running."""
        self._explainer.cancel()
        playback = self._playback
        if playback.playing:
            self.pages.show([_WATCHING])
        else:
            undone = playback.record.taken_back_at(playback.game)
            move, pause = undone[0] if undone else playback.next_move, self.hesitations.get(playback.count)
            work = explain(playback.game, move, taken_back=bool(undone), pause=pause)
            show = self.pages.show
            self._explainer.start(work, show, lambda share: show([THINKING]), lambda: show([Advice(FAILURE)]))

    def next_finding(self) -> int | None:
        """How many moves come before the next finding or hesitation, going round to the first after the last."""
        counts = sorted({*self.hesitations, *(marked.moves_before for marked in self.marked)})
        return next((count for count in counts if count > self._playback.count), next(iter(counts), None))

    def marks(self) -> list[tuple[int, str]]:
        """For the timeline: how many moves come before each, and its kind. The gravest come last."""
        gravest_last = sorted(self.marked, key=lambda move: list(Finding).index(move.finding))
        return [
            *((count, _HESITATION) for count in self.hesitations),
            *((count, kind) for count, _, kind in gravest_last),
        ]

    def counts(self) -> dict[str, Message]:
        counts = Counter(kind for _, kind in self.marks())
        return {kind: Message("finding-count", finding=kind, count=count) for kind, count in counts.items()}

    def status(self) -> Message | None:
        """How far the review has come, or what it makes of a game in which it found nothing."""
        if self._review_failed:
            return FAILURE
        if self.progress < 1:
            return Message("replay-reviewing", percent=int(self.progress * 100))
        return None if self.marked else Message("replay-faultless", assisted=self._playback.record.assisted)

    def _score_and_review(self) -> Work[None]:
        record = self._playback.record
        scored = score(record, (yield from game_after(record, len(record.moves))))
        self.score = scored._replace(time=max(scored.time, record.elapsed))  # Another client may state a later time.
        yield from review_game(record, self.marked)

    def _give_up_review(self) -> None:
        self._review_failed = True
        self.reviewed.emit()

    def _report(self, share: float) -> None:
        self.progress = share
        self.reviewed.emit()


def explain(game: Game, move: Move | None, taken_back: bool = False, pause: int | None = None) -> Work[list[Advice]]:
    """The move that is about to be made, over all that is certain; then the proof, if it has one.

    `pause` is the milliseconds of a hesitation before it.
    """
    if move is None:
        return [Advice(result_in_sentences(PlayerView(game)) if game.over else Message("replay-ends"))]
    if move.action is Action.WAIT:
        return [Advice(Message("replay-time-runs-out"))]
    action = "unflag" if game.is_flagged(move.cell) else move.action
    lead = Message("replay-taken-back") if taken_back else Message("replay-next", action=action)
    if game.layout is None:
        return [Advice(sentences(lead, Message("replay-not-laid")))]
    review = yield from review_move(game, move)
    if pause is not None:
        certain = review.analysis
        unflagged = len(set(certain.mines) - game.flags)
        lead = sentences(Message("replay-pause", time=duration(pause), safe=len(certain.safe), mines=unflagged), lead)
        if certain.safe and not review.steps:
            review = review._replace(steps=(yield from prove_safe(review.position)))
    verdict, *proof = review_pages(game, move, review)
    named = set(verdict.subject)
    safe = mark(MarkKind.SAFE, game.grid, set(review.analysis.safe) - named, faint=True)
    mines = mark(MarkKind.MINE, game.grid, set(review.analysis.mines) - named - game.flags, faint=True)
    return [
        verdict._replace(message=sentences(lead, verdict.message), background=[*verdict.background, safe, mines]),
        *proof,
    ]
