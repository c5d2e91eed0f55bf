"""A board to look at rather than play: whole if it can be read so, or else close up and following the action."""

from game.app.signal import Signal
from game.app.view.camera import Camera
from game.app.view.player_view import VisibleCells
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, by_id, listen, matches_media, set_pressed
from game.browser.platform.timers import on_resize
from game.browser.widgets.buttons import Buttons
from game.engine.rules import Rules

_CLOSE_CELL = 30


class ReadOnlyBoard:
    def __init__(self, buttons: Buttons, name: str, least_cell: int, may_turn: bool) -> None:
        """A field opens close up if its cells would be smaller than `least_cell` pixels."""
        self._frame, self._fit = by_id(f"{name}-frame"), by_id(f"{name}-fit")
        self.tiles = Tiles(by_id(f"{name}-board"), self._frame)
        self._least_cell, self._may_turn = least_cell, may_turn
        self._camera: Camera | None = None
        self._whole: bool | None = None
        """What the player chose, if they have."""
        self._cell = 0.0
        self._followed: int | None = None
        self.laid_out: Signal[[]] = Signal()
        buttons.on(f"{name}-fit", self._toggle_fit)
        on_resize(self._frame, self._lay_out)
        listen(self._frame, "keydown", self._keep_arrows)

    def show(self, view: VisibleCells, rules: Rules) -> None:
        self.tiles.show(view, rules)
        self._camera, self._whole, self._followed = Camera(view.grid, (1, 1), finger=False), None, None
        self._lay_out()

    def scroll_to(self, cell: int) -> None:
        """Bring a cell to the middle, unless it shows with its neighbours already."""
        self._followed, frame, camera = cell, self._frame, self._camera
        if camera is None or not self._is_close_up:
            return
        x, y = (length * self._cell for length in camera.on_screen(camera.grid.centre(cell)))
        (width, height), margin = camera.view, 2 * self._cell
        if not (margin < x - frame.scrollLeft < width - margin and margin < y - frame.scrollTop < height - margin):
            frame.scrollTo(x - width / 2, y - height / 2)

    @property
    def turned(self) -> bool:
        return self._camera is not None and self._camera.turned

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
        # Turned only if that helps: the frame may be far less tall than the window.
        camera.resize(view, self._may_turn and matches_media("(orientation: portrait)") and view[1] > view[0])
        whole = camera.whole_cell >= self._least_cell if self._whole is None else self._whole
        self._cell = camera.whole_cell if whole else max(camera.whole_cell, _CLOSE_CELL)
        self.tiles.resize(self._cell, camera.turned)
        self._frame.toggleAttribute("data-close-up", self._is_close_up)
        self._frame.tabIndex = 0 if self._is_close_up else -1
        self._fit.hidden = camera.whole_cell >= _CLOSE_CELL
        set_pressed(self._fit, not self._is_close_up)
        if self._followed is not None:
            self.scroll_to(self._followed)
        self.laid_out.emit()
