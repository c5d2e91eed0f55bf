"""Telling digits, flags and mines by their shapes, in any typeface and at any size."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import dist, hypot, sqrt
from operator import mul

from game.formats.screenshots.edges import spread

Shape = tuple[float, ...]
"""A small grey picture of a glyph, centred and scaled to fill it. `dist` tells how unlike two of them are."""

FLAG, MINE, QUESTION = "F", "*", "?"
_COLUMNS, _ROWS = 8, 10
_BLUR = 1.4
_REACH = 2
"""A shape covers this many standard deviations of the ink, to each side of its centre."""

# Each drawing is the strokes of a pen. A pair of digits is a point, across and then down, in a box from 00 to 68.
_DRAWINGS = {
    "1": ("30 38", "12 40 48", "11 30 38, 08 68", "12 30 38, 18 58"),
    "2": ("01 20 40 61 63 07 08 68", "01 10 50 61 62 53 16 07 08 68", "00 60 64 04 08 68"),
    "3": ("01 20 40 61 62 44 24, 44 65 67 48 28 07", "00 50 61 63 54 24, 54 65 67 58 08", "00 60 33 54 66 48 28 07"),
    "4": (
        "58 50 40 05 06 66",
        "48 40 05 06 66",
        "20 04 64, 50 58",
        "20 06 66, 53 58",
        "00 04 64, 60 68",
        "40 48, 50 58, 40 05 65, 38 68",
    ),
    "5": ("60 10 04 23 43 65 66 48 28 07", "60 00 04 54 65 67 58 08", "60 00 03 43 64 67 48 08"),
    "6": ("50 30 11 03 06 28 48 66 65 43 23 05", "50 10 01 07 18 58 67 65 54 04", "40 05 07 28 48 67 65 43 23"),
    "7": ("00 60 28", "00 60 62 36 38"),
    "8": ("20 40 61 62 44 24 02 01 20, 24 06 07 28 48 67 66 44", "10 50 61 63 54 14 03 01 10, 14 05 07 18 58 67 65 54"),
    FLAG: (
        "40 48, 40 00 03 43, 01 41, 02 42, 28 68",
        "60 68, 60 02 64, 22 62, 41 43",
        "00 08, 00 62 04, 02 42, 11 13",
        "10 18, 10 62 14, 12 42, 08 38",
        "00 08, 00 61 64 04, 02 62",
    ),
    MINE: ("30 38, 04 64, 11 57, 51 17, 22 42 46 26 22",),
    QUESTION: ("01 20 40 61 62 34 35, 38 38",),
}
_PEN_WIDTHS = (1, 1.7, 2.5)


def shape_of(columns: Sequence[Sequence[int]]) -> tuple[Shape, float]:
    """The shape of some ink, and about how high it is."""
    rows = list(zip(*columns, strict=True))
    (x, across), (y, down) = _moments([*map(sum, columns)]), _moments([*map(sum, rows)])
    # A bare stroke for a 1 is not stretched into a block.
    narrow = _resampled(rows, x, max(across, down / 2), _COLUMNS)
    values = [value for row in _resampled(narrow, y, down, _ROWS) for value in row]
    mean = sum(values) / len(values)
    values = [value - mean for value in values]
    length = hypot(*values) or 1
    return tuple([value / length for value in values]), 3.3 * down


def unlikeness(shape: Shape) -> dict[str, float]:
    """For each symbol, how far the shape is from the nearest way of drawing it, from 0 to 2."""
    return {symbol: min([dist(shape, other) for other in shapes]) for symbol, shapes in _known_shapes().items()}


def _moments(weights: Sequence[int]) -> tuple[float, float]:
    """The centre and the standard deviation."""
    total, places = sum(weights) or 1, range(len(weights))
    centre = sum(map(mul, weights, places)) / total
    return centre, sqrt(max(0.5, sum(map(mul, weights, map(mul, places, places))) / total - centre**2))


def _resampled(lines: Sequence[Sequence[float]], centre: float, deviation: float, count: int) -> list[list[float]]:
    """Each line becomes `count` values. They are blurred a little, which makes typefaces more alike."""
    step = 2 * deviation * _REACH / count
    places, blur = spread(centre - deviation * _REACH, centre + deviation * _REACH, count), max(1, step * _BLUR)
    weights = [[max(0, blur - abs(at - place)) for at in range(len(lines[0]))] for place in places]
    return [[sum(map(mul, line, some)) for line in lines] for some in weights]


@cache
def _known_shapes() -> dict[str, list[Shape]]:
    return {
        symbol: [shape for drawing in drawings for shape in _drawn(drawing)] for symbol, drawings in _DRAWINGS.items()
    }


def _drawn(drawing: str) -> list[Shape]:
    """With a thin pen, a middling one and a thick one."""
    dots = [
        (x + (next_x - x) * step / 8, y + (next_y - y) * step / 8)
        for stroke in drawing.split(",")
        for (x, y), (next_x, next_y) in pairwise(divmod(int(point), 10) for point in stroke.split())
        for step in range(9)
    ]
    gaps = [[min(map(dist, dots, [(x / 1.5, y / 1.5)] * len(dots))) for y in range(-3, 16)] for x in range(-3, 13)]
    return [
        shape_of([[int(99 * min(1, max(0, width / 2 + 0.5 - gap))) for gap in column] for column in gaps])[0]
        for width in _PEN_WIDTHS
    ]
