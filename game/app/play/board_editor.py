"""Turns presses, drags and a cursor into edits of a board's cells. What an edit does is for its listener to say."""

from math import ceil, dist
from typing import NamedTuple

from game.app.controls.commands import DIRECTIONS, Command
from game.app.play.cursor import Cursor
from game.app.signal import Signal
from game.engine.grid import Grid


class Edit(NamedTuple):
    """A press on a cell, or the cells that a stroke has gone on to."""

    cells: tuple[int, ...]
    secondary: bool = False
    """It is made with the control that flags in a game."""
    continues: bool = False
    """It belongs to the same stroke as the edit before."""


class BoardEditor:
    def __init__(self, grid: Grid, draws: bool = True) -> None:
        """Unless it `draws`, each edit is one press on one cell."""
        self.grid, self.cursor, self.draws = grid, Cursor(grid, grid.middle), draws
        self.turned = False
        self.edited: Signal[[Edit]] = Signal()
        self.cursor_moved: Signal[[int]] = Signal()
        self._stroke: Edit | None = None
        """The latest edit, while its stroke can go on."""

    def use_grid(self, grid: Grid) -> None:
        if grid != self.grid:
            self.grid, self.cursor, self._stroke = grid, Cursor(grid, grid.middle), None

    def press(self, cell: int, secondary: bool = False) -> None:
        self._edit(Edit((cell,), secondary))

    def drag(self, cell: int) -> None:
        """The stroke has reached this cell. A fast hand skips cells, so those between are filled in."""
        stroke = self._stroke
        if self.draws and stroke and cell != stroke.cells[-1]:
            self._edit(Edit(_path(self.grid, stroke.cells[-1], cell), stroke.secondary, continues=True))

    def lift(self) -> None:
        self._stroke = None

    def run(self, command: Command, repeat: bool = False, drags: bool = False) -> bool:
        """Carry out a key's or a pad's command. False if it is not one for a board, or the cursor is at the edge.

        A stroke follows the cursor while its button is held and repeats, or with each step that `drags`.
        """
        if command in (Command.DIG, Command.FLAG):
            self.drag(self.cursor.cell) if repeat else self.press(self.cursor.cell, command is Command.FLAG)
            return True
        if drags and self.draws and command in DIRECTIONS:
            if self._stroke is None or self._stroke.cells[-1] != self.cursor.cell:
                self.press(self.cursor.cell)
            if self._steer(command):
                self.drag(self.cursor.cell)
            return True
        return self._steer(command)

    def _steer(self, command: Command) -> bool:
        if command in (Command.ROW_START, Command.ROW_END):
            self.cursor.jump(self.cursor.row[0 if command is Command.ROW_START else -1])
        else:
            right, down = DIRECTIONS.get(command, (0, 0))
            if command not in DIRECTIONS or not self.cursor.step(*((down, -right) if self.turned else (right, down))):
                return False
        self.cursor_moved.emit(self.cursor.cell)
        return True

    def _edit(self, edit: Edit) -> None:
        self._stroke = edit
        if edit.cells[-1] != self.cursor.cell:
            self.cursor.jump(edit.cells[-1])
            self.cursor_moved.emit(self.cursor.cell)
        self.edited.emit(edit)


def _path(grid: Grid, start: int, end: int) -> tuple[int, ...]:
    """The cells on a straight line, without the first."""
    (x, y), (end_x, end_y) = grid.centre(start), grid.centre(end)
    steps = 1 if end in grid.neighbours[start] else ceil(dist((x, y), (end_x, end_y)))
    cells = (grid.cell_at((x + (end_x - x) * step / steps, y + (end_y - y) * step / steps)) for step in range(1, steps))
    return (*dict.fromkeys(cell for cell in cells if cell is not None and cell not in (start, end)), end)
