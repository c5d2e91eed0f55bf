"""How large the field is drawn, which way up, and which part of it is in view. Lengths are in CSS pixels."""

from math import floor

from game.engine.grid import Grid
from game.engine.tilings.tiling import Point

LARGEST_OPENING_CELL, LARGEST_CELL = 72, 120
FINGER_CELL, POINTER_CELL = 36, 24
_FINGER_TOLERANCE, _LEGIBLE_CELL = 28, 16
"""Cells may open this small, if that shows the whole field."""


class Camera:
    def __init__(self, grid: Grid, view: Point, finger: bool, usual_cell: int | None = None) -> None:
        """`usual_cell` is the size that the player wants every field to open at."""
        self.grid = grid
        self._finger = finger
        self.usual_cell = usual_cell
        self.view = view
        self.turned = False
        """The field is rotated a quarter turn clockwise."""
        self.cell: float = LARGEST_CELL
        self.origin: Point = (0, 0)
        """Where the field's top left corner lies in the view."""
        self._zoomed = False
        self._fitted = False
        self._showing_ending = False
        self.resize(view, portrait=view[1] > view[0])

    @property
    def extent(self) -> Point:
        """The field's width and height on screen, in cell widths."""
        width, height = self.grid.extent
        return (height, width) if self.turned else (width, height)

    @property
    def whole_cell(self) -> float:
        """The largest cell at which the whole field shows."""
        (width, height), (across, down) = self.view, self.extent
        return max(1, floor(min(width / across, height / down, LARGEST_OPENING_CELL)))

    @property
    def close_cell(self) -> float:
        """The cell that a field opens at: as large as fits, but never too small to hit."""
        usable, least = (FINGER_CELL, _FINGER_TOLERANCE) if self._finger else (POINTER_CELL, _LEGIBLE_CELL)
        return self.usual_cell or (self.whole_cell if self.whole_cell >= least else usable)

    @property
    def pans(self) -> bool:
        """Some of the field is out of view."""
        return any(length * self.cell > view for length, view in zip(self.extent, self.view, strict=True))

    @property
    def margin(self) -> Point:
        """How far a finger can pull the field past its edges: until a corner is in the middle of the view."""
        return self._middle() if self._finger and self.pans else (0, 0)

    @property
    def can_fit(self) -> bool:
        return not self.cell == self.whole_cell == self.close_cell

    @property
    def chosen(self) -> bool:
        """The size is the player's own."""
        return self._zoomed or self._fitted

    def on_screen(self, point: Point) -> Point:
        """Where a point of the field lies from the board's top left corner, in cell widths."""
        return (self.grid.extent[1] - point[1], point[0]) if self.turned else point

    def resize(self, view: Point, portrait: bool) -> None:
        """Fit a new view. Unless the field turns, the player's zoom is kept, and a whole field stays whole."""
        width, height = self.grid.extent
        turned = portrait and width > height * 1.15
        watched, same_way = self._in_field(self._middle()), turned == self.turned
        was_whole, pulled = same_way and self.cell <= self.whole_cell, self._is_pulled
        self.view, self.turned, self._zoomed = view, turned, self._zoomed and same_way
        whole = self._fitted or (was_whole and self.whole_cell >= _LEGIBLE_CELL and not self.usual_cell)
        usual = max(self.whole_cell, _LEGIBLE_CELL) if self._showing_ending else self.close_cell
        cell = self.cell if self._zoomed else self.whole_cell if whole else usual
        self._move(self._in_view(watched), self._middle(), cell, pulled=same_way and cell == self.cell and pulled)

    def slide(self, origin: Point, target: Point, factor: float = 1, pulled: bool = False) -> None:
        """Bring what lies under `origin` to `target`, larger by `factor`. Only if `pulled` can it pass the edges."""
        if factor != 1:
            self._zoomed, self._showing_ending = True, False
        self._move(origin, target, self.cell * factor, pulled)

    def zoom(self, factor: float) -> None:
        self.slide(self._middle(), self._middle(), factor)

    def fit(self) -> None:
        """Show the whole field; if it shows already, go back to the size it opened at."""
        self._fitted, self._zoomed, self._showing_ending = self.cell != self.whole_cell, False, False
        self._move(self._middle(), self._middle(), self.whole_cell if self._fitted else self.close_cell)

    def show_ending(self, cell: int) -> None:
        """A game has ended at this cell. Show all of it if that can be read, and else that part."""
        if not self.chosen and self.whole_cell >= _LEGIBLE_CELL:
            self._showing_ending = True
            self._move(self._middle(), self._middle(), self.whole_cell)
        self.scroll_to(cell)

    def end_zoom(self) -> None:
        """After a zoom, go to whole pixels, which draw crisply."""
        self._move(self._middle(), self._middle(), round(self.cell), self._is_pulled)

    def shows(self, cell: int) -> bool:
        x, y = self._in_view(self.grid.centre(cell))
        return 0 <= x <= self.view[0] and 0 <= y <= self.view[1]

    def look_at(self, cell: int) -> None:
        self.slide(self._in_view(self.grid.centre(cell)), self._middle())

    def scroll_to(self, cell: int) -> None:
        """Scroll just far enough to show a cell with its neighbours."""
        x, y = self._in_view(self.grid.centre(cell))
        across, down = (min(self.cell * 1.6, length / 2) for length in self.view)
        target = _clamp(x, across, self.view[0] - across), _clamp(y, down, self.view[1] - down)
        self.slide((x, y), target, pulled=self._is_pulled)

    @property
    def _is_pulled(self) -> bool:
        """By more than scrolling's own rounding."""
        sides = zip(self.origin, self.extent, self.view, strict=True)
        return any(abs(corner - _keep_in_view(corner, length * self.cell, view)) > 1 for corner, length, view in sides)

    def _in_view(self, point: Point) -> Point:
        x, y = self.on_screen(point)
        return self.origin[0] + x * self.cell, self.origin[1] + y * self.cell

    def _in_field(self, point: Point) -> Point:
        x, y = (point[0] - self.origin[0]) / self.cell, (point[1] - self.origin[1]) / self.cell
        return (y, self.grid.extent[1] - x) if self.turned else (x, y)

    def _middle(self) -> Point:
        return self.view[0] / 2, self.view[1] / 2

    def _move(self, origin: Point, target: Point, cell: float, pulled: bool = False) -> None:
        cell = _clamp(cell, min(self.whole_cell, self.close_cell, POINTER_CELL), LARGEST_CELL)
        factor, self.cell = cell / self.cell, cell
        keep = _keep_at_middle if pulled and any(self.margin) else _keep_in_view
        x, y = (
            keep(to + (corner - at) * factor, length * cell, view)
            for corner, at, to, length, view in zip(self.origin, origin, target, self.extent, self.view, strict=True)
        )
        self.origin = x, y


def _keep_in_view(corner: float, length: float, view: float) -> float:
    return (view - length) / 2 if length <= view else _clamp(corner, view - length, 0)


def _keep_at_middle(corner: float, length: float, view: float) -> float:
    return _clamp(corner, view / 2 - length, view / 2)


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
