"""When a press changes what the next one would land on, the second half of a double press must do nothing.

A press is judged by when it was made. A busy page may handle it much later, but it was aimed at what showed then.
"""

from math import dist, inf
from typing import NamedTuple

from game.engine.tilings.tiling import Point

DOUBLE_PRESS_MS = 400
_MOUSE_REACH, _FINGER_REACH = 4, 24


class PointerPress(NamedTuple):
    point: Point
    control: object
    """What the pointer went down on. It is only ever compared."""


class DoublePressGuard:
    """For a mouse or a finger. A press is a repeat if it comes soon after the last one, and on the same spot."""

    def __init__(self) -> None:
        self._last: PointerPress | None = None
        self._since = self._until = -inf

    def repeated(self, point: Point, made_at: float, finger: bool) -> PointerPress | None:
        """The press that one at this point would repeat, if any."""
        last, reach = self._last, _FINGER_REACH if finger else _MOUSE_REACH
        return last if last and self._since <= made_at < self._until and dist(point, last.point) <= reach else None

    def begin(self, press: PointerPress) -> None:
        self._last, self._until = press, -inf

    def end(self, point: Point, made_at: float, now: float) -> None:
        """The press was let go here at one time, and has done its work by now. A drag is never half of a double."""
        if self._last and dist(point, self._last.point) <= _FINGER_REACH:
            self._since, self._until = made_at, max(made_at, now) + DOUBLE_PRESS_MS


class DoubleKeyGuard:
    """For a key or a pad's button, which acts wherever the cursor is."""

    def __init__(self) -> None:
        self._until = -inf

    def start(self, now: float) -> None:
        self._until = now + DOUBLE_PRESS_MS

    def lift(self) -> None:
        """The player has aimed afresh."""
        self._until = -inf

    def blocks(self, made_at: float) -> bool:
        return made_at < self._until
