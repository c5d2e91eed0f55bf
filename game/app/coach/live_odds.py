"""The odds on the board of a game in play, kept up to date while they are switched on."""

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.session import GameSession
from game.app.signal import Signal
from game.app.view.advice import Advice, AdvicePages
from game.engine.message import Message
from game.engine.moves import Outcome

_NO_ODDS_YET = Message("odds-not-laid")


class LiveOdds:
    def __init__(self, host: Host, session: GameSession, pages: AdvicePages) -> None:
        """A remark about the cells that bear no figure shows in `pages` whenever the coach has nothing else to say."""
        self._session, self._pages, self._job, self._later = session, pages, JobRunner(host), host.later
        self.is_on = False
        self.labels: dict[int, str] = {}
        """The chance of a mine, in per cent, for each cell that bears a figure."""
        self._remark_wanted = True
        self.changed: Signal[[]] = Signal()
        session.loaded.connect(lambda view: self.switch(False))
        session.moved.connect(self._on_move)

    def switch(self, on: bool) -> None:
        self.is_on, self._remark_wanted = on, True
        self._work_out()

    def close_remark(self) -> None:
        """If it shows. It then stays away until the odds are switched on again, or the mines are laid."""
        if (page := self._pages.current) and page == self._pages.idle_page:
            self._remark_wanted = page.message == _NO_ODDS_YET
            self._pages.show_when_idle(None)

    def _on_move(self, outcome: Outcome) -> None:
        if self.is_on and outcome.changed:
            self._job.cancel()
            game = self._session.game
            if game.over or (game.layout and self._pages.idle_page == Advice(_NO_ODDS_YET)):
                self._show({})
            self._later(self._work_out)

    def _work_out(self) -> None:
        game = self._session.game
        self._job.cancel()
        if self.is_on and game.layout and not game.over:
            from game.app.coach.odds import work_out_odds  # On first use, to shorten the start.

            self._session.mark_assisted()
            # The old odds are no longer exact, so they must not outlast a slice of work on the new ones.
            work, clear = work_out_odds(game.position()), lambda share: self._show({})
            self._job.start(work, lambda odds: self._show(*odds), clear, failed=lambda: self.switch(False))
        else:
            self._show({}, _NO_ODDS_YET if self.is_on and not game.layout else None)

    def _show(self, labels: dict[int, str], remark: Message | None = None) -> None:
        self.labels = labels
        self._pages.show_when_idle(
            Advice(remark) if remark and (self._remark_wanted or remark is _NO_ODDS_YET) else None
        )
        self.changed.emit()
