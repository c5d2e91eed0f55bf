"""Keeps the player's game saved while it is unfinished. Only the one tab that owns a game writes it."""

from collections.abc import Callable
from dataclasses import replace

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.signal import Signal
from game.app.storage.saved_games import SavedGames
from game.app.storage.versioned_store import VersionedStore
from game.engine.record import Record
from game.engine.source import SourceKind
from game.formats.stored.keys import GAME


class Autosave:
    """A move is saved before it is drawn, so a tab that is killed loses none that the player has seen."""

    def __init__(self, host: Host, session: GameSession, storage: VersionedStore, saved_games: SavedGames) -> None:
        self._host, self._session, self._storage, self._saved_games = host, session, storage, saved_games
        self.key = GAME + session.info.id
        """What the session's game is saved under, once there is anything to save."""
        self._last_seen: str | None = None
        """The text under that key, when this tab last had the same."""
        self._last_saved: tuple[Record, bool] | None = None
        self._release: Callable[[], object] | None = None
        self.halted = False
        self.was_taken = False
        """Another tab has taken the session's game over."""
        self.taken: Signal[[]] = Signal()

        session.changed.connect(self.save)
        session.pencil.changed.connect(self.save)
        session.moved.connect(lambda outcome: self.save())
        session.ticked.connect(lambda elapsed: self.save())  # A killed tab gives no warning.
        storage.changed_elsewhere.connect(self._on_change_elsewhere)

    @property
    def is_current(self) -> bool:
        """Nothing else has changed or removed the session's game."""
        return self._release is not None or self._storage.text(self.key) == self._last_seen

    @property
    def worth_keeping(self) -> bool:
        """The session's game is one that Continue would go on with."""
        game = self._session.game
        return not game.over and bool(game.history or game.layout or self._session.pencil.notes) and self.is_current

    def open(self, key: str | None) -> None:
        """The session has loaded the game that is saved under this key, or a new one."""
        self.key, self.was_taken = key or GAME + self._session.info.id, False
        self._last_seen = self._storage.text(self.key)

    def claim(self) -> None:
        """Own the session's game, which must be current, and take it from any other tab."""
        if self._release is None:
            self._release, self.was_taken = self._host.locks.take(self.key, self._lose), False
            self._last_saved = None  # Without locks, the write is what tells the other tab.
            self.save()

    def let_go(self) -> None:
        """Save the game, and stop owning it."""
        self.save()
        self._stop_owning()

    def close(self) -> None:
        """The session's game is about to be replaced. It stays saved unless it is blank."""
        if self.is_blank and self.is_current:
            self.remove()
        self.let_go()

    def remove(self, every_copy: bool = False) -> None:
        """The session's game is over or given up."""
        copies = self._saved_games.copies_of(self._session.info.id) if every_copy else []
        for key in () if self.halted else {self.key, *copies}:
            self._saved_games.remove(key)
        self._last_seen = None
        self._stop_owning()

    def save(self) -> None:
        """An unchanged game is not written, or a tab that wakes before it hears of a takeover would put it back."""
        if self._release and self.worth_keeping and not self.halted:
            record = self._session.record()
            if record.path and self._session.clock.running:  # It would slow every move, so it waits for a pause.
                record = replace(record, path=())
            state = record, self._session.flag_mode
            if state != self._last_saved:
                self._last_seen, self._last_saved = self._saved_games.save(self.key, *state), state

    def halt(self) -> None:
        """After an error the game in memory cannot be trusted, so the last good save is left as it is."""
        self.halted = True

    @property
    def is_blank(self) -> bool:
        """It has no moves or notes, and did not come from a link or a file, which the player may no longer have."""
        session = self._session
        return not (session.game.history or session.pencil.notes or session.info.source.is_unseen(SourceKind.SHARED))

    def _stop_owning(self) -> None:
        if self._release:
            self._release()
            self._release = None

    def _lose(self) -> None:
        if self._release:
            self._stop_owning()
            self._last_seen, self.was_taken = "", True
            self.taken.emit()

    def _on_change_elsewhere(self, key: str) -> None:
        """With locks, a write may be the last of a tab that has just lost the game, and then means nothing."""
        if key == self.key:
            stored = self._storage.text(key)
            if stored is None and self.is_blank:  # Another tab has tidied it away, which loses nothing.
                self._last_seen = self._last_saved = None
            elif stored != self._last_seen and not (stored and self._host.locks.available):
                self._lose()
