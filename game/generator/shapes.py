"""Outlines for puzzles, as the holes that they cut out of a grid."""

from collections.abc import Callable
from random import Random

from game.engine.grid import Grid

_LEAST_SHARE, _DENSEST = 0.74, 0.44
"""An outline keeps this share of the cells, and leaves at most so many of them mined."""
_OUTLINES: dict[str, Callable[[float, float], bool]] = {
    "rectangle": lambda x, y: True,
    "octagon": lambda x, y: x + y < 1.3,
    "disc": lambda x, y: x * x + y * y < 1.1,
    "frame": lambda x, y: max(x, y) > 0.3,
    "ring": lambda x, y: 0.3 < x + y < 1.5,
    "cross": lambda x, y: min(x, y) < 0.6,
    "letter-h": lambda x, y: x > 0.3 or y < 0.6,
    "hourglass": lambda x, y: x < 0.62 + y * 0.6,
    "hexagon": lambda x, y: x < 1.15 - y * 0.6,
    "clover": lambda x, y: min(x, y) > 0.12 or max(x, y) < 0.6,
}
"""Each says whether there is a cell so far from the middle across and down, where 1 is the edge."""


def holes_of(shape: str, grid: Grid) -> frozenset[int]:
    """The grid's margin is among them."""
    inner, has_cell = grid.without_margin, _OUTLINES[shape]
    width, height = inner.extent
    return grid.margin_places.union(
        grid.from_public_number(cell)
        for cell, (x, y) in enumerate(map(inner.centre, inner.cells))
        if not has_cell(round(abs(2 * x / width - 1), 3), round(abs(2 * y / height - 1), 3))
    )


def pick_holes(grid: Grid, mines: int, rng: Random) -> frozenset[int]:
    least = max(grid.without_margin.size * _LEAST_SHARE, mines / _DENSEST)
    shapes = dict.fromkeys(holes_of(shape, grid) for shape in _OUTLINES)
    roomy = [holes for holes in shapes if holes == grid.margin_places or grid.size - len(holes) >= least]
    return roomy[rng.getrandbits(16) % len(roomy)]
