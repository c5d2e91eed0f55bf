"""Finding the grid: evenly spaced edges anywhere in the picture are grown outwards while the cells' sides go on."""

from collections.abc import Iterator
from itertools import accumulate, count
from math import ceil, floor
from operator import mul
from typing import NamedTuple

from game.engine.work import Work
from game.formats.screenshots.edges import PRESENCE, Edges, spread

LEAST_CELL, LEAST_COUNT = 8, 4
_MOST_CELL = 260
BAND, _BAND_LINES = 48, 8
_MOST_SEEDS = 24
_ROW_SHARE = 0.3
"""A row belongs to the grid if it shows this share of the sides between its cells. Blanks may show none."""
_FRAME_SHARE = 0.13
"""A row that shows fewer is the frame, and the grid does not go on beyond it."""
_AT_LEAST = [bytes(b"01"[total >= _BAND_LINES * strength] for total in range(256)) for strength in (0.5, 1.6, 2.8)]


class Axis(NamedTuple):
    """Where the columns lie, or the rows, in pixels."""

    start: float
    pitch: float
    cells: int

    def at(self, cell: float) -> float:
        return self.start + cell * self.pitch

    @property
    def end(self) -> float:
        return self.at(self.cells)


class Lattice(NamedTuple):
    columns: Axis
    rows: Axis
    score: float

    @property
    def is_plain(self) -> bool:
        """Most of its cells' sides show. Text or a table seldom gives that."""
        return self.score > self.columns.cells * self.rows.cells / 3


class Seed(NamedTuple):
    """Evenly spaced edges in one band of the picture."""

    columns: Axis
    y: float


