"""Cells as SVG paths, the way that they lie on screen. Lengths are in cell widths."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from game.app.view.camera import Orientation
from game.browser.platform.dom import Js, element
from game.engine.grid import Grid
from game.engine.tilings.tiling import Point


class CellShapes:
    def __init__(self, grid: Grid, orientation: Orientation) -> None:
        self._grid, self._orientation = grid, orientation
        self.extent, self.turned = orientation.extent, orientation.turned

    def centre(self, cell: int) -> Point:
        return self._orientation.on_screen(self._grid.centre(cell))

    def corners(self, cell: int, scale: float = 1) -> list[Point]:
        """Clockwise, from the lowest one on the left, so that the first half of a cell is its upper left."""
        (x, y), offsets = self.centre(cell), self._grid.tiling.corners(*self._grid.place(cell))
        if self.turned:
            offsets = tuple((-down, right) for right, down in offsets)
        first = offsets.index(min(offsets, key=lambda offset: (round(offset[0], 3), -offset[1])))
        return [(x + right * scale, y + down * scale) for right, down in offsets[first:] + offsets[:first]]

    def tiles(self, cells: Iterable[int], scale: float = 1) -> str:
        return "".join(f"{path(self.corners(cell, scale))}z" for cell in cells)

    def outline(self, cells: Iterable[int]) -> str:
        """The edges that only one of the cells has."""
        rounded = ([(round(x, 3), round(y, 3)) for x, y in self.corners(cell)] for cell in cells)
        edges = Counter(frozenset(edge) for corners in rounded for edge in pairwise([*corners, corners[0]]))
        return "".join(path(edge) for edge, count in edges.items() if count == 1)

    def layer(self, name: str, drawing: str) -> Js:
        """An element that lays a drawing over the whole board."""
        layer = element("span", class_=name, aria_hidden="true")
        layer.innerHTML = f'<svg viewBox="0 0 {self.extent[0]:.3f} {self.extent[1]:.3f}">{drawing}</svg>'
        return layer


def path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.3f} {y:.3f}" for x, y in points)


def placed(drawing: str, centre: Point, scale: float = 1) -> str:
    return f'<g transform="translate({centre[0]:.3f} {centre[1]:.3f}) scale({scale})">{drawing}</g>'
