"""The parts of the game, joined up. Everything here runs without a browser."""

from game.app.coach.coach import Coach
from game.app.host import Host
from game.app.input.commands import Command, Device
from game.app.input.rebinding import Rebinding
from game.app.play.launcher import GameLauncher
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.app.records.record_book import RecordBook
from game.app.screens.navigation import Screen, ScreenStack
from game.app.screens.viewer import Viewer
from game.app.settings import Settings, SettingsStore
from game.app.signal import Signal
from game.app.storage.autosave import Autosave
from game.app.storage.saved_games import SavedGames
from game.app.storage.versioned_store import VersionedStore
from game.engine.record import Record


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.storage = VersionedStore(host.store, host.warn)
        self.settings_store = SettingsStore(self.storage)
        self.record_book = RecordBook(self.storage, host.new_id)
        self.screens = ScreenStack()
        self.viewer = Viewer(self.screens)
        self.session = GameSession(host, Record(self.settings.last_setup))
        self.move_maker = MoveMaker(self.session, self.settings_store)
        self.rebinding = Rebinding(self.settings_store)
        self.autosave = Autosave(host, self.session, SavedGames(self.storage, host.new_id), self.record_book)
        self.launcher = GameLauncher(host, self.session, self.screens, self.settings_store)
        self.coach = Coach(host, self.session)
        self.device = Device.MOUSE
        self.controls_changed: Signal[[]] = Signal()
        """The device in hand or a binding changed."""
        self.game_pushed_aside: Signal[[str]] = Signal()
        """A new field has put the game with this id among the unfinished ones."""

        self.settings_store.changed.connect(self.controls_changed.emit)
        self.screens.changed.connect(self._follow_screen)
        self._follow_screen()
        self.autosave.resume_latest()

    @property
    def settings(self) -> Settings:
        return self.settings_store.settings

    def continue_game(self, game_id: str | None = None) -> None:
        """Go on with a shelved game, or else the latest one."""
        if self.autosave.resume(game_id) if game_id else self.autosave.resume_latest():
            self.screens.open(Screen.GAME)
        else:
            self.host.warn("That game is no longer unfinished: another tab has played it to the end.")

    def new_field(self) -> None:
        self.launcher.new_field()
        if self.autosave.pushed_aside:
            self.game_pushed_aside.emit(self.autosave.pushed_aside)

    def use(self, device: Device) -> None:
        """The player has pressed something on this device."""
        if device is Device.GAMEPAD:
            self.session.set_flag_mode(False)  # A pad has no control for it, and could not dig again.
        self.show_controls_of(device)

    def show_controls_of(self, device: Device) -> None:
        if device is not self.device:
            self.device = device
            self.controls_changed.emit()

    def interrupt(self) -> None:
        """The page was hidden or the controller unplugged: stop the clock and save."""
        if self.session.clock.running:
            self.screens.open(Screen.PAUSE)
        self.autosave.flush()

    def tick(self) -> None:
        self.session.tick()
        self.autosave.save_clock()

    def obey(self, command: Command) -> bool:
        """Carry out a command that is not aimed at a board. False if it means nothing on this screen."""
        screen = self.screens.current
        if command is Command.MUTE:
            self.settings_store.change(muted=not self.settings.muted)
            return True
        if screen is Screen.GAME:
            return self._obey_in_game(command)
        if command is Command.BACK or (command is Command.PAUSE and screen is Screen.PAUSE):
            return self.screens.back()
        if command is Command.NEW_FIELD and screen is Screen.PAUSE:
            self.new_field()
            return True
        return False

    def _obey_in_game(self, command: Command) -> bool:
        match command:
            case Command.BACK if self.session.generation.busy or self.session.generation.failed:
                self.session.generation.cancel()
            case Command.BACK if self.coach.advice:
                self.coach.dismiss()
            case Command.PAUSE | Command.BACK:
                self.screens.open(Screen.PAUSE)
            case Command.NEW_FIELD:
                self.new_field()
            case Command.HINT:
                self.coach.press_on()
            case Command.ODDS:
                self.coach.toggle_odds()
            case Command.FLAG_MODE:
                self.session.set_flag_mode(not self.session.flag_mode)
            case _:
                return False
        return True

    def _follow_screen(self) -> None:
        self.rebinding.cancel()
        self.session.pause(self.screens.current is not Screen.GAME)
