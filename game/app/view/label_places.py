"""Where to write the count of a group of cells. Lengths are in cell widths, as seen on screen."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from game.engine.marks import Mark
from game.engine.tilings.tiling import Point

Rectangle = tuple[Point, Point]
"""Its centre and its size."""
_SIGN = (0.8, 0.8)
_MOST_CELLS = 8
_SIDE_BY_SIDE = 1.1


def place_label(
    size: Point, cells: Sequence[Point], avoid: Sequence[Rectangle], others: Sequence[Point], extent: Point
) -> Point:
    """On the group's own cells if they have room, and else just beside them.

    It keeps off what is to be avoided, stays on the field, and would rather not lie on the cells of other groups.
    """
    middle = (sum(x for x, _ in cells) / len(cells), sum(y for _, y in cells) / len(cells))
    cells = sorted(cells, key=lambda cell: dist(cell, middle))[:_MOST_CELLS]
    between = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in combinations(cells, 2) if dist(a, b) < _SIDE_BY_SIDE]
    right, down = 0.36 + size[0] / 2, 0.36 + size[1] / 2
    steps = ((0, 0), (0, -down), (0, down), (-right, 0), (right, 0))
    places = [
        (_inside(x + dx, size[0], extent[0]), _inside(y + dy, size[1], extent[1]))
        for x, y in [*cells, *between]
        for dx, dy in steps
    ]
    avoid = [box for box in avoid if dist(box[0], middle) < 6]
    others = [cell for cell in others if dist(cell, middle) < 6]

    def cost(place: Point) -> float:
        label = place, size
        hidden = sum(_overlap(label, box) for box in avoid)
        own, foreign = (sum(_overlap(label, (cell, (1, 1))) for cell in some) for some in (cells, others))
        return 30 * hidden + 3 * foreign - 2 * own + 0.1 * dist(place, middle)

    return min(places, key=cost)


def lie_together(mark: Mark) -> bool:
    """Whether its cells make one patch, joined along their sides."""
    centres = [*map(mark.grid.centre, mark.cells)]
    patch = centres[:1]
    for centre in patch:
        patch += [other for other in centres if other not in patch and dist(centre, other) < _SIDE_BY_SIDE]
    return len(patch) == len(centres)


def sign_at(centre: Point) -> Rectangle:
    """What a number or a badge takes of its cell."""
    return centre, _SIGN


def _inside(at: float, size: float, extent: float) -> float:
    return max(size / 2, min(at, extent - size / 2))


def _overlap(one: Rectangle, other: Rectangle) -> float:
    area = 1.0
    for at, size, other_at, other_size in zip(one[0], one[1], other[0], other[1], strict=True):
        area *= max(0, min(at + size / 2, other_at + other_size / 2) - max(at - size / 2, other_at - other_size / 2))
    return area
