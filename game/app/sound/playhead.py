"""Feeds the score to the audio clock a little ahead of time, so that a busy page does not make it stumble."""

from collections.abc import Iterator

from game.app.sound.music import Bar
from game.app.sound.notes import Note

LOOKAHEAD = 3.0
"""Seconds of music that are in the audio thread's hands."""
_LEAD_IN = 0.1


class Playhead:
    def __init__(self, bars: Iterator[Bar]) -> None:
        self._notes = _end_to_end(bars)
        self._next = next(self._notes)
        self._origin: float | None = None

    def due(self, now: float) -> list[Note]:
        """The notes to schedule at `now`, timed on the same clock. After a gap the music goes on where it left off."""
        if self._origin is None or self._origin + self._next.at < now:
            self._origin = now + _LEAD_IN - self._next.at
        notes = []
        while (at := self._origin + self._next.at) < now + LOOKAHEAD:
            notes.append(self._next._replace(at=at))
            self._next = next(self._notes)
        return notes


def _end_to_end(bars: Iterator[Bar]) -> Iterator[Note]:
    start = 0.0
    for bar in bars:
        yield from (note._replace(at=start + note.at) for note in bar.notes)
        start += bar.seconds
