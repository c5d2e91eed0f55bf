"""Keeps the player's game saved while it is unfinished, and hands it over to the records when it ends."""

from collections.abc import Callable

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.storage.saved_games import ListedGame, ResumedGame, SavedGames

_CLOCK_SAVE_MS = 5000


class Autosave:
    """It writes after the frame, so that saving never delays the picture of a move."""

    def __init__(self, host: Host, session: GameSession, saved_games: SavedGames) -> None:
        self._host, self._session, self._saved_games = host, session, saved_games
        self.game_id: str | None = None
        """What the session's game is saved under, once it has been saved."""
        self._dirty = False
        self._written = False
        """This tab has saved the game, so it is not merely looking at another tab's."""
        self._outdated = False
        """What is stored has the last word, so the game in the session is not to be saved."""
        self._saved_clock = 0
        self._halted = False
        self._write_result: Callable[[], object] | None = None

        session.changed.connect(self._save_soon)
        session.moved.connect(lambda outcome: self._save_soon())
        session.ticked.connect(self._save_clock)

    @property
    def worth_keeping(self) -> bool:
        """The session's game is one that Continue would go on with."""
        game = self._session.game
        return not (game.over or self._outdated) and bool(game.history or game.layout)

    def others(self) -> list[ListedGame]:
        """The unfinished games other than the session's, newest first."""
        return [game for game in self._saved_games.games() if game.id != self.game_id]

    def read(self, game_id: str) -> ResumedGame | None:
        """An unfinished game as it is stored. None if it has been finished elsewhere, or is damaged."""
        self.flush()
        if game_id == self.game_id:
            self.game_id, self._outdated = None, True
        return self._saved_games.resume(game_id)

    def discard(self, game_id: str) -> None:
        self._saved_games.discard(game_id)

    def open(self, game_id: str | None) -> None:
        """The session has loaded the game that is saved under this id, or a new one."""
        self.game_id, self._written, self._outdated, self._saved_clock = game_id, False, False, 0
        self._dirty = False
        if game_id is None:
            self._save_soon()

    def close(self) -> None:
        """The session's game is about to be replaced. It stays saved if it has been begun."""
        if self._session.game.history:
            self.save_now()
        elif self.game_id and self._written:
            self._saved_games.remove(self.game_id)

    def finish(self, write_result: Callable[[], object]) -> None:
        """The game has ended. The next save writes its result, and only then drops the unfinished game."""
        if not self._halted:
            self._write_result = write_result
            self._save_soon()

    def save_now(self) -> str | None:
        """Save the game with its clock as it stands. Gives its id, or None if there is nothing left to continue."""
        self._dirty = self._dirty or self._session.clock.running
        self.flush()
        return self.game_id

    def flush(self) -> None:
        """Write whatever is waiting to be written."""
        write_result, self._write_result = self._write_result, None
        if write_result:
            write_result()
            if self.game_id:
                self._saved_games.remove(self.game_id)
                self.game_id = None
        elif self._dirty and self.worth_keeping and not self._halted:
            record, flag_mode = self._session.record(), self._session.flag_mode
            self.game_id = self._saved_games.save(self.game_id, record, self._host.epoch_ms(), flag_mode)
            self._written, self._saved_clock = True, record.elapsed
        self._dirty = False

    def halt(self) -> None:
        """After an error the game in memory cannot be trusted, so the last good save is left as it is."""
        self._halted = True

    def _save_clock(self, elapsed: int) -> None:
        """A killed tab gives no warning, so the clock is saved while the player thinks."""
        if elapsed - self._saved_clock >= _CLOCK_SAVE_MS:
            self._save_soon()

    def _save_soon(self) -> None:
        if not self._dirty:
            self._dirty = True
            self._host.later(self.flush)
