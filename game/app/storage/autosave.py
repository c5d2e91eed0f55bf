"""Keeps the game on a table safe: on the shelf while it is unfinished, in the records once it ends."""

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.records.record_book import GameSummary, RecordBook
from game.app.storage.saved_games import ListedGame, SavedGames

_CLOCK_SAVE_MS = 5000


class Autosave:
    def __init__(self, host: Host, session: GameSession, saved_games: SavedGames, record_book: RecordBook) -> None:
        self._host, self._session, self._saved_games, self._record_book = host, session, saved_games, record_book
        self._id: str | None = None
        self._dirty = False
        self._written = False
        """This tab has saved the game, so it is not merely looking at another tab's."""
        self._outdated = False
        self._saved_clock = 0
        self._halted = False
        self.summary: GameSummary | None = None
        """How the finished game compares."""
        self.pushed_aside: str | None = None
        """The id of the game that the one on the table replaced, if that was begun and not finished."""
        session.unloading.connect(self._put_away)
        session.loaded.connect(self._save_soon)
        session.changed.connect(self._save_soon)
        session.moved.connect(lambda outcome: self._save_soon())
        session.ended.connect(self._enter_result)

    @property
    def worth_keeping(self) -> bool:
        game = self._session.game
        return not (game.over or self._outdated) and bool(game.history or game.layout)

    def others(self) -> list[ListedGame]:
        """The unfinished games that are not on the table, newest first."""
        return [game for game in self._saved_games.games() if game.id != self._id]

    def resume(self, game_id: str) -> bool:
        """Put a shelved game on the table. False if it has been finished elsewhere, or is damaged."""
        self.flush()
        taken = self._saved_games.take(game_id)
        if game_id == self._id:
            # The shelf has the last word, so the copy on the table goes, unsaved.
            self._id, self._outdated = None, True
        if taken is None:
            return False
        self._session.load(*taken)
        self._id, self._dirty = game_id, False
        return True

    def resume_latest(self) -> bool:
        """This tab's own game, as it stands on the shelf, or else the newest one there."""
        self.flush()
        own = [self._id] if self._id else []
        return any(map(self.resume, own)) or any(self.resume(game.id) for game in self.others())

    def discard(self, game_id: str) -> None:
        self._saved_games.discard(game_id)

    def save_clock(self) -> None:
        """A killed tab gives no warning, so a long think is saved as it goes."""
        if self._session.elapsed() - self._saved_clock >= _CLOCK_SAVE_MS:
            self._save_soon()

    def flush(self) -> None:
        """Save now whatever is waiting to be saved."""
        if self._dirty and self.worth_keeping and not self._halted:
            record = self._session.record()
            self._id = self._saved_games.save(self._id, record, self._host.epoch_ms(), self._session.flag_mode)
            self._written, self._saved_clock = True, record.elapsed
        self._dirty = False

    def halt(self) -> None:
        """After an error the game in memory cannot be trusted, so the last good save is left as it is."""
        self._halted = True

    def _save_soon(self) -> None:
        # After the frame, so that saving never delays the picture of a move.
        if not self._dirty:
            self._dirty = True
            self._host.later(self.flush)

    def _put_away(self) -> None:
        self.pushed_aside = None
        if self._session.game.history:
            self._dirty = self._dirty or self._session.clock.running
            self.flush()
            self.pushed_aside = self._id
        elif self._id and self._written:
            self._saved_games.remove(self._id)
        self._id = self.summary = None
        self._written = self._outdated = False
        self._saved_clock = 0

    def _enter_result(self) -> None:
        if self._halted:
            return
        self.summary = self._record_book.add(self._session.record(), self._session.game, self._host.epoch_ms())
        if self._id:
            self._saved_games.remove(self._id)
            self._id = None
