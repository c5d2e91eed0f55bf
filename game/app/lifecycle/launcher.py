"""Every way in which the player's game is begun, begun again or resumed."""

from collections.abc import Iterable
from dataclasses import replace

from game.app.host import Host
from game.app.jobs import Preparation
from game.app.lifecycle.again import Again, what_new_field_gives, what_play_again_gives
from game.app.lifecycle.autosave import Autosave
from game.app.lifecycle.restarts import Restarts
from game.app.navigation import Screen, ScreenStack
from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.storage.saved_games import ResumedGame, SavedGames
from game.engine.message import Message
from game.engine.moves import Loss
from game.engine.record import Record
from game.engine.setup import Limit, Setup
from game.engine.source import SourceKind


class GameLauncher:
    """Only this replaces the game in the player's session, so the game that it replaces is always saved first."""

    def __init__(
        self,
        host: Host,
        session: GameSession,
        autosave: Autosave,
        saved_games: SavedGames,
        restarts: Restarts,
        screens: ScreenStack,
        settings: SettingsStore,
    ) -> None:
        self._host, self._session, self._autosave, self._saved_games = host, session, autosave, saved_games
        self._restarts, self._screens, self._settings = restarts, screens, settings
        self.preparation = Preparation(host)
        screens.changed.connect(lambda screen: self.preparation.cancel())
        session.moved.connect(lambda outcome: self._mark_if_late() if len(session.game.history) == 1 else None)
        self.entered: Signal[[]] = Signal()
        """The player has come to the session's game, and this tab owns it."""
        self.next_puzzle_wanted: Signal[[]] = Signal()
        """The player asks for the puzzle that comes after the session's."""

    def launch(self, record: Record, flag_mode: bool = False, restart: bool = False) -> None:
        """Play this game, on the game screen. After BadInput, if its moves do not replay, nothing has changed."""
        game = record.replay()
        self._restarts.leave_game() if restart else self._restarts.forget()
        self._replace(ResumedGame(record, game, flag_mode))
        self.return_to_game()

    def start(self, setup: Setup) -> None:
        """A fresh field that the player chose, and will be offered again."""
        self._settings.remember_setup(setup)
        self.launch_fresh(setup)

    def quick_start(self) -> None:
        """A fresh field like the last that the player chose."""
        self.launch_fresh(self._settings.current.last_setup)

    def launch_fresh(self, setup: Setup, doubled: bool = False, restart: bool = False) -> None:
        self.launch(Record(self._as_played(setup, doubled)), restart=restart)

    def expect(self, setup: Setup) -> None:
        """The player has picked this field, and has yet to start it."""
        self._session.generation.make_ahead(self._as_played(setup, doubled=False), wanted_soon=True)

    def with_limit(self, setup: Setup, doubled: bool) -> Setup:
        """Its limit is doubled if `doubled` or the setting asks for that."""
        doubled = doubled or self._settings.current.double_limits
        return replace(setup, doubled=doubled and setup.limit is not Limit.FREE)

    def new_field(self) -> None:
        self._go_again(what_new_field_gives(self._session.game.setup, self._session.info.source))

    def play_again(self) -> None:
        self._go_again(what_play_again_gives(self._session.game.setup, self._session.info.source))

    def reset_field(self) -> None:
        """The same mines, covered again, as a new game."""
        record = self._session.record()
        if record.moves:
            self.launch(record.as_seen().as_new_game(), restart=True)
        else:
            self.return_to_game()

    def take_back(self) -> None:
        """Undo the move that dug a mine, if one did, and play on as an assisted game. The loss stays counted."""
        session = self._session
        if session.game.loss is Loss.MINE:
            record, cell = session.record().as_seen(), session.cursor.cell
            self.launch(replace(record.without_fatal_move(), endings=record.endings + 1), session.flag_mode)
            session.point_at(cell)

    def set_relax_clears(self, on: bool) -> None:
        """Switch Clear the Obvious in Relax. That sets no times, so the game in play can follow at once."""
        self._settings.change(relax_clears=on)
        session = self._session
        if session.game.setup.relaxed and not session.game.over and self._autosave.is_current:
            record = replace(session.record(), setup=replace(session.game.setup, clears_obvious=on))
            self._replace(ResumedGame(record, record.replay(), session.flag_mode), self._autosave.key)

    def undo_restart(self) -> None:
        """Bring back the game that was last restarted."""
        if left := self._restarts.bring_back():
            self._replace(*left)
            self.return_to_game()
        else:
            self._host.warn(Message("game-gone"))

    def return_to_game(self) -> None:
        self.enter_game() if self._screens.current is Screen.GAME else self._screens.open(Screen.GAME)

    def enter_game(self) -> None:
        """Own the session's game, as it now stands if another tab or a backup has changed it."""
        if not self._follow_stored_game():
            self._host.warn(Message("game-gone"))
        if not self._session.game.over:
            self._autosave.claim()
        self._session.pause(False)
        self._session.make_field_ahead()
        self.entered.emit()
        self._session.clear_obvious()  # A pause or a closed tab may have broken it off.

    def continue_game(self, key: str | None = None) -> None:
        """Go on with an unfinished game, or else the latest one, on the game screen."""
        if self._resume(key) if key else self.resume_latest():
            self._restarts.forget()
            self.return_to_game()
        else:
            self._host.warn(Message("game-gone"))

    def resume_latest(self) -> bool:
        """Load this tab's own game as it was last saved, or else the newest unfinished one. False if there is none."""
        return self._resume(self._autosave.key) or any(map(self._resume, self._saved_games.newest_first()))

    def discard(self, keys: Iterable[str]) -> None:
        """Give up unfinished games. The session's may be among them."""
        self._autosave.let_go()
        for key in keys:
            self._restarts.give_up(key)
        self.reload_game()

    def reload_game(self) -> None:
        """Take up the session's game as it is now stored. If it has ended, leave its screens."""
        if not self._follow_stored_game():
            if self._screens.current in (Screen.GAME, Screen.PAUSE):
                self._screens.open(Screen.MENU)
            self._screens.forget(Screen.GAME)
            self._screens.forget(Screen.PAUSE)
        if self._screens.current is Screen.GAME:
            self.enter_game()

    def _as_played(self, setup: Setup, doubled: bool) -> Setup:
        settings = self._settings.current
        if setup.relaxed:
            return replace(setup, no_guess=True, clears_obvious=settings.relax_clears)
        no_guess = settings.no_guess or setup.needs_fair_field
        return replace(self.with_limit(setup, doubled), no_guess=no_guess)

    def _go_again(self, again: Again) -> None:
        match again:
            case Again.FRESH_FIELD:
                self.launch_fresh(self._session.game.setup, restart=True)
            case Again.SAME_FIELD:
                self.reset_field()
            case Again.NEXT_PUZZLE:
                self.next_puzzle_wanted.emit()

    def _resume(self, key: str) -> bool:
        if key == self._autosave.key:
            self._autosave.let_go()
        resumed = self._saved_games.resume(key)
        if resumed:
            self._replace(resumed, key)
        return resumed is not None

    def _follow_stored_game(self) -> bool:
        """Load the session's game again if it has changed elsewhere. If it is gone, load a blank one and give False."""
        if self._session.game.over or self._autosave.is_current or self._resume(self._autosave.key):
            return True
        record = Record(self._settings.current.last_setup)
        self._replace(ResumedGame(record, record.replay(), flag_mode=False))
        return False

    def _mark_if_late(self) -> None:
        """An attempt at a daily that begins after its day must not mend a streak."""
        if "" < self._session.info.source.day < self._host.today().isoformat():
            self._session.change_source(kind=SourceKind.LATE_DAILY)

    def _replace(self, resumed: ResumedGame, key: str | None = None) -> None:
        record, game, flag_mode = resumed
        self.preparation.cancel()
        self._autosave.close()
        self._session.load(record, game, flag_mode)
        self._autosave.open(key)
        if not (record.id and record.moves):
            self._mark_if_late()
