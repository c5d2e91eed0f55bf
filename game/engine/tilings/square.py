"""Squares, with eight neighbours."""

from game.engine.tilings.tiling import Tiling

_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))

SQUARE = Tiling(
    name="square",
    around=lambda row, column: _AROUND,
    centre=lambda row, column: (column + 0.5, row + 0.5),
    corners=lambda row, column: _CORNERS,
)
