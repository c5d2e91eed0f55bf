"""Which screen is showing, and the way back from it."""

from enum import StrEnum

from game.app.signal import Signal


class Screen(StrEnum):
    MENU = "menu"
    START = "start"
    GAME = "game"
    PAUSE = "pause"
    CONTROLS = "controls"
    HELP = "help"
    SETTINGS = "settings"
    CREDITS = "credits"
    SHELF = "shelf"
    DAILY = "daily"
    RECORDS = "records"
    REPLAY = "replay"
    FILES = "files"
    ANALYSIS = "analysis"


class Screens:
    def __init__(self) -> None:
        self.trail = [Screen.MENU]
        self.changed: Signal[[]] = Signal()

    @property
    def current(self) -> Screen:
        return self.trail[-1]

    @property
    def way_back(self) -> str:
        """What to call the button that leaves this screen."""
        return "Back to Main Menu" if self.trail[:-1] == [Screen.MENU] else "Back"

    @property
    def over_game(self) -> bool:
        """The current screen was reached from a game, which is there to return to."""
        return Screen.GAME in self.trail[:-1]

    def open(self, screen: Screen) -> None:
        """Go on to a screen, or back to it if it is on the trail already, so that the trail never loops."""
        if screen is self.current:
            return
        if screen in self.trail:
            del self.trail[self.trail.index(screen) + 1 :]
        else:
            self.trail.append(screen)
        self.changed.emit()

    def forget(self, screen: Screen) -> None:
        """Leave a screen out of the way back."""
        if screen in self.trail[:-1]:
            self.trail.remove(screen)

    def back(self) -> bool:
        """False on the main menu, which has nothing behind it."""
        if len(self.trail) == 1:
            return False
        self.open(self.trail[-2])
        return True
