"""The parts of the game, joined up. Everything here runs without a browser."""

from game.app.coach.coach import Coach
from game.app.dealer import Dealer
from game.app.hand import Hand
from game.app.host import Host
from game.app.input.commands import Command, Device
from game.app.input.rebinding import Rebinding
from game.app.keeper import Keeper
from game.app.records.ledger import Ledger
from game.app.screens import Screen, Screens
from game.app.settings import Preferences, Settings
from game.app.signal import Signal
from game.app.storage.shelf import Shelf
from game.app.storage.vault import Vault
from game.app.table import Table
from game.app.viewing import Viewing
from game.engine.record import Record


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.vault = Vault(host.store, host.warn)
        self.preferences = Preferences(self.vault)
        self.ledger = Ledger(self.vault, host.new_id)
        self.screens = Screens()
        self.viewing = Viewing(self.screens)
        self.table = Table(host, Record(self.settings.last_setup))
        self.hand = Hand(self.table, self.preferences)
        self.rebinding = Rebinding(self.preferences)
        self.keeper = Keeper(host, self.table, Shelf(self.vault, host.new_id), self.ledger)
        self.dealer = Dealer(host, self.table, self.screens, self.preferences)
        self.coach = Coach(host, self.table)
        self.device = Device.MOUSE
        self.controls_changed: Signal[[]] = Signal()
        """The device in hand or a binding changed."""
        self.game_pushed_aside: Signal[[str]] = Signal()
        """A new field has put the game with this id among the unfinished ones."""

        self.preferences.changed.connect(self.controls_changed.emit)
        self.screens.changed.connect(self._follow_screen)
        self._follow_screen()
        self.keeper.resume_latest()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def continue_game(self, game_id: str | None = None) -> None:
        """Go on with a shelved game, or else the latest one."""
        if self.keeper.resume(game_id) if game_id else self.keeper.resume_latest():
            self.screens.open(Screen.GAME)
        else:
            self.host.warn("That game is no longer unfinished: another tab has played it to the end.")

    def new_field(self) -> None:
        self.dealer.new_field()
        if self.keeper.pushed_aside:
            self.game_pushed_aside.emit(self.keeper.pushed_aside)

    def use(self, device: Device) -> None:
        """The player has pressed something on this device."""
        if device is Device.GAMEPAD:
            self.table.set_flag_mode(False)  # A pad has no control for it, and could not dig again.
        self.show_controls_of(device)

    def show_controls_of(self, device: Device) -> None:
        if device is not self.device:
            self.device = device
            self.controls_changed.emit()

    def interrupt(self) -> None:
        """The page was hidden or the controller unplugged: stop the clock and save."""
        if self.table.clock.running:
            self.screens.open(Screen.PAUSE)
        self.keeper.flush()

    def tick(self) -> None:
        self.table.tick()
        self.keeper.save_clock()

    def obey(self, command: Command) -> bool:
        """Carry out a command that is not aimed at a board. False if it means nothing on this screen."""
        screen = self.screens.current
        if command is Command.MUTE:
            self.preferences.change(muted=not self.settings.muted)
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
            case Command.BACK if self.table.laying.busy or self.table.laying.failed:
                self.table.laying.cancel()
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
                self.table.set_flag_mode(not self.table.flag_mode)
            case _:
                return False
        return True

    def _follow_screen(self) -> None:
        self.rebinding.cancel()
        self.table.pause(self.screens.current is not Screen.GAME)
