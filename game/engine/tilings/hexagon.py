"""Pointy-top hexagons, with six neighbours. Odd rows are shifted right by half a cell."""

from game.engine.tilings.tiling import Tiling

_AROUND = (
    ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
    ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)),
)
_SIDE: float = 3**-0.5
_CORNERS = ((0, -_SIDE), (0.5, -_SIDE / 2), (0.5, _SIDE / 2), (0, _SIDE), (-0.5, _SIDE / 2), (-0.5, -_SIDE / 2))

HEX = Tiling(
    name="hex",
    around=lambda row, column: _AROUND[row % 2],
    centre=lambda row, column: (column + 0.5 + row % 2 / 2, _SIDE * (1 + 1.5 * row)),
    corners=lambda row, column: _CORNERS,
)
