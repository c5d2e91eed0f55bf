"""The end of the player's game, step by step."""

from typing import TYPE_CHECKING

from game.app.coach.coach import Coach
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.lifecycle.autosave import Autosave
from game.app.play.session import FinishedGame, GameSession
from game.app.records.record_book import GameSummary, RecordBook
from game.app.signal import Signal
from game.engine.message import Message
from game.engine.record import Record

if TYPE_CHECKING:
    from game.app.coach.game_review import MarkedMove


class GameEnding:
    def __init__(
        self,
        host: Host,
        session: GameSession,
        coach: Coach,
        autosave: Autosave,
        record_book: RecordBook,
    ) -> None:
        self._session, self._coach, self._autosave = session, coach, autosave
        self._record_book = record_book
        self._later, self._reviewer = host.later, JobRunner(host)
        self.finished: Signal[[FinishedGame, GameSummary]] = Signal()
        """A game has ended, and this is what it earns and how it compares with the records."""
        self.reviewed: Signal[[Message]] = Signal()
        """Every move of the game that still shows has been judged, and this is the verdict."""
        self.faults_found: Signal[[Record, list[MarkedMove]]] = Signal()
        session.ended.connect(self._finish)

    def _finish(self, finished: FinishedGame) -> None:
        """The row is written before the game's save is removed, so that at no moment is there neither."""
        record_book, game = self._record_book, self._session.game
        summary = record_book.summarise(finished.record, game)
        if not self._autosave.halted:
            record_book.add(finished.record, game, summary)
            self._autosave.remove(every_copy=True)
        self.finished.emit(finished, summary)
        self._later(record_book.keeper.catch_up_soon)
        self._later(lambda: self._review(finished))

    def _review(self, finished: FinishedGame) -> None:
        from game.app.coach.game_review import review_game, summary  # On first use, to shorten the start.

        if finished.view is self._session.view:
            self._coach.offer_review()
        marked: list[MarkedMove] = []

        def report(done: None) -> None:
            if finished.view is self._session.view:
                self.reviewed.emit(summary(finished.record, finished.view.loss is None, marked, finished.view.mistakes))
            if marked:
                self.faults_found.emit(finished.record, marked)

        self._reviewer.start(review_game(finished.record, marked), report)
