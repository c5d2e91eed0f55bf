"""The cell that keys and pads act on."""

from game.engine.grid import Grid

_LEFT = -1


class Cursor:
    def __init__(self, grid: Grid, cell: int) -> None:
        self._grid = grid
        self.cell = cell
        self._side = _LEFT

    def jump(self, cell: int) -> None:
        self.cell, self._side = cell, _LEFT

    def step(self, right: int, down: int) -> bool:
        """Move one cell along a row or a column. False, and no change, at the edge."""
        row, column = self._grid.place(self.cell)
        if not (0 <= row + down < self._grid.height and 0 <= column + right < self._grid.width):
            return False
        if right:
            self.jump(self.cell + right)
        else:
            self._step_to_row(row + down)
        return True

    def _step_to_row(self, row: int) -> None:
        """Where no cell lies straight ahead, alternate sides, which keeps a run of steps straight."""
        grid = self._grid
        x, _ = grid.centre(self.cell)
        offsets = {cell: grid.centre(cell)[0] - x for cell in range(row * grid.width, (row + 1) * grid.width)}
        self.cell = min(offsets, key=lambda cell: (abs(offsets[cell]), -self._side * offsets[cell]))
        if offsets[self.cell] * self._side > 0:
            self._side = -self._side
