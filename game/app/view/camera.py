"""How large the field is drawn, which way up, and which part of it is in view. Lengths are in CSS pixels."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from game.app.view.framing import PLAIN_FRAMING, Framing
from game.engine.grid import Grid
from game.engine.tilings.tiling import Point

LARGEST_OPENING_CELL, LARGEST_CELL = 72, 120
_LARGEST_TABLET_CELL, _TABLET_SIDE = 96, 600
FINGER_CELL, POINTER_CELL = 36, 24
_FINGER_TOLERANCE, _LEGIBLE_CELL = 28, 16
_LEAST_CELL_FOR_OUTER_CLUES = 23


class Orientation(NamedTuple):
    """Which way up a field is drawn. Its lengths are in cell widths."""

    grid: Grid
    turned: bool
    """The field is rotated a quarter turn clockwise."""

    @property
    def extent(self) -> Point:
        """The field's width and height on screen."""
        return self.grid.extent[::-1] if self.turned else self.grid.extent

    def on_screen(self, point: Point) -> Point:
        """Where a point of the field lies from the board's top left corner."""
        return (self.grid.extent[1] - point[1], point[0]) if self.turned else point

    def in_field(self, point: Point) -> Point:
        return (point[1], self.grid.extent[1] - point[0]) if self.turned else point


