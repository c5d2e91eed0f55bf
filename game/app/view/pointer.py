"""Where a replay shows the mouse."""

from bisect import bisect_right
from collections.abc import Sequence

from game.engine.record import PointerPlace
from game.engine.tilings.tiling import Point

_GLIDE_MS = 100


def pointer_at(path: Sequence[PointerPlace], time: int) -> Point | None:
    """A path has no places while the mouse rests, so it glides to each only just before. None before the first."""
    index = bisect_right(path, time, key=lambda place: place[0])
    if not index:
        return None
    (left_at, x, y), (due, next_x, next_y) = path[index - 1], path[min(index, len(path) - 1)]
    start = max(left_at, due - _GLIDE_MS)
    share = (time - start) / (due - start) if start < time < due else 0
    return x + (next_x - x) * share, y + (next_y - y) * share
