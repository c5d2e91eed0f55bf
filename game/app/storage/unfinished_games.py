"""The games that wait while the player plays another: listing them, discarding them, and what they count for."""

from game.app.play.session import GameSession
from game.app.records.record_book import RecordBook
from game.app.storage.autosave import Autosave
from game.app.storage.saved_games import SavedGames
from game.engine.record import Origin, Record
from game.engine.setup import Setup
from game.formats.stored.histories import category_of
from game.formats.stored.saves import SavedGame


class UnfinishedGames:
    def __init__(
        self, session: GameSession, autosave: Autosave, saved_games: SavedGames, record_book: RecordBook
    ) -> None:
        self._session, self._autosave, self._record_book = session, autosave, record_book
        self.discard = saved_games.discard

    def listed(self) -> dict[str, SavedGame]:
        """By key, newest first."""
        return self._autosave.others()

    def given_up(self, category: Setup) -> int:
        """How many of them count as given up for now. Otherwise a player could restart and never discard."""
        records = [saved.record for saved in self.listed().values() if category_of(saved.record) == category]
        ids = {record.id for record in records if self._record_book.is_still_to_count(record)}
        return len(ids - {self._session.info.id})

    def can_be_discarded(self, record: Record, today: str) -> bool:
        """The first attempt at today's daily is the one that counts, and there is no other."""
        return record.day != today or self._record_book.checked(record).origin is not Origin.DAILY
