"""What can be wrong with a picture: the board is cut off, or tilted, or has hexagons."""

from itertools import product
from math import radians, sqrt, tan

from game.engine.work import Work
from game.formats.screenshots.edges import Edges, spread
from game.formats.screenshots.lattice import BAND, Axis, find_seeds, seeds_in_band, side_middles, sides_shown

_SLIVER = 0.25
"""Less than this share of a cell, beyond the board, is too little to tell a frame from more cells."""
_MOST_DRIFT = 0.14
_TILTS = [degrees for size in range(3, 46, 3) for degrees in (size, -size)]
_MOST_SEEDS = 20
_BANDS, _LEAST_RUN, _LEAST_PITCH, _LEAST_EVIDENCE = 10, 5, 12, 8


def goes_on(edges: Edges, axis: Axis, across: Axis) -> tuple[bool | None, bool | None]:
    """Whether there are more cells before the axis, and after it. None where the picture ends too soon to tell."""

    def beyond(side: float, room: float, way: int) -> bool | None:
        if room < _SLIVER * axis.pitch:
            return None
        near, far = side + way * 0.15 * axis.pitch, side + way * min(room, 0.4 * axis.pitch)
        return sides_shown(edges, across, min(near, far), max(near, far)) > 0.6

    return beyond(axis.start, axis.start, -1), beyond(axis.end, edges.lines - axis.end, 1)


def drifts(edges: Edges, axis: Axis, across: Axis) -> bool:
    """Whether the sides of `axis` lie differently at the two ends of `across`, as in a slightly tilted picture."""
    count = max(1, across.cells // 4)
    first, last = (
        dict(side_middles(edges, axis, Axis(across.at(start), across.pitch, count)))
        for start in (0, across.cells - count)
    )
    moves = sorted(abs(first[side] - last[side]) for side in first if side in last)
    return bool(moves) and moves[len(moves) // 2] > _MOST_DRIFT * axis.pitch


def has_hexagons(edges: Edges) -> Work[bool]:
    """Whether these edges are the sides of cells whose rows are shifted by half a cell in turn."""
    for (columns, y), halves in product((yield from find_seeds(edges))[:_MOST_SEEDS], (1, 2)):
        yield 0.95
        # A band that crosses two rows has the sides of both, and so half the pitch.
        even = Axis(columns.start, columns.pitch * halves, columns.cells // halves)
        for middle in spread(y - even.pitch, y + even.pitch, 12):
            lines = [middle + row * even.pitch * sqrt(3) / 2 for row in range(-2, 2)]
            if even.cells > 3 and all(_lead(edges, even, line) * (-1) ** row > 0.6 for row, line in enumerate(lines)):
                return True
    return False


def _lead(edges: Edges, axis: Axis, line: float) -> float:
    """How many more of the axis's sides cross the line than of those half a cell on, as a share."""
    span = line - axis.pitch / 6, line + axis.pitch / 6
    return sides_shown(edges, axis, *span) - sides_shown(edges, axis._replace(start=axis.at(0.5)), *span)


def is_tilted(upright: Edges) -> Work[bool]:
    least = max(_LEAST_EVIDENCE, 2 * (yield from _evidence(upright, 0)))
    for degrees in _TILTS:
        if (yield from _evidence(upright, degrees)) >= least:
            return True
    return False


def _evidence(edges: Edges, degrees: float) -> Work[int]:
    """How many evenly spaced edges there are at this angle, beyond the short runs that chance gives."""
    slanted, total = edges.slanted(tan(radians(degrees)), 1 + min(edges.lines, edges.length) // 1400), 0
    for top in spread(0, max(0, slanted.lines - BAND), min(_BANDS, slanted.lines // BAND + 1)):
        runs = [seed.columns.cells for seed in seeds_in_band(slanted, int(top)) if seed.columns.pitch >= _LEAST_PITCH]
        total += max([_LEAST_RUN, *runs]) - _LEAST_RUN
        yield 0.95
    return total
