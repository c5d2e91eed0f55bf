"""A board whose cells are edited by a press or a stroke, with any device."""

from collections.abc import Callable, Sequence
from math import inf

from game.app.controls.commands import ZOOMS, Command
from game.app.input.mouse import LEFT, RIGHT
from game.app.input.touch import Touch, TouchTarget
from game.app.play.board_editor import BoardEditor
from game.app.view.camera import Camera
from game.app.view.player_view import VisibleCells
from game.browser.board.tiles import Tiles
from game.browser.board.viewport import Viewport
from game.browser.input.assistive import is_simulated
from game.browser.input.fingers import has_modifier
from game.browser.platform.dom import Js, by_id, closest, listen, point_of
from game.browser.ui import Ui
from game.engine.grid import Grid
from game.engine.message import Message
from game.engine.rules import Rules

_LEAST_CELL = 16


class EditableBoard:
    """Its markup is that of a read-only board, with `data-editable` on NAME-frame and role="grid" on NAME-board.

    One finger draws if the editor does, and otherwise pans. Two fingers pan and zoom.
    """

    def __init__(
        self, ui: Ui, name: str, editor: BoardEditor, describe: Callable[[int], Message] | None = None
    ) -> None:
        """`describe` gives a cell's label for a screen reader, in place of the one that it would have in a game."""
        frame, self.editor, self._settings = by_id(f"{name}-frame"), editor, ui.app.settings
        self.tiles = Tiles(by_id(f"{name}-board"), frame, describe)
        self.viewport = Viewport(frame, self.tiles, editor.grid, self._new_camera, turns=False)
        self._touch, self._fingers = Touch(), 0
        self._landed_on: int | None = None
        """The cell under the first finger, until that finger begins a stroke."""
        ui.editors.append(self)
        editor.cursor_moved.connect(self.tiles.put_cursor)
        listen(frame, "pointerdown", self._on_down)
        listen(frame, "pointermove", self._on_move)
        listen(frame, "pointerup", self._on_up)
        listen(frame, "pointercancel", lambda event: self._touch.lose(event.pointerId))
        listen(frame, "wheel", self._on_wheel, passive=False)
        listen(self.tiles.element, "click", self._on_assistive_click)

    @property
    def has_focus(self) -> bool:
        return self.tiles.has_focus

    def show(self, view: VisibleCells, rules: Rules) -> None:
        """Draw the cells as they are now. Only another grid starts the board afresh."""
        if self.tiles.shows_like(view):
            self.tiles.update(view)
        else:
            self.begin(view, rules)

    def begin(self, view: VisibleCells, rules: Rules) -> None:
        self.editor.use_grid(view.grid)
        self.tiles.show(view, rules)
        self.tiles.put_cursor(self.editor.cursor.cell)
        self.viewport.open(view.grid, self.editor.cursor.cell)

    def bring_into_view(self, cells: Sequence[int]) -> None:
        self.viewport.bring_into_view(cells)

    def run(self, command: Command, repeat: bool = False, drags: bool = False) -> bool:
        """Carry out a key's or a pad's command. False if it means nothing here, or the cursor is at the edge."""
        if command is Command.FIT:
            self.viewport.fit()
            return True
        self.editor.turned = self.tiles.turned
        if command in ZOOMS:
            self.viewport.zoom(ZOOMS[command])
        elif not self.editor.run(command, repeat, drags):
            return False
        self.viewport.scroll_to(self.editor.cursor.cell)
        return True

    def _new_camera(self, grid: Grid) -> Camera:
        camera = Camera(grid, (1, 1), finger=False, framing=self.tiles.framing)
        camera.least_cell = _LEAST_CELL
        return camera

    def _on_down(self, event: Js) -> None:
        self.editor.lift()
        if is_simulated(event):
            return
        point = point_of(event)
        cell = self.tiles.cell_at(point) if self.tiles.element.contains(event.target) else None
        if event.pointerType != "mouse":
            if event.isPrimary:
                self._touch.reset()
                self._touch.taps.forget()  # Two quick taps on a cell are two edits.
            self._fingers, self._landed_on = (1, cell) if event.isPrimary else (2, None)
            settings = self._settings.current
            hold_ms = settings.hold_ms * 2 if settings.hold_to_flag else inf
            target = None if cell is None else TouchTarget(cell, event.timeStamp, hold_ms)
            self._touch.down(event.pointerId, point, target)
        elif cell is not None and event.buttons in (LEFT, RIGHT):
            self.editor.press(cell, event.buttons == RIGHT or has_modifier(event))
        if cell is not None:
            self.tiles.focus()

    def _on_move(self, event: Js) -> None:
        if not event.buttons:
            self.editor.lift()
            return
        point = point_of(event)
        cell = self.tiles.cell_at(point)
        if event.pointerType != "mouse":
            # A finger's stroke begins only once it moves, since a second finger may yet make it a pinch.
            slide = self._touch.move(event.pointerId, point, cell)
            if slide is None:
                return
            if self._fingers > 1 or not self.editor.draws:
                self.viewport.slide(*slide, pulled=False)
                return
            if self._landed_on is not None:
                self.editor.press(self._landed_on)
                self._landed_on = None
        if cell is not None:
            self.editor.drag(cell)

    def _on_up(self, event: Js) -> None:
        point = point_of(event)
        if tap := self._touch.up(event.pointerId, point, self.tiles.cell_at(point), event.timeStamp):
            self.editor.press(tap.cell, secondary=tap.held)
        self.editor.lift()
        self.viewport.end_zoom()

    def _on_wheel(self, event: Js) -> None:
        if event.ctrlKey:
            self.viewport.zoom_by_wheel(event)

    def _on_assistive_click(self, event: Js) -> None:
        """The click that follows a real pointer's press never gets this far."""
        if (tile := closest(event.target, "[data-cell]")) is not None:
            self.editor.press(int(tile.getAttribute("data-cell")))
