"""A board to look at rather than play: whole if it can be read so, or else close up and following the action."""

from collections.abc import Sequence

from game.app.view.camera import Camera
from game.app.view.player_view import VisibleCells
from game.app.view.pointer import pointer_at
from game.browser.board.tiles import Tiles
from game.browser.board.viewport import Viewport
from game.browser.platform.dom import Js, by_id, element, listen, set_pressed
from game.browser.platform.timers import on_resize
from game.browser.widgets.buttons import Buttons
from game.engine.grid import Grid
from game.engine.presets import PRESETS
from game.engine.record import PointerPlace
from game.engine.rules import Rules

_CLOSE_CELL, _LEAST_PROOF_CELL, _LEAST_CLUE_CELL = 30, 24, 18


class ReadOnlyBoard:
    def __init__(self, buttons: Buttons, name: str, least_cell: int, turns: bool = True) -> None:
        """A field opens close up if its cells would be smaller than `least_cell` pixels."""
        self._frame, self._fit = by_id(f"{name}-frame"), by_id(f"{name}-fit")
        self.tiles = Tiles(by_id(f"{name}-board"), self._frame)
        self._usual_least = self._least = least_cell
        self._turns = turns
        self._chosen = False
        """The player has pressed Fit."""
        self._followed: Sequence[int] = ()
        self._viewport = Viewport(self._frame, self.tiles, PRESETS[0].grid, self._new_camera, turns)
        self._viewport.changed.connect(self._draw_fit)
        buttons.on(f"{name}-fit", self._toggle_fit)
        on_resize(self._frame, lambda: self.bring_into_view(self._followed))
        listen(self._frame, "keydown", self._keep_arrows)

    def show(self, view: VisibleCells, rules: Rules) -> None:
        self.tiles.show(view, rules)
        self._least, self._chosen, self._followed = self._usual_least, False, ()
        # Arrows and patterns need larger cells than digits do, and on a phone the frame is wider than it is high.
        self._viewport.turns = self._turns and not view.is_extended
        if view.is_extended:
            self._least = max(self._least, _LEAST_CLUE_CELL)
        self._viewport.open(view.grid, view.grid.middle)

    def bring_into_view(self, cells: Sequence[int]) -> None:
        """If not all of them fit, the earlier ones win."""
        self._followed = cells or self._followed
        if self._frame.clientWidth:
            self._viewport.bring_into_view(cells)

    def show_proof(self, proving: bool) -> None:
        """A proof cannot be read on the smallest cells, so from the first one on the field stays close up."""
        if proving and not self._chosen and self._least < _LEAST_PROOF_CELL:
            self._open_again(_LEAST_PROOF_CELL)

    def _new_camera(self, grid: Grid) -> Camera:
        camera = Camera(grid, (1, 1), finger=False, framing=self.tiles.framing)
        camera.usable_cell, camera.least_cell = _CLOSE_CELL, self._least
        return camera

    def _toggle_fit(self) -> None:
        self._chosen = True
        self._open_again(_CLOSE_CELL if self._viewport.camera.is_whole else 0)

    def _open_again(self, least: int) -> None:
        self._least = least
        self._viewport.start_afresh(self._followed[0] if self._followed else self.tiles.view.grid.middle)
        self.bring_into_view(self._followed)

    def _keep_arrows(self, event: Js) -> None:
        """They scroll a board that is close up, instead of moving the focus."""
        if event.key.startswith("Arrow") and not self._viewport.camera.is_whole:
            event.stopPropagation()

    def _draw_fit(self) -> None:
        camera = self._viewport.camera
        self._frame.tabIndex = -1 if camera.is_whole else 0
        self._fit.hidden = camera.whole_cell >= _CLOSE_CELL
        set_pressed(self._fit, camera.is_whole)


class RecordedPointer:
    """The mouse pointer of a replay, drawn over a board."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles, self._arrow = tiles, element("i", id="replay-pointer")
        self._path: Sequence[PointerPlace] = ()

    def follow(self, path: Sequence[PointerPlace]) -> None:
        """The board must have been built by now."""
        self._path = path
        self._tiles.element.append(self._arrow)
        self.show_at(0)

    def show_at(self, time: int) -> None:
        (x, y), (across, down) = pointer_at(self._path, time) or (-1, -1), self._tiles.orientation.grid.extent
        self._arrow.hidden = not (0 <= x < across and 0 <= y < down)
        self._arrow.style.cssText = f"--x:{x:.2f};--y:{y:.2f}"
