"""What the coach says of a replay: its findings, and what was provable before any one move."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from game.app.coach.game_review import MarkedMove, review_game
from game.app.coach.judgement import Finding, judge_blind_flag
from game.app.coach.review import blind_flag_verdict, game_after, review_move, review_pages
from game.app.host import Host
from game.app.jobs import FAILURE, JobRunner
from game.app.play.recent_analyses import analyse_once
from game.app.records.score import Score, score
from game.app.replay.playback import Playback
from game.app.replay.wasted_clicks import WastedClicks, wasted_clicks
from game.app.signal import Signal
from game.app.view.advice import THINKING, Advice, AdvicePages
from game.app.view.figures import duration
from game.app.view.player_view import PlayerView
from game.app.view.result import result_in_sentences
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.marks import MarkKind, mark
from game.engine.message import Message, sentences
from game.engine.moves import Action, Move
from game.engine.work import Work
from game.solver.proof import prove_safe

_HESITATION, _LONGEST = "hesitation", "longest-hesitation"
_PLACES = 200
"""Marks closer together on the timeline than this allows would only hide each other."""
_WATCHING = Advice(Message("replay-watching"))
_MOST_HESITATIONS, _SHORTEST_HESITATION_MS = 3, 500


class Pause(NamedTuple):
    milliseconds: int
    is_longest: bool


class Commentary:
    def __init__(self, host: Host, playback: Playback) -> None:
        self._playback = playback
        self._reviewer, self._explainer = JobRunner(host), JobRunner(host)
        self.pages = AdvicePages()
        self.pages.show([_WATCHING])
        self.marked: list[MarkedMove] = []
        """In order."""
        self.hesitations = hesitations(playback.record.moves)
        self._longest = max(self.hesitations, key=self.hesitations.__getitem__, default=None)
        self.score: Score | None = None
        """Once the game has been played through."""
        self.wasted = WastedClicks()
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
            move, length = undone[0] if undone else playback.next_move, self.hesitations.get(playback.count)
            pause = Pause(length, playback.count == self._longest) if length else None
            work = explain(playback.game, move, bool(undone), pause, playback.record.layout)
            show = self.pages.show
            self._explainer.start(work, show, lambda share: show([THINKING]), lambda: show([Advice(FAILURE)]))

    def next_finding(self) -> int | None:
        """How many moves come before the next finding or hesitation, going round to the first after the last."""
        counts = sorted({*self.hesitations, *(marked.moves_before for marked in self.marked)})
        return next((count for count in counts if count > self._playback.count), next(iter(counts), None))

    def marks(self) -> list[tuple[int, str]]:
        """How many moves come before each, and its kind. The gravest come last."""
        gravest_last = sorted(self.marked, key=lambda move: list(Finding).index(move.finding))
        return [
            *((count, _HESITATION) for count in self.hesitations),
            *((count, kind) for count, _, kind in gravest_last),
        ]

    def timeline(self) -> list[tuple[float, str]]:
        """Each mark's place, from 0 to 1, and its kind. Hesitations have a row of their own, so nothing hides them."""
        length = max(1, self._playback.length)
        findings = {count * _PLACES // length: kind for count, kind in self.marks() if kind != _HESITATION}
        pauses = [(count / length, _HESITATION) for count in self.hesitations if count != self._longest]
        longest = [] if self._longest is None else [(self._longest / length, _LONGEST)]
        return [*pauses, *longest, *((place / _PLACES, kind) for place, kind in findings.items())]

    def counts(self) -> dict[str, Message]:
        """The key to the timeline, by kind of mark."""
        counts, key = Counter(kind for _, kind in self.marks()), {}
        if self._longest is not None:
            time = duration(self.hesitations[self._longest])
            key[_LONGEST] = Message("longest-pause", time=time, move=self._longest + 1)
        if counts[_HESITATION] == 1:
            del counts[_HESITATION]
        return key | {kind: Message("finding-count", finding=kind, count=count) for kind, count in counts.items()}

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
        self.wasted = yield from wasted_clicks(record)
        yield from review_game(record, self.marked)

    def _give_up_review(self) -> None:
        self._review_failed = True
        self.reviewed.emit()

    def _report(self, share: float) -> None:
        self.progress = share
        self.reviewed.emit()


def explain(
    game: Game, move: Move | None, taken_back: bool = False, pause: Pause | None = None, layout: Layout | None = None
) -> Work[list[Advice]]:
    """The move that is about to be made, over all that is certain; then the proof, if it has one.

    `pause` is a hesitation before it, and `layout` holds the mines that the game is still to be laid with.
    """
    if move is None:
        return [Advice(result_in_sentences(PlayerView(game)) if game.over else Message("replay-ends"))]
    action = "unflag" if game.is_flagged(move.cell) else move.action
    lead = Message("replay-taken-back") if taken_back else Message("replay-next", action=action)
    if action is Action.UNPROVED_FLAG:
        lead = Message("replay-next-refused-flag")
    if action is Action.CLEAR:
        return [Advice(Message("replay-next-clear"), [mark(MarkKind.SAFE, game.grid, game.dug_by(move))])]
    if game.layout is None:
        finding = judge_blind_flag(game, move, layout)
        against = blind_flag_verdict(game, move, finding) if finding else None
        return [Advice(sentences(lead, Message("replay-not-laid"), against))]
    hesitation = (yield from _describe_pause(game, pause)) if pause else None
    if move.action is Action.WAIT:
        return [Advice(sentences(hesitation, Message("replay-time-runs-out")))]
    review = yield from review_move(game, move)
    if pause and review.analysis.safe and not review.steps:
        review = review._replace(steps=(yield from prove_safe(review.position)))
    verdict, *proof = review_pages(game, move, review)
    named = set(verdict.subject)
    safe = mark(MarkKind.SAFE, game.grid, set(review.analysis.safe) - named, faint=True)
    mines = mark(MarkKind.MINE, game.grid, set(review.analysis.mines) - named - game.flags, faint=True)
    words = sentences(hesitation, lead, verdict.message)
    return [verdict._replace(message=words, background=[*verdict.background, safe, mines]), *proof]


def _describe_pause(game: Game, pause: Pause) -> Work[Message]:
    certain = yield from analyse_once(game.position())
    safe, mines = len(certain.safe), len(set(certain.mines) - game.flags)
    return sentences(
        Message("replay-pause", time=duration(pause.milliseconds), safe=safe, mines=mines),
        Message("replay-longest-pause") if pause.is_longest else None,
    )


def hesitations(moves: Sequence[Move]) -> dict[int, int]:
    """The longest pauses in milliseconds, by how many moves came before. Each is at least twice the usual gap."""
    first_dig = next((count for count, move in enumerate(moves) if move.action is not Action.FLAG), len(moves))
    made = [count for count in range(first_dig + 1, len(moves)) if moves[count].action is not Action.CLEAR]
    gaps = {count: moves[count].at - moves[count - 1].at for count in made}
    usual = sorted(gaps.values())[(len(gaps) - 1) // 2] if gaps else 0
    long = [count for count, gap in gaps.items() if gap >= max(_SHORTEST_HESITATION_MS, 2 * usual)]
    return {count: gaps[count] for count in sorted(nlargest(_MOST_HESITATIONS, long, key=gaps.__getitem__))}
