"""What the player's hand did besides its moves: where the mouse went, and the clicks that changed nothing."""

from math import dist

from game.app.play.clock import Clock
from game.engine.moves import Action, Move
from game.engine.record import MOST_IDLE_CLICKS, PointerPlace, Record
from game.engine.tilings.tiling import Point
from game.formats.stored.paths import rounded

MOST_PLACES = 1500
_FIRST_INTERVAL_MS = 50
_LEAST_DISTANCE = 0.25
"""In cell widths."""


class Trace:
    """It records only while the clock runs. A path that grows too long loses every second place."""

    def __init__(self, clock: Clock, record: Record) -> None:
        self._clock, self._extent = clock, record.setup.grid.extent
        self.idle_clicks = record.idle_clicks
        self.path: tuple[PointerPlace, ...] = tuple(record.path)
        self._interval, self._due = _FIRST_INTERVAL_MS, 0

    @property
    def wants_place(self) -> bool:
        """A mouse reports far more often than a replay needs, and finding its place on the field takes time."""
        return self._clock.running and self._clock.elapsed() >= self._due

    def note_place(self, point: Point) -> None:
        """The mouse is here, in cell widths. How far it strays from the field is of no interest."""
        if not self._clock.running:
            return
        now, (across, down) = self._clock.elapsed(), self._extent
        place = rounded(now, max(-1, min(point[0], across + 1)), max(-1, min(point[1], down + 1)))
        self._due = now + self._interval
        if not self.path or dist(place[1:], self.path[-1][1:]) >= _LEAST_DISTANCE:
            if len(self.path) >= MOST_PLACES:
                self.path, self._interval = self.path[::2], self._interval * 2
            self.path += (place,)

    def note_idle_click(self, action: Action, cell: int) -> None:
        if self._clock.running and len(self.idle_clicks) < MOST_IDLE_CLICKS:
            self.idle_clicks += (Move(action, cell, self._clock.elapsed()),)
