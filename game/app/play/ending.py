"""The end of the player's game, step by step."""

from game.app.coach.coach import Coach
from game.app.play.session import FinishedGame, GameSession
from game.app.records.record_book import GameSummary, RecordBook
from game.app.signal import Signal
from game.app.storage.autosave import Autosave
from game.app.storage.saved_games import SavedGames


class GameEnding:
    def __init__(
        self, session: GameSession, coach: Coach, autosave: Autosave, saved_games: SavedGames, record_book: RecordBook
    ) -> None:
        self._session, self._coach, self._autosave = session, coach, autosave
        self._saved_games, self._record_book = saved_games, record_book
        self.finished: Signal[[FinishedGame, GameSummary]] = Signal()
        """A game has ended, and this is what it earns and how it compares with the records."""
        session.ended.connect(self._finish)

    def _finish(self, finished: FinishedGame) -> None:
        """Before the frame the records are only read. Writing them takes dozens of calls, and waits until after it."""
        record = self._autosave.finish()
        summary = self._record_book.summarise(record, self._session.game)
        summary = summary._replace(ends_first_attempt=bool(self._saved_games.first_attempts(record)))
        self._coach.review()
        self.finished.emit(finished._replace(record=record), summary)
