"""What each cell looks like: the colour and relief of its tile, and whatever is drawn on it."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain, compress, pairwise
from operator import itemgetter, mul
from typing import NamedTuple

from game.engine.work import Work
from game.formats.screenshots.edges import spread
from game.formats.screenshots.glyphs import Shape, shape_of
from game.formats.screenshots.pixels import Pixels

_SIDE = 24
"""A cell is sampled at this many points each way, whatever its size."""
_AREA = _SIDE**2
_LARGE_CELL = 32
_LEAST_INK = 24
"""How far from its tile's colour a glyph must be, out of 255."""
_CHANNEL_SHARES = (0.3, 0.5, 0.2)
_FROM_MIDDLE = [abs(at) for at in spread(-_SIDE / 2, _SIDE / 2, _SIDE)]
_WITHOUT_CORNERS = int.from_bytes(bytes(255 * (x + y < 16) for x in _FROM_MIDDLE for y in _FROM_MIDDLE))

Colour = tuple[float, ...]


class Glyph(NamedTuple):
    shape: Shape
    colour: Colour
    """Of its upper half, where a flag has its cloth."""
    height: float
    """As a share of the cell's."""
    contrast: int


class CellLook(NamedTuple):
    tile: Colour
    """Its brightness, redness and blueness, how far its rim is lit from the top left, and how light the rim is."""
    glyph: Glyph | None


def cell_looks(pixels: Pixels, xs: list[float], ys: list[float]) -> Work[list[CellLook]]:
    """Of the cells between these sides, row by row."""
    width, height, rgba = pixels
    columns, rows = _samples(xs, width), len(ys) - 1
    first, length = 4 * columns[0][0], 4 * (columns[1][-1] + 1 - columns[0][0])
    lefts, rights = ([4 * x - first for x in places] for places in columns)
    # The first line of every row comes first, then the second, and so on. So one stepped slice gives a whole cell.
    upper, lower = (
        b"".join(
            [rgba[(at := 4 * width * y + first) : at + length] for line in range(_SIDE) for y in lines[line::_SIDE]]
        )
        for lines in _samples(ys, height)
    )
    # A small cell needs all four pixels around each point. In a large one, two on a diagonal will do.
    corners = [(upper, lefts), (lower, rights), (upper, rights), (lower, lefts)]
    corners = corners if xs[1] - xs[0] < _LARGE_CELL else corners[:2]
    looks: list[list[CellLook]] = [[] for _ in range(rows)]
    for start in range(0, len(lefts), _SIDE):
        samples = [
            b"".join([lines[at + channel :: length] for channel in range(3) for at in places[start : start + _SIDE]])
            for lines, places in corners
        ]
        for row in range(rows):
            looks[row].append(_look(*[sample[row::rows] for sample in samples]))
            yield 0.4 + 0.4 * start / len(lefts)
    return [*chain(*looks)]


def _samples(sides: list[float], limit: int) -> tuple[list[int], list[int]]:
    """Two pixels for each point of each cell, so that a thin stroke does not fall between the points."""
    points = [point for start, stop in pairwise(sides) for point in spread(start, stop, _SIDE)]
    apart = max(0.25, (points[1] - points[0]) / 4)
    before, after = ([min(max(int(point + way), 0), limit - 1) for point in points] for way in (-apart, apart))
    return before, after


@lru_cache(maxsize=64)
def _look(*samples: bytes) -> CellLook:
    """Each sample holds the cell's red, green and blue planes, column by column."""
    share = _ramp(1 / len(samples))
    mean = sum([int.from_bytes(sample.translate(share)) for sample in samples]).to_bytes(3 * _AREA)
    planes = [mean[:_AREA], mean[_AREA:-_AREA], mean[-_AREA:]]
    face = [_median(b"".join(_sides(3, 3)(plane) + _sides(4, 4)(plane))) for plane in planes]
    relief = rim = 0.0
    for inset in range(3):
        left, top, right, bottom = _sides(inset, 4)(planes[1])
        lit, shaded = sum(left + top) / len(left) / 2, sum(right + bottom) / len(left) / 2
        relief += (lit - shaded) / 5
        rim += ((lit + shaded) / 2 - face[1]) / 4
    ink = sum(
        int.from_bytes(plane.translate(_distances(value, share)))
        for plane, value, share in zip(planes, face, _CHANNEL_SHARES, strict=True)
    )
    # JPEG keeps brightness better than colour, and smears a digit's colour over its tile.
    light = sum(map(mul, face, _CHANNEL_SHARES))
    tile = 1.7 * light, (face[0] - light) / 2, (face[2] - light) / 2, relief, rim
    return CellLook(tile, _glyph(ink.to_bytes(_AREA), planes))


