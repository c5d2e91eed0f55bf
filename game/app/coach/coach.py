"""What the coach is saying about the game in a session. Its parts are imported on first use, to shorten the start."""

from typing import TYPE_CHECKING

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.session import GameSession
from game.app.signal import Signal
from game.app.view.advice import THINKING, Advice, AdvicePages
from game.engine.message import Message
from game.engine.moves import Event, Loss, Outcome

if TYPE_CHECKING:
    from game.app.coach.hints import Hint
    from game.solver.analysis import Analysis

_MOST_CLOSED_REVIEWS = 2
_NO_ODDS_YET = Advice(Message("odds-not-laid"))


class Coach:
    def __init__(self, host: Host, session: GameSession) -> None:
        self._session = session
        self._advice_job, self._odds_job = JobRunner(host), JobRunner(host)
        self._later = host.later
        self.pages = AdvicePages()
        self._hint: Hint | None = None
        self.closed: Signal[[]] = Signal()
        """The advice has gone at the player's word, so nobody is aiming at the board."""
        self.shows_odds = False
        self.odds: dict[int, str] = {}
        """The chance of a mine, in per cent, for each cell that bears a figure."""
        self.odds_changed: Signal[[dict[int, str]]] = Signal()
        self._odds_remark: Advice | None = None
        self._remark_wanted = True
        self._reviews_closed, self._read_on = 0, False
        """How many reviews have been closed unread since one was last read, and whether this one has been."""
        session.loaded.connect(lambda view: self._start_afresh())
        session.moved.connect(self._on_move)

    @property
    def advice(self) -> Advice | None:
        return self.pages.current

    def go_on(self) -> None:
        """Give a hint, or the next page of whatever is being said. A review closes after its proof."""
        if self._advice_job.busy:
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

            self._advice_job.start(review_loss(self._session.record()), self.pages.show, self._think, self._drop_advice)

    def dismiss(self) -> None:
        if self._session.game.over:
            self._reviews_closed = 0 if self._read_on else self._reviews_closed + 1
        if self.advice and self.advice is self._odds_remark:
            self._remark_wanted, self._odds_remark = self.advice is _NO_ODDS_YET, None
        self._drop_advice()
        self.closed.emit()

    def toggle_odds(self) -> None:
        if self.shows_odds or self._session.takes_moves:
            self.shows_odds, self._remark_wanted = not self.shows_odds, True
            if self.shows_odds and not self._session.game.opened:
                self._drop_advice()  # With no number on show, the remark is nearly all that the odds have to say.
            self._work_out_odds()
            if not self.advice:
                self.closed.emit()

    def _give_hint(self) -> None:
        from game.app.coach.hints import find_hint, first_dig
        from game.generator.fairness import next_safe_cells

        game = self._session.game
        if game.layout is None:
            self._show_hint(first_dig(game.position(), self._session.cursor.cell))
        else:
            self._session.mark_assisted()
            position = game.position()
            last_resort = next_safe_cells(game.layout, position) if self._session.info.fair else None
            work = find_hint(position, game.rules, last_resort)
            self._advice_job.start(work, self._on_hint_found, self._think, self._drop_advice)

    def _on_hint_found(self, hint: "Hint") -> None:
        self._session.accept_as_safe(hint.safe)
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
        self._advice_job.cancel()
        self._hint = None
        self.pages.show([self._odds_remark] if self._odds_remark else [])

    def _start_afresh(self) -> None:
        self._hide_odds()
        self._drop_advice()

    def _hide_odds(self) -> None:
        self.shows_odds = False
        self._work_out_odds()

    def _on_move(self, outcome: Outcome) -> None:
        if outcome.event is Event.UNPROVED and not self._hint:
            self._advice_job.cancel()
            chord = self._session.game.is_open(outcome.cell)
            refusal = Message("chord-not-proved") if chord else Message("dig-not-proved")
            self.pages.show([Advice(refusal, prompt=Message("hint"))])
        if not outcome.changed:
            return
        game, hint = self._session.game, self._hint
        if game.layout and self._odds_remark is _NO_ODDS_YET:
            self._odds_remark = None
        if hint and hint.steps and outcome.reflagged and not (outcome.opened or game.over) and hint.moves(game):
            self._show_hint(hint, self.pages.index)
        else:
            self._drop_advice()
        if self.shows_odds:
            # The old odds are no longer exact, so they must not outlast work on the new ones.
            self._odds_job.cancel()
            self._show_odds({}) if game.over else self._later(self._work_out_odds)

    def _work_out_odds(self) -> None:
        game = self._session.game
        self._odds_job.cancel()
        if self.shows_odds and game.layout and not game.over:
            from game.app.coach.recent_analyses import analyse_once

            self._session.mark_assisted()
            work = analyse_once(game.position())
            self._odds_job.start(work, self._on_analysis, lambda share: self._show_odds({}), self._hide_odds)
        else:
            self._show_odds({}, _NO_ODDS_YET if self.shows_odds and not game.layout else None)

    def _on_analysis(self, analysis: "Analysis") -> None:
        from game.app.coach.odds import shown_odds

        labels, remark = shown_odds(self._session.game.position(), analysis)
        self._show_odds(labels, Advice(remark) if remark and self._remark_wanted else None)

    def _show_odds(self, odds: dict[int, str], remark: Advice | None = None) -> None:
        """The remark shows whenever nothing else is being said."""
        is_free = self.advice is None or self.advice is self._odds_remark
        self.odds = odds
        if remark != self._odds_remark:
            self._odds_remark = remark
            if is_free:
                self.pages.show([remark] if remark else [])
        self.odds_changed.emit(odds)
