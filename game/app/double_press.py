"""When a press changes what the next one would land on, the second half of a double press must do nothing."""

from math import dist, inf
from typing import Generic, NamedTuple, TypeVar

from game.engine.tilings.tiling import Point

T = TypeVar("T")

DOUBLE_PRESS_MS = 400
_MOUSE_REACH, _FINGER_REACH = 4, 24


class DoublePressGuard(Generic[T]):
    """Remembers the last press for a short time. Its user says what a press is, and which two are alike.

    It goes by when presses were made. A busy page may handle one much later, but it was aimed at what showed then.
    """

    def __init__(self, milliseconds: float = DOUBLE_PRESS_MS) -> None:
        self._milliseconds = milliseconds
        self._last: T | None = None
        self._since = self._until = -inf

    def note(self, press: T, made_at: float, done_at: float = -inf) -> None:
        """With `done_at`, the time runs from when the press had done its work."""
        self._last, self._since, self._until = press, made_at, max(made_at, done_at) + self._milliseconds

    def forget(self) -> None:
        """The player has aimed afresh."""
        self._last = None

    def just_before(self, made_at: float) -> T | None:
        """The press that one made at this time could be a repeat of."""
        return self._last if self._since <= made_at < self._until else None


class PointerPress(NamedTuple):
    point: Point
    control: object
    """What the pointer went down on. It is only ever compared."""

    def is_near(self, point: Point, finger: bool = True) -> bool:
        return dist(point, self.point) <= (_FINGER_REACH if finger else _MOUSE_REACH)