@cache
def _sides(inset: int, corner: int) -> Callable[[bytes], tuple[bytes, ...]]:
    """Gets the left, top, right and bottom of a square that lies `inset` points inside a cell, less its corners."""
    far = _SIDE - 1 - inset
    left, right = (slice(x * _SIDE + corner, (x + 1) * _SIDE - corner) for x in (inset, far))
    top, bottom = (slice(corner * _SIDE + y, -corner * _SIDE, _SIDE) for y in (inset, far))
    return itemgetter(left, top, right, bottom)


def _median(values: bytes) -> int:
    return sorted(values)[len(values) // 2]


@cache
def _ramp(share: float) -> bytes:
    return bytes(int(distance * share) for distance in range(256))


def _distances(value: int, share: float) -> bytes:
    ramp = _ramp(share)
    return ramp[value:0:-1] + ramp[: 256 - value]


@cache
def _levels(peak: int) -> bytes:
    """Faint ink is the noise of JPEG, or the tile's shading. Strong ink is all alike, whatever its colour."""
    low, high = peak * 3 // 10, peak * 8 // 10
    return bytes((min(max(value, low), high) - low) * 255 // (high - low) for value in range(256))


def _glyph(ink: bytes, planes: list[bytes]) -> Glyph | None:
    """`ink` is how far each point is from the tile's colour."""
    if max(centre := _centre(ink)) < _LEAST_INK:
        return None
    amounts = sorted(centre)
    peak, contrast = amounts[-8], amounts[-8] - amounts[8]
    if contrast < _LEAST_INK:
        return None
    levelled = ink.translate(_levels(peak))
    insets = [_sides(inset, 2)(levelled) for inset in range(5)]
    levelled = (int.from_bytes(levelled) & _WITHOUT_CORNERS).to_bytes(_AREA)
    left, top, right, bottom = (_rim_depth(lines) for lines in zip(*insets, strict=True))
    columns = _middle_part([levelled[x * _SIDE + top : (x + 1) * _SIDE - bottom] for x in range(left, _SIDE - right)])
    inner, height = b"".join(columns), _SIDE - top - bottom
    rows = _middle_part([inner[y::height] for y in range(height)])
    inner = b"".join(rows)
    shape, size = shape_of(b"".join([inner[x :: len(columns)] for x in range(len(columns))]), len(rows))
    upper = _centre(ink, _SIDE // 2)
    strong = [*map((max(upper) * 7 // 10).__le__, upper)]
    samples = [list(compress(_centre(plane, _SIDE // 2), strong)) for plane in planes]
    return Glyph(shape, tuple(sum(values) / len(values) for values in samples), size / _SIDE, contrast)


def _centre(plane: bytes, bottom: int = _SIDE - 6) -> bytes:
    return b"".join([plane[x * _SIDE + 6 : x * _SIDE + bottom] for x in range(6, _SIDE - 6)])


def _middle_part(lines: list[bytes]) -> list[bytes]:
    """Without whatever lies near either end and is parted from the rest by an empty line."""
    sums = [*map(sum, lines)]
    empty = [at for at, total in enumerate(sums) if total <= max(sums) // 40]
    first = max([at for at in empty if at < len(lines) // 3], default=0)
    return lines[first : min([at + 1 for at in empty if at > 2 * len(lines) // 3], default=None)]


def _rim_depth(lines: tuple[bytes, ...]) -> int:
    """How many of the lines at one side, from the outside in, are the tile's rim. A rim runs the whole way along."""
    return max([2, *(inset + 1 for inset, line in enumerate(lines) if line.count(0) <= 1)])
