"""The end of the player's game, step by step."""

from game.app.coach.coach import Coach
from game.app.host import Host
from game.app.play.session import FinishedGame, GameSession
from game.app.records.record_book import GameSummary, RecordBook
from game.app.signal import Signal
from game.app.storage.autosave import Autosave


class GameEnding:
    def __init__(
        self, host: Host, session: GameSession, coach: Coach, autosave: Autosave, record_book: RecordBook
    ) -> None:
        self._host, self._session, self._coach = host, session, coach
        self._autosave, self._record_book = autosave, record_book
        self.finished: Signal[[FinishedGame, GameSummary]] = Signal()
        """A game has ended, and this is how it compares with the records."""
        session.ended.connect(self._finish)

    def _finish(self, finished: FinishedGame) -> None:
        """Before the frame the records are only read. Writing them takes dozens of calls, and waits until after it."""
        record, game, finished_at = finished.record, self._session.game, self._host.epoch_ms()
        summary = self._record_book.summarise(record, game)
        self._autosave.finish(lambda: self._record_book.add(record, game, finished_at))
        self._coach.review()
        self.finished.emit(finished, summary)
