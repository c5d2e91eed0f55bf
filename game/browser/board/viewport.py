"""Puts the camera's view on the page. Panning is native scrolling; a zoom is a transform until it settles."""

from collections.abc import Callable, Sequence
from math import exp

from game.app.signal import Signal
from game.app.view.camera import Camera
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, matches_media, point_of
from game.browser.platform.timers import Timer, on_resize
from game.engine.grid import Grid
from game.engine.tilings.tiling import Point

_WHEEL_REST_MS = 150
_WHEEL_LINE, _WHEEL_NOTCH, _WHEEL_PER_ZOOM = 33, 25, 120
"""In pixels. A trackpad's pinch comes in small steps, and a wheel's notch is capped to feel like a few of them."""


class Viewport:
    """`element` scrolls. Its child keeps the room, and that one's child holds the tiles and is transformed."""

    def __init__(
        self, element: Js, tiles: Tiles, grid: Grid, new_camera: Callable[[Grid], Camera], turns: bool = True
    ) -> None:
        """If it `turns`, a wide field is stood on end in an upright window."""
        self.element, self._field, self._tiles = element, tiles.element.parentElement, tiles
        self._new_camera, self.turns = new_camera, turns
        self.camera = new_camera(grid)
        self._limits: list[Point] = []
        """How far the board is laid out to scroll, as the camera's limits."""
        self._padding = ""
        self._laid: tuple[float, bool] | None = None
        """The cell size and the turn that the board is laid out for."""
        self._zoom_from: Point | None = None
        """While a zoom is under way, where the laid-out board's corner lies."""
        self._first_cell: int | None = grid.middle
        """The cell to open on, once the viewport shows and can be measured."""
        self._wheel_rest = Timer(self.end_zoom)
        self.opening: Signal[[]] = Signal()
        """A new game is about to be measured for."""
        self.changed: Signal[[]] = Signal()
        on_resize(self.element, self.measure)

    def open(self, grid: Grid, cell: int) -> None:
        """A new game. The player's zoom is kept if the grid is the same."""
        is_other = (grid, self._tiles.framing) != (self.camera.grid, self.camera.framing)
        if is_other:
            self._tiles.element.hidden = True  # Or measuring would lay out every new tile at the old size first.
        if is_other or not self.camera.chosen:
            self.camera, self._laid = self._new_camera(grid), None
        self._first_cell, self.camera.held = cell, False
        self.opening.emit()
        self.measure()

    def start_afresh(self, cell: int) -> None:
        """Forget the player's zoom, and open on this cell at the size that the settings now ask for."""
        self.camera, self._laid, self._first_cell = self._new_camera(self.camera.grid), None, cell
        self.measure()

    def measure(self) -> None:
        view = self.element.clientWidth, self.element.clientHeight
        if not all(view):
            return
        self._read_scroll()
        self.camera.resize(view, self.turns and matches_media("(orientation: portrait)"))
        if self._first_cell is not None:
            self.camera.look_at(self._first_cell)
            self._first_cell = None
        self._lay_out()

    def slide(self, origin: Point, target: Point, factor: float, pulled: bool = True) -> None:
        """The points are the window's."""
        self._read_scroll()
        box = self.element.getBoundingClientRect()
        if factor != 1 and self._zoom_from is None:
            self._zoom_from = self.camera.origin
        origin, target = ((x - box.left, y - box.top) for x, y in (origin, target))
        self.camera.slide(origin, target, factor, pulled)
        if self._zoom_from is None or self._laid is None:
            self._scroll()
        else:
            right, down = (now - then for now, then in zip(self.camera.origin, self._zoom_from, strict=True))
            scale = self.camera.cell / self._laid[0]
            self._field.style.cssText = f"will-change:transform;transform:translate({right}px,{down}px) scale({scale})"

    def zoom_by_wheel(self, event: Js) -> None:
        event.preventDefault()
        pixels = max(-_WHEEL_NOTCH, min(event.deltaY * (_WHEEL_LINE if event.deltaMode else 1), _WHEEL_NOTCH))
        self.slide(point_of(event), point_of(event), exp(-pixels / _WHEEL_PER_ZOOM), pulled=False)
        self._wheel_rest.start(_WHEEL_REST_MS)

    def end_zoom(self) -> None:
        if self._zoom_from is not None:
            self._lay_out()

    def pan(self, right: float, down: float) -> None:
        self.element.scrollBy(right, down)

    def zoom(self, factor: float) -> None:
        self._read_scroll()
        self.camera.zoom(factor)
        self._lay_out()

    def fit(self) -> None:
        self._read_scroll()
        self.camera.fit()
        self._lay_out()

    def cover(self, height: float) -> None:
        self._read_scroll()
        self.camera.cover(height)
        self._lay_out()

    def settle(self) -> None:
        self._read_scroll()
        self.camera.settle()
        self._lay_out()

    def show_win(self) -> None:
        self._read_scroll()
        self.camera.show_win()
        self._lay_out()

    def show_loss(self, cells: Sequence[int]) -> None:
        if self.camera.pans:
            self._read_scroll()
            self.camera.show_loss(cells)
            self._lay_out()

    def bring_into_view(self, cells: Sequence[int]) -> None:
        if cells and self.camera.pans:
            self._read_scroll()
            self.camera.bring_into_view(cells)
            self._lay_out()

    def shows(self, cell: int) -> bool:
        self._read_scroll()
        return self.camera.shows(cell)

    def scroll_to(self, cell: int) -> None:
        if self.camera.pans:
            self._read_scroll()
            self.camera.scroll_to(cell)
            self._lay_out()

    def _read_scroll(self) -> None:
        """The wheel and the scroll bars move the view behind the camera's back."""
        if self._zoom_from is None and self._laid is not None and self.element.clientWidth:
            scrolled = self.element.scrollLeft, self.element.scrollTop
            sides = zip(self.camera.origin, self._limits, scrolled, strict=True)
            x, y = (most - scroll if least < most else corner for corner, (least, most), scroll in sides)
            self.camera.origin = x, y

    def _scroll(self) -> None:
        self.element.scrollTo(*(most - at for (_, most), at in zip(self._limits, self.camera.origin, strict=True)))

    def _lay_out(self) -> None:
        camera = self.camera
        camera.end_zoom()
        self._zoom_from, self._field.style.cssText = None, ""
        if self._laid != (camera.cell, camera.turned):
            self._laid = camera.cell, camera.turned
            self._tiles.resize(camera.cell, camera.turned)
            self._tiles.element.hidden = False
        self._limits = camera.limits(pulled=True)
        # A side that cannot scroll is centred by the style sheet.
        (left, right), (top, bottom) = (
            (most, view - length * camera.cell - least) if least < most else (0, 0)
            for (least, most), length, view in zip(self._limits, camera.extent, camera.view, strict=True)
        )
        if (padding := f"{top:.2f}px {right:.2f}px {bottom:.2f}px {left:.2f}px") != self._padding:
            self._padding = self._field.parentElement.style.padding = padding
        self.element.toggleAttribute("data-whole", camera.is_whole)
        self._scroll()
        self.changed.emit()
