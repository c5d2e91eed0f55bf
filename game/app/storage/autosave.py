"""Keeps the player's game saved while it is unfinished, and hands it over to the records when it ends."""

from collections.abc import Callable

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.storage.saved_games import ResumedGame, SavedGames
from game.engine.record import Origin, Record
from game.formats.stored.saves import SavedGame

_CLOCK_SAVE_MS = 5000


class Autosave:
    """It writes after the frame, so that saving never delays the picture of a move."""

    def __init__(self, host: Host, session: GameSession, saved_games: SavedGames) -> None:
        self._host, self._session, self._saved_games = host, session, saved_games
        self._dirty = False
        self._written = False
        """This tab has saved the game, so it is not merely looking at another tab's."""
        self._outdated = False
        """What is stored has the last word, so the game in the session is not to be saved."""
        self._saved_clock = 0
        self._halted = False
        self._write_result: Callable[[], object] | None = None

        session.changed.connect(self._save_soon)
        session.pencil.changed.connect(self._save_soon)
        session.clicked.connect(self._save_move)
        session.moved.connect(lambda outcome: self._save_move())
        session.ticked.connect(self._save_clock)

    @property
    def key(self) -> str | None:
        """What the session's game is saved under, once it has been saved."""
        return self._saved_games.own_key

    @property
    def worth_keeping(self) -> bool:
        """The session's game is one that Continue would go on with."""
        game = self._session.game
        return not (game.over or self._outdated) and bool(game.history or game.layout or self._session.pencil.notes)

    @property
    def changed_elsewhere(self) -> bool:
        """The session's game has been saved, and something else has since changed or removed it."""
        return self.key is not None and not self._saved_games.is_own_unchanged

    def others(self) -> dict[str, SavedGame]:
        """The unfinished games other than the session's, by key, newest first."""
        return {key: saved for key, saved in self._saved_games.games().items() if key != self.key}

    def read(self, key: str) -> ResumedGame | None:
        """An unfinished game as it is stored. None if it has ended, or is damaged."""
        self.flush()
        if key == self.key:
            self._let_go()
        return self._saved_games.resume(key)

    def open(self, key: str | None) -> None:
        """The session has loaded the game that is saved under this key, or a new one."""
        self._saved_games.adopt(key, self._session.record())
        self._written, self._outdated, self._dirty, self._saved_clock = False, False, False, 0
        if key is None:
            self._save_soon()

    def close(self) -> str | None:
        """The session's game is about to be replaced. Gives its key, if it stays among the unfinished games.

        It stays if it has moves or notes, or if it came from a link or a file, which the player may no longer have.
        """
        session = self._session
        self.save_now()
        if session.game.history or session.pencil.notes or session.info.origin is Origin.SHARED:
            return self.key
        if self._written:
            self._saved_games.remove_own()
        return None

    def finish(self) -> Record:
        """The session's game has ended. Gives its record, as it will be entered after the frame."""
        if not self._halted:
            record, game, now = self._reconcile() or self._session.record(), self._session.game, self._host.epoch_ms()
            self._write_result = lambda: self._saved_games.finish(record, game, now)
            self._let_go()
            self._save_soon()
        return self._session.record()

    def save_now(self) -> None:
        """Save the game with its clock as it stands."""
        self._dirty = self._dirty or self._session.clock.running
        self.flush()

    def flush(self) -> None:
        """Write whatever is waiting to be written."""
        write_result, self._write_result = self._write_result, None
        if write_result:
            write_result()
        elif self._dirty and self.worth_keeping and not self._halted and (record := self._reconcile()):
            self._saved_games.save(record, self._session.flag_mode)
            self._written, self._saved_clock = True, record.elapsed
        self._dirty = False

    def halt(self) -> None:
        """After an error the game in memory cannot be trusted, so the last good save is left as it is."""
        self._halted = True

    def _reconcile(self) -> Record | None:
        record = self._saved_games.reconcile(self._session.record())
        if record:
            self._session.set_info(record.info)
        return record

    def _let_go(self) -> None:
        self._saved_games.own_key, self._outdated = None, True

    def _save_clock(self, elapsed: int) -> None:
        """A killed tab gives no warning, so the clock is saved while the player thinks."""
        if elapsed - self._saved_clock >= _CLOCK_SAVE_MS:
            self._save_soon()

    def _save_move(self) -> None:
        """A fast player's moves are saved a few at a time."""
        self._dirty = True
        self._host.throttled(self.flush)

    def _save_soon(self) -> None:
        self._dirty = True
        self._host.later(self.flush)
