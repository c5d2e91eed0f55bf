"""All that the mouse did, in the same terms for every format."""

from array import array
from collections.abc import Sequence
from enum import IntEnum
from typing import overload

from game.engine.record import PointerPlace


class MouseEvent(IntEnum):
    """Numbered as EVF numbers them, and as RMV does up to the middle button."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8
    """A flag from before the start, whose clicks were not recorded."""
    BOTH_DOWN = 9
    LEFT_CHANGE = 10
    """The button goes down if it is up, and up if it is down."""
    RIGHT_CHANGE = 11
    MIDDLE_CHANGE = 12
    SHIFT_LEFT_DOWN = 13
    """Only AVF has it."""


class MouseLog:
    """Kept in arrays, since a file can hold a million events, which as tuples would take 200 MB."""

    def __init__(self, cell_pixels: int) -> None:
        self.cell_pixels = cell_pixels
        self.events = bytearray()
        self.times = array("q")
        self.xs = array("i")
        self.ys = array("i")
        self.opened: dict[int, int] = {}
        """If the file says so: for each cell that opened, the index of the event that opened it."""
        self._latest = 0

    def add(self, event: int, at: int, x: int, y: int) -> None:
        """The place is in pixels from the field's top left corner. A time before the last one is raised to it."""
        if at > self._latest:
            self._latest = at
        self.events.append(event)
        self.times.append(self._latest)
        self.xs.append(x)
        self.ys.append(y)

    def note_opened(self, cell: int) -> None:
        self.opened.setdefault(cell, len(self.events) - 1)


class PointerPath(Sequence[PointerPlace]):
    """A log as the path of a record."""

    def __init__(self, log: MouseLog, clock_start: int) -> None:
        self._log = log
        self._clock_start = clock_start

    def __len__(self) -> int:
        return len(self._log.times)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    @overload
    def __getitem__(self, index: int) -> PointerPlace: ...

    @overload
    def __getitem__(self, index: slice) -> list[PointerPlace]: ...

    def __getitem__(self, index: int | slice) -> PointerPlace | list[PointerPlace]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        log = self._log
        at = max(0, log.times[index] - self._clock_start)
        return at, log.xs[index] / log.cell_pixels, log.ys[index] / log.cell_pixels
