"""Which screen is showing, and the way back from it."""

from enum import StrEnum

from game.app.signal import Signal
from game.engine.message import Message


class Screen(StrEnum):
    MENU = "menu"
    START = "start"
    GAME = "game"
    PAUSE = "pause"
    CONTROLS = "controls"
    HELP = "help"
    SETTINGS = "settings"
    CREDITS = "credits"
    UNFINISHED = "unfinished"
    DAILY = "daily"
    RECORDS = "records"
    HISTORY = "history"
    TRENDS = "trends"
    REPLAY = "replay"
    RACE = "race"
    FILES = "files"
    ANALYSIS = "analysis"
    LEARN = "learn"
    LESSON = "lesson"
    PUZZLES = "puzzles"
    MAKER = "maker"
    SHELF = "shelf"


class ScreenStack:
    def __init__(self) -> None:
        self.stack = [Screen.MENU]
        self.changed: Signal[[Screen]] = Signal()
        self.reopened: Signal[[]] = Signal()
        """Something else is to show on the screen that is open already."""

    @property
    def current(self) -> Screen:
        return self.stack[-1]

    @property
    def way_back(self) -> Message:
        """What to call the button that leaves this screen."""
        return Message("way-back", to_menu=self.stack[:-1] == [Screen.MENU])

    @property
    def over_game(self) -> bool:
        """The current screen was reached from a game, which is there to return to."""
        return Screen.GAME in self.stack[:-1]

    def open(self, screen: Screen) -> None:
        """Go on to a screen, or back to it if it is in the stack already, so that the way back never loops."""
        if screen is self.current:
            return
        if screen in self.stack:
            del self.stack[self.stack.index(screen) + 1 :]
        else:
            self.stack.append(screen)
        self.changed.emit(screen)

    def open_afresh(self, screen: Screen) -> None:
        """For a screen that has something new to show. The screens that were opened from it stay on the way back."""
        self.forget(screen)
        self.reopened.emit() if screen is self.current else self.open(screen)

    def forget(self, screen: Screen) -> None:
        """Leave a screen out of the way back."""
        if screen in self.stack[:-1]:
            self.stack.remove(screen)

    def back(self) -> bool:
        """False on the main menu, which has nothing behind it."""
        if len(self.stack) == 1:
            return False
        self.open(self.stack[-2])
        return True