def find_seeds(upright: Edges) -> Work[list[Seed]]:
    """The longest first."""
    seeds: list[Seed] = []
    # Every second band is enough in a large picture, where even a small board is two bands high.
    for top in range(0, upright.lines, BAND * (1 + upright.lines // 900)):
        seeds += seeds_in_band(upright, top)
        yield 0.3 * top / upright.lines
    return sorted(seeds, key=lambda seed: -seed.columns.cells)


def find_lattices(upright: Edges, level: Edges) -> Work[list[Lattice]]:
    """Every grid of squares, the likeliest first."""
    found: list[Lattice] = []
    tried: list[Seed] = []
    for seed in (yield from find_seeds(upright)):
        if any(lattice.is_plain and lattice.columns.cells > 2 * seed.columns.cells for lattice in found):
            break
        if any(_explains(lattice, seed) for lattice in found) or _is_tried(seed, tried):
            continue
        tried.append(seed)
        if lattice := (yield from _grow(upright, level, seed)):
            found.append(lattice)
        if len(tried) == _MOST_SEEDS:
            break
    return sorted(found, key=lambda lattice: -lattice.score)


def sides_shown(edges: Edges, across: Axis, start: float, stop: float) -> float:
    """The share of the sides between the cells of `across` that run from the line `start` to the line `stop`."""
    total = edges.total(spread(start, stop, 3), (stop - start) / 6, PRESENCE)
    near = max(1.5, across.pitch * 0.14)
    places = [across.at(side) for side in range(1, across.cells)]
    return sum(3 in total[max(0, round(place - near)) : round(place + near)] for place in places) / len(places)


def side_places(edges: Edges, axis: Axis, across: Axis) -> list[float]:
    """Where each side lies. Some programs share out spare pixels by making their first cells a little larger."""
    if abs(axis.pitch - (whole := round(axis.pitch))) * axis.cells < whole / 16:
        # Tiles of an unscaled picture are then sampled alike, and each sort of tile is looked at only once.
        return [axis.at(axis.cells / 2) + (side - axis.cells / 2) * whole for side in range(axis.cells + 1)]
    strays = [(side, place - axis.at(side)) for side, place in side_middles(edges, axis, across)]
    nearby = ([stray for other, stray in strays if abs(other - side) <= 2] for side in range(axis.cells + 1))
    return [axis.at(side) + sum(some) / max(len(some), 1) for side, some in enumerate(nearby)]


def seeds_in_band(upright: Edges, top: int) -> Iterator[Seed]:
    """The longest runs of evenly spaced edges in one band of the picture, among faint edges and among strong ones."""
    total = upright.total(range(top, top + BAND, BAND // _BAND_LINES), 3)
    for table in _AT_LEAST:
        edges = int(total.translate(table)[::-1], 2)
        firsts, runs = edges & ~(edges << 1), []
        for pitch in range(LEAST_CELL, min(_MOST_CELL, upright.length // LEAST_COUNT)):
            # Each step keeps the edges that end a run one cell longer. A pitch is seldom a whole number of pixels.
            ends = [firsts]
            while longer := (ends[-1] << pitch | ends[-1] << pitch + 1) & firsts:
                ends.append(longer)
            if len(ends) > LEAST_COUNT:
                runs.append((len(ends), pitch, ends))
        for _, pitch, ends in sorted(runs, reverse=True)[:2]:
            first = last = ends.pop().bit_length() - 1
            for earlier in reversed(ends):
                first -= pitch if earlier >> first - pitch & 1 else pitch + 1
            yield Seed(Axis(first, (last - first) / len(ends), len(ends)), top + BAND / 2)


def _explains(lattice: Lattice, seed: Seed) -> bool:
    """Whether the seed is some of the lattice's own lines."""
    columns, rows, _ = lattice
    times = seed.columns.pitch / columns.pitch
    is_inside = rows.start < seed.y < rows.end and columns.start < seed.columns.at(seed.columns.cells / 2) < columns.end
    # A weak lattice may have half the true pitch, and then the seed is the better one.
    whole = round(times) if lattice.is_plain else 1
    return is_inside and abs(times - whole) < 0.04 * times


def _is_tried(seed: Seed, tried: list[Seed]) -> bool:
    """The same edges are tried in a few bands, since one band may lie mostly outside the board."""
    own = seed.columns
    bands = [
        y
        for other, y in tried
        if abs(own.pitch - other.pitch) < 0.5 and own.start < other.end and other.start < own.end
    ]
    return seed.y in bands or len(bands) > 3


def _grow(upright: Edges, level: Edges, seed: Seed) -> Work[Lattice | None]:
    """Rows and columns are added in turn, and few at a time, since a spacing holds only near where it was fitted."""
    columns, pitch = seed.columns, seed.columns.pitch
    half = max(2, round(BAND / 2 / pitch))
    rows = _aligned(level, Axis(seed.y - half * pitch, pitch, 2 * half), columns)
    yield 0.4
    columns = _fitted(upright, _aligned(upright, columns, rows), rows)
    for turn in count():
        before = columns.cells, rows.cells
        if (rows := (yield from _extended(upright, rows, columns, afresh=turn == 0))).cells < 3:
            return None
        rows = _fitted(level, rows, columns)
        if (columns := (yield from _extended(level, columns, rows, afresh=turn == 0))).cells < 3:
            return None
        columns = _fitted(upright, columns, rows)
        if (columns.cells, rows.cells) == before:
            break
    if min(columns.cells, rows.cells) < LEAST_COUNT or abs(columns.pitch / rows.pitch - 1) > 0.1:
        return None
    # A grid of half the true pitch has four times the cells, but shows only half of their sides.
    shown = _mean_share(upright, rows, columns) * _mean_share(level, columns, rows)
    return Lattice(columns, rows, columns.cells * rows.cells * shown**2)


def _long_edges(edges: Edges, axis: Axis, across: Axis) -> bytes:
    """Edges that are too long to be part of a digit."""
    return edges.total(spread(across.start, across.end, 17), across.pitch * 0.3)


def _aligned(edges: Edges, axis: Axis, across: Axis) -> Axis:
    """The axis, moved by up to half a cell to where its lines meet the most edges."""
    sums, near = [0, *accumulate(_long_edges(edges, axis, across))], max(1, round(axis.pitch * 0.14))

    def met(shift: int) -> int:
        places = (round(axis.at(side)) + shift for side in range(axis.cells + 1))
        return sum(sums[place + near] - sums[place - near] for place in places if near <= place < len(sums) - near)

    half = ceil(axis.pitch / 2)
    return axis._replace(start=axis.start + max(range(-half, half), key=met))


def side_middles(edges: Edges, axis: Axis, across: Axis) -> list[tuple[int, float]]:
    """The middle of the edges at each side that has any. The outer sides are left out, as they merge with a frame."""
    total, near = _long_edges(edges, axis, across), axis.pitch * 0.27
    points = []
    for side in range(1, axis.cells):
        first = max(0, round(axis.at(side) - near))
        weights = total[first : max(0, round(axis.at(side) + near))]
        if weight := sum(weights):
            points.append((side, first + 0.5 + sum(map(mul, weights, range(len(weights)))) / weight))
    return points


def _fitted(edges: Edges, axis: Axis, across: Axis) -> Axis:
    """The even spacing that fits the sides best, by least squares."""
    points = side_middles(edges, axis, across)
    if len(points) < 3:
        return axis
    side, place = (sum(values) / len(points) for values in zip(*points, strict=True))
    pitch = sum((s - side) * (p - place) for s, p in points) / sum((s - side) ** 2 for s, _ in points)
    return Axis(place - side * pitch, pitch, axis.cells)


def _extended(edges: Edges, axis: Axis, across: Axis, afresh: bool) -> Work[Axis]:
    """With the rows or columns at each end that show the sides of `across`. `afresh` tries its own ones too."""
    # A cell that has lost no more than its rim to the picture's edge is still whole enough to read.
    least = max(-axis.cells - 2, ceil(-axis.start / axis.pitch - 0.15))
    most = min(2 * axis.cells + 2, floor((edges.lines - axis.start) / axis.pitch + 0.15))
    first, stop = (axis.cells // 2,) * 2 if afresh else (0, axis.cells)
    first -= yield from _how_many_belong(edges, axis, across, range(first - 1, least - 1, -1))
    stop += yield from _how_many_belong(edges, axis, across, range(stop, most))
    return Axis(axis.at(first), axis.pitch, stop - first)


def _how_many_belong(edges: Edges, axis: Axis, across: Axis, cells: range) -> Work[int]:
    """A few weak rows belong if stronger ones lie beyond them."""
    gains = [0.0]
    for cell in cells:
        if (share := _share(edges, axis, across, cell)) < _FRAME_SHARE:
            break
        gains.append(gains[-1] + share - _ROW_SHARE)
        yield 0.4
    return gains.index(max(gains))


def _share(edges: Edges, axis: Axis, across: Axis, cell: int) -> float:
    shown = sides_shown(edges, across, axis.at(cell + 0.25), axis.at(cell + 0.75))
    if not _FRAME_SHARE <= shown < 0.9:
        return shown
    # The lines of a table beside the board meet some sides by chance, but cross the middles of cells as often.
    middles = across._replace(start=across.at(0.5))
    return max(_FRAME_SHARE, shown - sides_shown(edges, middles, axis.at(cell - 0.1), axis.at(cell + 1.1)))


def _mean_share(edges: Edges, axis: Axis, across: Axis) -> float:
    return sum(_share(edges, axis, across, int(cell)) for cell in spread(0, axis.cells, 5)) / 5
