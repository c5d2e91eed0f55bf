"""A board to look at rather than play: whole if it can be read so, or else close up and following the action."""

from bisect import bisect_right
from collections.abc import Sequence

from game.app.view.camera import Camera, shift_to_show
from game.app.view.player_view import VisibleCells
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, by_id, element, listen, matches_media, set_pressed
from game.browser.platform.timers import on_resize
from game.browser.widgets.buttons import Buttons
from game.engine.rules import Rules

_CLOSE_CELL, _LEAST_PROOF_CELL = 30, 24


class ReadOnlyBoard:
    def __init__(self, buttons: Buttons, name: str, least_cell: int, turns: bool = True) -> None:
        """A field opens close up if its cells would be smaller than `least_cell` pixels.

        If it `turns`, a wide field is stood on end in an upright window, as in a game.
        """
        self._frame, self._fit = by_id(f"{name}-frame"), by_id(f"{name}-fit")
        self.tiles = Tiles(by_id(f"{name}-board"), self._frame)
        self._least_cell, self._turns, self._proving = least_cell, turns, False
        self._camera: Camera | None = None
        self._whole: bool | None = None
        """What the player chose, if they have."""
        self._cell = 0.0
        self._followed: Sequence[int] = ()
        buttons.on(f"{name}-fit", self._toggle_fit)
        on_resize(self._frame, self._lay_out)
        listen(self._frame, "keydown", self._keep_arrows)

    def show(self, view: VisibleCells, rules: Rules) -> None:
        self.tiles.show(view, rules)
        self._camera, self._whole, self._followed = Camera(view.grid, (1, 1), finger=False), None, ()
        self._proving = False
        self._lay_out()

    def bring_into_view(self, cells: Sequence[int]) -> None:
        """If not all of them fit, the earlier ones win."""
        self._followed, frame, camera = cells or self._followed, self._frame, self._camera
        if cells and camera and self._is_close_up:
            box, view = self.tiles.element.getBoundingClientRect(), frame.getBoundingClientRect()
            left, top, places = box.left - view.left, box.top - view.top, map(camera.grid.centre, cells)
            centres = [(left + x * self._cell, top + y * self._cell) for x, y in map(camera.on_screen, places)]
            right, down = shift_to_show(centres, self._cell, (frame.clientWidth, frame.clientHeight))
            frame.scrollBy(-right, -down)

    def show_proof(self, proving: bool) -> None:
        """A proof cannot be read on the smallest cells, so from the first one on the field stays close up."""
        if proving and not self._proving:
            self._proving = True
            self._lay_out()

    @property
    def _is_close_up(self) -> bool:
        return self._camera is not None and self._cell > self._camera.whole_cell

    def _toggle_fit(self) -> None:
        self._whole = self._is_close_up
        self._lay_out()

    def _keep_arrows(self, event: Js) -> None:
        """They scroll a board that is close up, instead of moving the focus."""
        if self._is_close_up and event.key.startswith("Arrow"):
            event.stopPropagation()

    def _lay_out(self) -> None:
        camera, view = self._camera, (self._frame.offsetWidth, self._frame.offsetHeight)
        if camera is None or not all(view):
            return
        camera.resize(view, self._turns and matches_media("(orientation: portrait)"))
        whole = (
            camera.whole_cell >= (_LEAST_PROOF_CELL if self._proving else self._least_cell)
            if self._whole is None
            else self._whole
        )
        self._cell = camera.whole_cell if whole else max(camera.whole_cell, _CLOSE_CELL)
        self.tiles.resize(self._cell, camera.turned)
        self._frame.toggleAttribute("data-close-up", self._is_close_up)
        self._frame.tabIndex = 0 if self._is_close_up else -1
        self._fit.hidden = camera.whole_cell >= _CLOSE_CELL
        set_pressed(self._fit, not self._is_close_up)
        self.bring_into_view(self._followed)


class RecordedPointer:
    """The mouse pointer of another client's replay, drawn over a board."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles, self._arrow = tiles, element("i", id="replay-pointer")
        self._path: Sequence[tuple[int, float, float]] = ()

    def follow(self, path: Sequence[tuple[int, float, float]]) -> None:
        """Times in milliseconds, and places in cell widths. The board must have been built by now."""
        self._path = path
        self._tiles.element.append(self._arrow)
        self.show_at(0)

    def show_at(self, time: int) -> None:
        index, (across, down) = bisect_right(self._path, time, key=lambda place: place[0]), self._tiles.view.grid.extent
        _, x, y = self._path[index - 1] if index else (0, -1, -1)
        self._arrow.hidden = not (0 <= x < across and 0 <= y < down)
        self._arrow.style.cssText = f"--x:{x:.2f};--y:{y:.2f}"
