"""What the coach is saying about the game in a session. Its parts are imported on first use, to shorten the start."""

from typing import TYPE_CHECKING

from game.app.coach.live_odds import LiveOdds
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.session import GameSession
from game.app.signal import Signal
from game.app.view.advice import THINKING, Advice, AdvicePages
from game.engine.message import Message
from game.engine.moves import Action, Event, Loss, Outcome

if TYPE_CHECKING:
    from game.app.coach.hints import Hint

_MOST_CLOSED_REVIEWS = 2


class Coach:
    def __init__(self, host: Host, session: GameSession) -> None:
        self._session = session
        self._job = JobRunner(host)
        self.pages = AdvicePages()
        self.odds = LiveOdds(host, session, self.pages)
        self._hint: Hint | None = None
        self.closed: Signal[[]] = Signal()
        """The advice has gone at the player's word, so nobody is aiming at the board."""
        self._reviews_closed, self._read_on = 0, False
        """How many reviews have been closed unread since one was last read, and whether this one has been."""
        session.loaded.connect(lambda view: self._drop_advice())
        session.moved.connect(self._on_move)
        session.held_back.connect(lambda held: self.pages.show(held.reason))

    @property
    def advice(self) -> Advice | None:
        return self.pages.current

    def go_on(self) -> None:
        """Give a hint, or the next page of whatever is being said. A review closes after its proof."""
        if self._job.busy:
            return
        self._read_on = True
        if not self.pages.at_end:
            self.pages.go_on()
        elif self._session.game.over:
            if self.pages.index:
                self.dismiss()
            elif not self.advice:
                self.review()
        elif self._hint and self.pages.prompt:
            self._take(self._hint)
        elif self._session.takes_moves:
            self._give_hint()

    def review(self) -> None:
        """Say what was wrong with the last move, if it dug a mine."""
        self._reviews_closed, self._read_on = 0, True
        self._review()

    def offer_review(self) -> None:
        """Review a loss unasked, unless the player keeps closing the reviews."""
        self._read_on = False
        if self._reviews_closed < _MOST_CLOSED_REVIEWS:
            self._review()

    def _review(self) -> None:
        if self._session.game.loss is Loss.MINE:
            from game.app.coach.review import review_loss

            self._job.start(review_loss(self._session.record()), self.pages.show, self._think, self._drop_advice)

    def dismiss(self) -> None:
        if self._session.game.over:
            self._reviews_closed = 0 if self._read_on else self._reviews_closed + 1
        self.odds.close_remark()
        self._drop_advice()
        self.closed.emit()

    def toggle_odds(self) -> None:
        if self.odds.is_on or self._session.takes_moves:
            self.odds.switch(not self.odds.is_on)
            if self.odds.is_on and not self._session.game.opened:
                self._drop_advice()  # With no number on show, the remark is nearly all that the odds have to say.
            if not self.advice:
                self.closed.emit()

    def _give_hint(self) -> None:
        from game.app.coach.hints import hint_for

        session = self._session
        if session.game.layout:
            session.mark_assisted()
        work = hint_for(session.game, session.cursor.cell, session.info.fair)
        self._job.start(work, self._on_hint_found, self._think, self._drop_advice)

    def _on_hint_found(self, hint: "Hint") -> None:
        if self._session.game.layout:
            self._session.proved.add(hint.mines, hint.safe)  # Its budget may be larger than that of strict play.
        self._show_hint(hint)

    def _show_hint(self, hint: "Hint", page: int = 0) -> None:
        self._hint = hint
        self.pages.show(hint.pages(self._session.game), page)

    def _take(self, hint: "Hint") -> None:
        moves = hint.moves(self._session.game)
        self._drop_advice()
        self.closed.emit()
        for action, cell in moves:
            self._session.point_at(cell)
            self._session.click(action, cell)

    def _think(self, share: float) -> None:
        self.pages.show([THINKING])

    def _drop_advice(self) -> None:
        self._job.cancel()
        self._hint = None
        self.pages.show([])

    def _on_move(self, outcome: Outcome) -> None:
        if outcome.event is Event.UNPROVED and not self._hint:
            self._job.cancel()
            chord = self._session.game.is_open(outcome.cell)
            refusal = Message("chord-not-proved") if chord else Message("dig-not-proved")
            if self._session.game.history[-1].action is Action.UNPROVED_FLAG:
                refusal = Message("flag-not-proved")
            self.pages.show([Advice(refusal, prompt=Message("hint"))])
        if not outcome.changed:
            return
        game, hint = self._session.game, self._hint
        if hint and hint.steps and outcome.reflagged and not (outcome.opened or game.over) and hint.moves(game):
            self._show_hint(hint, self.pages.index)
        else:
            self._drop_advice()