class Camera:
    def __init__(
        self, grid: Grid, view: Point, finger: bool, usual_cell: int | None = None, framing: Framing = PLAIN_FRAMING
    ) -> None:
        """`usual_cell` is the size that the player wants every field to open at."""
        self.grid, self.framing = grid, framing
        self._finger = finger
        self.usual_cell = usual_cell
        self.usable_cell, self.least_cell = (
            (FINGER_CELL, _FINGER_TOLERANCE) if finger else (POINTER_CELL, _LEGIBLE_CELL)
        )
        """A field opens whole if its cells then have the least size, and otherwise at the usable size."""
        if framing.has_outer_clues:
            self.least_cell = min(self.least_cell, _LEAST_CELL_FOR_OUTER_CLUES)
        self.view = view
        self.turned = False
        self.cell: float = LARGEST_CELL
        self.origin: Point = (0, 0)
        """Where the field's top left corner lies in the view."""
        self._zoomed = False
        self._fitted = False
        self._covered = 0.0
        """How much of the bottom of the view lies under a card."""
        self._raised = 0.0
        """How far above its usual limit the field may go, to come out from under a card."""
        self.held = False
        """The game is over, so the field keeps its size and place while the page around it changes."""
        self._is_sized = False
        self.resize(view, portrait=view[1] > view[0])

    @property
    def orientation(self) -> Orientation:
        return Orientation(self.framing.drawn or self.grid, self.turned)

    @property
    def extent(self) -> Point:
        return self.orientation.extent

    @property
    def whole_cell(self) -> float:
        """The largest cell at which the whole field shows."""
        (width, height), (across, down) = self.view, self.extent
        largest = _LARGEST_TABLET_CELL if self._finger and min(self.view) >= _TABLET_SIDE else LARGEST_OPENING_CELL
        return max(1, floor(min(width / across, height / down, largest)))

    @property
    def close_cell(self) -> float:
        """The cell that a field opens at: as large as fits, but never too small to hit."""
        return self.usual_cell or (self.whole_cell if self.whole_cell >= self.least_cell else self.usable_cell)

    @property
    def is_whole(self) -> bool:
        """The field fits in the view, but for any card."""
        return all(length * self.cell <= view for length, view in zip(self.extent, self.view, strict=True))

    @property
    def pans(self) -> bool:
        """Some of the field is out of view, or under a card."""
        return not self.is_whole or self._raised > 0

    def limits(self, pulled: bool = False) -> list[Point]:
        """For each axis, the least and the most that the origin can be.

        A finger can pull a large field past its edges, until a corner is in the middle of the view.
        """
        limits = []
        for length, view, raised in zip(self.extent, self.view, (0, self._raised), strict=True):
            spare = view - length * self.cell
            least, most = min(spare, spare / 2) - raised, max(0, spare / 2)
            if pulled and self._finger and not self.is_whole:
                least, most = min(least, spare - view / 2), view / 2
            limits.append((least, most))
        return limits

    @property
    def can_fit(self) -> bool:
        return not (self._ended_whole or self.cell == self.whole_cell == self.close_cell)

    @property
    def _ended_whole(self) -> bool:
        """The game is over and its field shows whole, so Fit could only cut some of it off."""
        return self.held and not self.chosen and self.cell <= self.whole_cell

    @property
    def chosen(self) -> bool:
        """The size is the player's own."""
        return self._zoomed or self._fitted

    def resize(self, view: Point, portrait: bool) -> None:
        """Fit a new view. Unless the field turns, the player's zoom is kept, and a whole field stays whole."""
        width, height = self.orientation.grid.extent
        turned = portrait and width > height * 1.15 if self.framing.turned is None else self.framing.turned
        watched, same_way = self._in_field(self._middle()), turned == self.turned
        if same_way and (view == self.view or (self.held and view[0] == self.view[0])) and self._is_sized:
            self.view = view
            self.cover(self._covered)
            return
        self._is_sized, self._raised = True, 0
        was_whole, pulled = same_way and self.cell <= self.whole_cell, self._is_pulled
        self.view, self.turned, self._zoomed = view, turned, self._zoomed and same_way
        whole = self._fitted or (was_whole and self.whole_cell >= _LEGIBLE_CELL and not self.usual_cell)
        cell = self.cell if self._zoomed else self.whole_cell if whole else self.close_cell
        self._move(self._in_view(watched), self._middle(), cell, pulled=same_way and cell == self.cell and pulled)

    def slide(self, origin: Point, target: Point, factor: float = 1, pulled: bool = False) -> None:
        """Bring what lies under `origin` to `target`, larger by `factor`. Only if `pulled` can it pass the edges."""
        self._zoomed = self._zoomed or factor != 1
        self._move(origin, target, self.cell * factor, pulled)

    def zoom(self, factor: float) -> None:
        self.slide(self._middle(), self._middle(), factor)

    def fit(self) -> None:
        """Show the whole field; if it shows already, go back to the size it opened at."""
        self._fitted, self._zoomed, self._raised = self.cell != self.whole_cell, False, 0
        self._move(self._middle(), self._middle(), self.whole_cell if self._fitted else self.close_cell)

    def cover(self, height: float) -> None:
        """A card now hides so much of the bottom of the view. The field stays as it is, even if the card has gone."""
        self._covered, self._raised = height, 0
        self._raised = max(0, round(self.limits()[1][0] - self.origin[1]))
        self._move((0, 0), (0, 0), self.cell, self._is_pulled)

    def settle(self) -> None:
        """Let the field down again, as far as a card that has gone had raised it."""
        self._raised = 0
        self._move((0, 0), (0, 0), self.cell, pulled=not self.is_whole)

    def show_win(self) -> None:
        """There is nothing more to aim at, so show the whole field clear of the result, if it can still be read."""
        across, down = self.extent
        whole = floor(min(self.view[0] / across, self._clear[1] / down, self.cell))
        if not self.chosen and whole >= _LEGIBLE_CELL:
            self.cell = whole
            self.settle()
            if self.origin[1] + down * whole > self._clear[1]:
                self.origin = self.origin[0], (self._clear[1] - down * whole) / 2
                self.cover(self._covered)

    def show_loss(self, cells: Sequence[int]) -> None:
        """Undo any pull past the edges, which would leave little of the field above the result, and show the cells."""
        self.slide((0, 0), (0, 0))
        around = self.grid.neighbours[cells[0]]  # They hold the numbers that the review speaks of.
        self.bring_into_view([*cells, *around, *(self.grid.cells if self.is_whole else ())])

    def end_zoom(self) -> None:
        """After a zoom, go to whole pixels, which draw crisply."""
        self._move(self._middle(), self._middle(), round(self.cell), self._is_pulled)

    def shows(self, cell: int) -> bool:
        x, y = self._in_view(self.grid.centre(cell))
        return 0 <= x <= self.view[0] and 0 <= y <= self._clear[1]

    def look_at(self, cell: int) -> None:
        self.slide(self._in_view(self.grid.centre(cell)), self._middle())

    def scroll_to(self, cell: int) -> None:
        """Scroll just far enough to show a cell with its neighbours."""
        x, y = self._in_view(self.grid.centre(cell))
        across, down = (min(self.cell * 1.6, length / 2) for length in self._clear)
        target = _clamp(x, across, self.view[0] - across), _clamp(y, down, self._clear[1] - down)
        self.slide((x, y), target, pulled=self._is_pulled)

    def bring_into_view(self, cells: Sequence[int]) -> None:
        """Scroll just far enough to show these cells clear of any card, or as many of the first ones as fit."""
        centres = [self._in_view(self.grid.centre(cell)) for cell in cells]
        self.slide((0, 0), _shift_to_show(centres, self.cell, self._clear), pulled=self._is_pulled)

    @property
    def _clear(self) -> Point:
        """The part of the view that no card hides."""
        return self.view[0], self.view[1] - self._covered

    @property
    def _is_pulled(self) -> bool:
        """By more than scrolling's own rounding."""
        sides = zip(self.origin, self.limits(), strict=True)
        return any(not least - 1 <= corner <= most + 1 for corner, (least, most) in sides)

    def _in_view(self, point: Point) -> Point:
        x, y = self.orientation.on_screen(point)
        return self.origin[0] + x * self.cell, self.origin[1] + y * self.cell

    def _in_field(self, point: Point) -> Point:
        return self.orientation.in_field(
            ((point[0] - self.origin[0]) / self.cell, (point[1] - self.origin[1]) / self.cell)
        )

    def _middle(self) -> Point:
        return self.view[0] / 2, self.view[1] / 2

    def _move(self, origin: Point, target: Point, cell: float, pulled: bool = False) -> None:
        cell = _clamp(cell, min(self.cell, self.whole_cell, self.close_cell, POINTER_CELL), LARGEST_CELL)
        factor, self.cell = cell / self.cell, cell
        if self._covered:
            spare = self.view[1] - self.extent[1] * cell
            self._raised = max(self._raised, min(spare, spare / 2) - (spare - self._covered))
        x, y = (
            _clamp(to + (corner - at) * factor, *limits)
            for corner, at, to, limits in zip(self.origin, origin, target, self.limits(pulled), strict=True)
        )
        self.origin = x, y


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


def _shift_to_show(centres: Sequence[Point], cell: float, view: Point) -> Point:
    """How far to move a field whose cells have these centres in the view. If not all fit, the earlier ones win."""
    xs, ys = [centres[0][0]] * 2, [centres[0][1]] * 2
    for x, y in centres:
        wider, taller = [min(xs[0], x), max(xs[1], x)], [min(ys[0], y), max(ys[1], y)]
        if wider[1] - wider[0] + cell <= view[0] and taller[1] - taller[0] + cell <= view[1]:
            xs, ys = wider, taller
    return _shift(xs[0], xs[1], cell, view[0]), _shift(ys[0], ys[1], cell, view[1])


def _shift(first: float, last: float, cell: float, view: float) -> float:
    """Cells that show whole stay where they are. Others come in with a margin, as far as there is room for one."""
    if first >= cell / 2 and last <= view - cell / 2:
        return 0
    margin = min(cell, (view - last + first) / 2)
    return margin - first if first < cell / 2 else view - margin - last
