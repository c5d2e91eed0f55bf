"""What the coach is saying about the game in a session."""

from game.app.coach.advice import THINKING, Advice, percentages
from game.app.coach.hints import first_dig, hint
from game.app.coach.review import review_loss
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.session import GameSession
from game.app.signal import Signal
from game.engine.message import Message
from game.engine.moves import Loss, Outcome
from game.solver.analysis import Analysis, analyse

_MOST_ODDS = 1000
"""Past this many figures, drawing them would stall the page, so the one that most cells share is said instead."""
_NO_EXACT_ODDS = Advice(Message("odds-not-exact"))


class Coach:
    def __init__(self, host: Host, session: GameSession) -> None:
        self._session = session
        self._advice_job, self._odds_job = JobRunner(host), JobRunner(host)
        self._later = host.later
        self._pages: list[Advice] = []
        self.advised: Signal[[Advice | None]] = Signal()
        self.shows_odds = False
        self.odds: dict[int, str] = {}
        """The chance of a mine in each covered cell, in per cent."""
        self.odds_changed: Signal[[dict[int, str]]] = Signal()
        session.loaded.connect(lambda view: self._start_afresh())
        session.moved.connect(self._on_move)

    @property
    def advice(self) -> Advice | None:
        return self._pages[0] if self._pages else None

    def go_on(self) -> None:
        """Give a hint, or the next stage of whatever is being said."""
        advice = self.advice
        if self._advice_job.busy:
            return
        if advice and advice.moves:
            for action, cell in advice.moves:
                self._session.point_at(cell)
                self._session.click(action, cell)
        elif advice and advice.prompt:
            self._say(self._pages[1:])
        elif self._session.game.over:
            self.review()
        elif self._session.takes_moves:
            self._hint()

    def review(self) -> None:
        """Say what was wrong with the last move, if it dug a mine."""
        if self._session.game.loss is Loss.MINE:
            self._advice_job.start(review_loss(self._session.record()), self._say, self._think)

    def dismiss(self) -> None:
        self._advice_job.cancel()
        if self._pages:
            self._say([])

    def toggle_odds(self) -> None:
        if self.shows_odds or self._session.takes_moves:
            self.shows_odds = not self.shows_odds
            self._work_out_odds()

    def _hint(self) -> None:
        game = self._session.game
        if game.layout is None:
            self._say(first_dig(game.position(), self._session.cursor.cell))
        else:
            self._session.mark_assisted()
            self._advice_job.start(hint(game.position(), game.rules), self._say, self._think)

    def _think(self, share: float) -> None:
        if self.advice is not THINKING:
            self._say([THINKING])

    def _say(self, pages: list[Advice]) -> None:
        self._pages = pages
        self.advised.emit(self.advice)

    def _start_afresh(self) -> None:
        self.dismiss()
        self.shows_odds = False
        self._work_out_odds()

    def _on_move(self, outcome: Outcome) -> None:
        if not outcome.changed:
            return
        self.dismiss()
        if self.shows_odds:
            # The old odds are no longer exact, so they must not outlast work on the new ones.
            self._odds_job.cancel()
            self._later(self._work_out_odds)

    def _work_out_odds(self) -> None:
        game = self._session.game
        self._odds_job.cancel()
        if self.shows_odds and game.layout and not game.over:
            self._session.mark_assisted()
            self._odds_job.start(analyse(game.position()), self._on_analysis, lambda share: self._show_odds({}))
        else:
            self._show_odds({})

    def _on_analysis(self, analysis: Analysis) -> None:
        game, odds = self._session.game, percentages(analysis)
        remark = None if analysis.exact else _NO_EXACT_ODDS
        if len(odds) > _MOST_ODDS:
            shown = {cell: odds[cell] for cell in odds if any(map(game.is_open, game.neighbours(cell)))}
            if analysis.exact and (rest := next((odds[cell] for cell in odds if cell not in shown), None)):
                remark = Advice(Message("odds-of-the-rest", percent=rest))
            odds = shown
        self._show_odds(odds)
        if remark and not self._pages:
            self._say([remark])

    def _show_odds(self, odds: dict[int, str]) -> None:
        self.odds = odds
        self.odds_changed.emit(odds)
