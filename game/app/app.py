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
        """The device in hand, Flag Mode or a binding changed."""

        self.preferences.changed.connect(self.controls_changed.emit)
        self.screens.changed.connect(self._follow_screen)
        self.table.dealt.connect(self._begin_by_digging)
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

    def use(self, device: Device) -> None:
        # A pad has no control for Flag Mode, and could not dig again if it were left on.
        flag_mode = self.hand.flag_mode and device is not Device.GAMEPAD
        if (device, flag_mode) != (self.device, self.hand.flag_mode):
            self.device, self.hand.flag_mode = device, flag_mode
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
            self.dealer.new_field()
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
                self.dealer.new_field()
            case Command.HINT:
                self.coach.press_on()
            case Command.ODDS:
                self.coach.toggle_odds()
            case Command.FLAG_MODE:
                self.hand.flag_mode = not self.hand.flag_mode
                self.controls_changed.emit()
            case _:
                return False
        return True

    def _begin_by_digging(self) -> None:
        """In Flag Mode a hold digs, so it must not linger, forgotten, from the last game."""
        if self.hand.flag_mode and not self.table.game.history:
            self.hand.flag_mode = False
            self.controls_changed.emit()

    def _follow_screen(self) -> None:
        self.rebinding.cancel()
        self.table.pause(self.screens.current is not Screen.GAME)
