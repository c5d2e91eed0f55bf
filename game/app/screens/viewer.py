"""What the replay, analysis and lesson screens are to show. Their pages may not exist yet when it is chosen."""

from typing import TYPE_CHECKING

from game.app.navigation import Screen, ScreenStack
from game.app.signal import Signal
from game.engine.position import Position
from game.engine.record import Record

if TYPE_CHECKING:
    from game.formats.interchange.uncounted import UncountedPosition
    from game.formats.recordings.recording import Recording


class Viewer:
    record: Record
    recording: "Recording | None"
    """Where the record came from, if it is another client's replay."""
    position: "Position | UncountedPosition"

    def __init__(self, screens: ScreenStack) -> None:
        self._screens = screens
        self.replaced: Signal[[]] = Signal()
        """Something else is to show on the screen that is open already."""
        self._lesson: tuple[str, str] | None = None

    def watch(self, record: Record, recording: "Recording | None" = None) -> None:
        self.record, self.recording = record, recording
        self._screens.forget(Screen.REPLAY)  # A game that was taken over from one replay stays behind the next.
        self._open(Screen.REPLAY)

    def analyse(self, position: "Position | UncountedPosition") -> None:
        self.position = position
        self._open(Screen.ANALYSIS)

    def teach(self, activity: str, technique: str) -> None:
        """Both go by their names, so that nothing of Learn is loaded before it opens."""
        self._lesson = activity, technique
        self._screens.forget(Screen.LESSON)
        self._screens.open(Screen.LESSON)

    def take_lesson(self) -> tuple[str, str] | None:
        """What was last asked for, once."""
        lesson, self._lesson = self._lesson, None
        return lesson

    def _open(self, screen: Screen) -> None:
        self.replaced.emit() if self._screens.current is screen else self._screens.open(screen)
