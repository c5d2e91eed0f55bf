"""Whether a finger that lands on a slider means to move it, or to scroll the page."""

from enum import Enum, auto

from game.engine.tilings.tiling import Point

_CLEAR_PIXELS = 8


class Swipe(Enum):
    UNCLEAR = auto()
    ALONG = auto()
    ACROSS = auto()


def swipe_between(start: Point, end: Point) -> Swipe:
    """A slider lies level, so only a clearly level swipe is along it."""
    right, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if max(right, down) < _CLEAR_PIXELS:
        return Swipe.UNCLEAR
    return Swipe.ALONG if right > down else Swipe.ACROSS
