"""What the replay and analysis screens are to show. Their pages may not exist yet when it is chosen."""

from game.app.screens.navigation import Screen, ScreenStack
from game.app.signal import Signal
from game.engine.position import Position
from game.engine.record import Record


class Viewer:
    record: Record
    position: Position

    def __init__(self, screens: ScreenStack) -> None:
        self._screens = screens
        self.position_changed: Signal[[Position]] = Signal()

    def watch(self, record: Record) -> None:
        self.record = record
        self._screens.forget(Screen.REPLAY)  # A game that was taken over from one replay stays behind the next.
        self._screens.open(Screen.REPLAY)

    def analyse(self, position: Position) -> None:
        self.position = position
        if self._screens.current is Screen.ANALYSIS:
            self.position_changed.emit(position)
        self._screens.open(Screen.ANALYSIS)
