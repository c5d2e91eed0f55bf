"""Outlines for puzzles, as the holes that they cut out of a grid."""

from collections.abc import Callable
from random import Random

from game.engine.grid import Grid

_LEAST_SHARE, _DENSEST = 0.74, 0.44
"""An outline keeps this share of the cells, and leaves at most so many of them mined."""
_OUTLINES: tuple[Callable[[float, float], bool], ...] = (
    lambda x, y: True,
    lambda x, y: x + y < 1.3,  # Cut corners
    lambda x, y: x * x + y * y < 1.1,  # A disc
    lambda x, y: max(x, y) > 0.3,  # A frame
    lambda x, y: 0.3 < x + y < 1.5,  # A ring
    lambda x, y: min(x, y) < 0.6,  # A cross
    lambda x, y: x > 0.3 or y < 0.6,  # An H
    lambda x, y: x < 0.62 + y * 0.6,  # An hourglass
    lambda x, y: x < 1.15 - y * 0.6,  # A hexagon
    lambda x, y: min(x, y) > 0.12 or max(x, y) < 0.6,  # A clover
)
"""Each says whether there is a cell so far from the middle across and down, where 1 is the edge."""


def pick_holes(grid: Grid, mines: int, rng: Random) -> frozenset[int]:
    """The grid's margin is among them."""
    inner = grid.without_margin
    (width, height), least = inner.extent, max(inner.size * _LEAST_SHARE, mines / _DENSEST)
    places = {
        grid.from_public_number(cell): (round(abs(2 * x / width - 1), 3), round(abs(2 * y / height - 1), 3))
        for cell, (x, y) in enumerate(map(inner.centre, inner.cells))
    }
    shapes = [frozenset(cell for cell, place in places.items() if not has_cell(*place)) for has_cell in _OUTLINES]
    shapes = [holes for holes in dict.fromkeys(shapes) if not holes or inner.size - len(holes) >= least]
    return grid.margin_places | shapes[rng.getrandbits(16) % len(shapes)]
