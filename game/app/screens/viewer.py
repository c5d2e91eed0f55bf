"""What the replay, analysis and lesson screens are to show. Their pages may not exist yet when it is chosen."""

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
        self._lesson: tuple[str, str] | None = None

    def watch(self, record: Record) -> None:
        self.record = record
        self._screens.forget(Screen.REPLAY)  # A game that was taken over from one replay stays behind the next.
        self._screens.open(Screen.REPLAY)

    def analyse(self, position: Position) -> None:
        self.position = position
        if self._screens.current is Screen.ANALYSIS:
            self.position_changed.emit(position)
        self._screens.open(Screen.ANALYSIS)

    def teach(self, activity: str, technique: str) -> None:
        """Both go by their names, so that nothing of Learn is loaded before it opens."""
        self._lesson = activity, technique
        self._screens.forget(Screen.LESSON)
        self._screens.open(Screen.LESSON)

    def take_lesson(self) -> tuple[str, str] | None:
        """What was last asked for, once."""
        lesson, self._lesson = self._lesson, None
        return lesson
