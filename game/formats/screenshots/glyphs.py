"""Telling digits, flags and mines by their shapes, in any typeface and at any size."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, repeat
from math import dist, hypot, sqrt
from operator import mul

from game.engine.work import Work
from game.formats.screenshots.edges import spread

Shape = tuple[float, ...]
"""A small grey picture of a glyph, centred and scaled to fill it. `dist` tells how unlike two of them are."""

FLAG, MINE, QUESTION = "F", "*", "?"
_COLUMNS, _ROWS = 8, 10
_RIVALS = 4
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


def shape_of(ink: bytes, height: int) -> tuple[Shape, float]:
    """The shape of some ink, which is given column by column, and about how high it is."""
    x, across = _moments([sum(ink[at : at + height]) for at in range(0, len(ink), height)])
    y, down = _moments([sum(ink[at::height]) for at in range(height)])
    # A bare stroke for a 1 is not stretched into a block.
    narrow = _resampled(
        [ink[at : at + height] for at in range(0, len(ink), height)], x, max(across, down / 2), _COLUMNS
    )
    small = _resampled([narrow[at::height] for at in range(height)], y, down, _ROWS)
    mean = sum(small) / len(small)
    values = [value - mean for value in small]
    length = hypot(*values) or 1
    return tuple([value / length for value in values]), 3.3 * down


def draw_known_shapes() -> Work[None]:
    """`nearest_shapes` would do this on its first call, in one long step."""
    for drawing in chain(*_DRAWINGS.values()):
        _drawn(drawing)
        yield 0.4


def nearest_shapes(shape: Shape) -> dict[str, Shape]:
    """The few symbols that are most like the shape, each as it is drawn most like it."""
    ranked = sorted((dist(shape, known), symbol, known) for symbol, known in _known_shapes())
    nearest: dict[str, Shape] = {}
    for _, symbol, known in ranked:
        if len(nearest) < _RIVALS:
            nearest.setdefault(symbol, known)
    return nearest


def _moments(weights: Sequence[int]) -> tuple[float, float]:
    """The centre and the standard deviation."""
    total, places = sum(weights) or 1, range(len(weights))
    centre = sum(map(mul, weights, places)) / total
    return centre, sqrt(max(0.5, sum(map(mul, weights, map(mul, places, places))) / total - centre**2))


def _resampled(lines: Sequence[bytes], centre: float, deviation: float, count: int) -> bytes:
    """`count` lines, each a blend of the old ones near it. The blur makes typefaces more alike."""
    # A line is one integer with two bytes for each value, so that a product and a sum blend all its values at once.
    packed = [int.from_bytes(line.decode("latin-1").encode("utf-16-be")) for line in lines]
    weights = _weights(len(lines), round(centre * 4) / 4, round(deviation * 8) / 8, count)
    return b"".join([sum(map(mul, packed, some)).to_bytes(2 * len(lines[0])) for some in weights])[::2]


@lru_cache(maxsize=1024)
def _weights(lines: int, centre: float, deviation: float, count: int) -> list[list[int]]:
    """For each new line the share of each old one, out of 256."""
    reach = deviation * _REACH
    blur = max(1, 2 * reach / count * _BLUR)
    places = spread(centre - reach, centre + reach, count)
    return [[int(max(0, blur - abs(at - place)) * 220 / blur**2) for at in range(lines)] for place in places]


@cache
def _known_shapes() -> list[tuple[str, Shape]]:
    return [(symbol, shape) for symbol, drawings in _DRAWINGS.items() for each in drawings for shape in _drawn(each)]


@cache
def _drawn(drawing: str) -> list[Shape]:
    """With a thin pen, a middling one and a thick one."""
    dots = [
        (x + (next_x - x) * step / 6, y + (next_y - y) * step / 6)
        for stroke in drawing.split(",")
        for (x, y), (next_x, next_y) in pairwise(divmod(int(point), 10) for point in stroke.split())
        for step in range(7)
    ]
    gaps = [min(map(dist, dots, repeat((x / 1.5, y / 1.5)))) for x in range(-3, 13) for y in range(-3, 16)]
    inks = (bytes(int(255 * min(1, max(0, width / 2 + 0.5 - gap))) for gap in gaps) for width in _PEN_WIDTHS)
    return [shape_of(ink, 19)[0] for ink in inks]
