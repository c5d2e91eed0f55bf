"""The place that keys and pads act on: a cell, or a hole with a clue."""

from math import dist

from game.engine.grid import Grid

_LEFT = -1
_IN_LINE = 0.5
"""A place is straight ahead if it lies no further than this to either side, in cell widths."""


class Cursor:
    def __init__(self, grid: Grid, cell: int, empty_holes: frozenset[int] = frozenset()) -> None:
        """If `cell` is an empty hole, it begins at the nearest place that is not."""
        self._grid, self._empty_holes = grid, empty_holes
        self.cell = cell
        self._side = _LEFT
        if cell in empty_holes:
            stops = (place for place in grid.cells if place not in empty_holes)
            self.cell = min(stops, key=lambda place: dist(grid.centre(place), grid.centre(cell)))

    @property
    def row(self) -> list[int]:
        """The places of its row that it can stop at."""
        return self._stops(self.cell // self._grid.width)

    def jump(self, cell: int) -> None:
        self.cell, self._side = cell, _LEFT

    def step(self, right: int, down: int) -> bool:
        """Move to the next place along a row or a column, across any holes. False, and no change, at the edge."""
        if not right:
            return self._step_across_rows(down)
        ahead = [place for place in self.row[::right] if (place - self.cell) * right > 0]
        if ahead:
            self.jump(ahead[0])
        return bool(ahead)

    def _step_across_rows(self, down: int) -> bool:
        """It skips a row only if some other step leads into that row, so every island can be reached."""
        row = self.cell // self._grid.width
        rows = filter(None, map(self._stops, range(row + down, self._grid.height if down > 0 else -1, down)))
        target = next(rows, None)
        if target is None:
            return False
        if not self._lines_up(self.cell, target) and any(self._lines_up(place, target) for place in self.row):
            target = next((further for further in rows if self._lines_up(self.cell, further)), target)
        self._step_to_nearest(target)
        return True

    def _step_to_nearest(self, places: list[int]) -> None:
        """Where none lies straight ahead, alternate sides, which keeps a run of steps straight."""
        offsets = {place: self._offset(self.cell, place) for place in places}
        self.cell = min(offsets, key=lambda place: (abs(offsets[place]), -self._side * offsets[place]))
        if offsets[self.cell] * self._side > 0:
            self._side = -self._side

    def _lines_up(self, place: int, others: list[int]) -> bool:
        return any(abs(self._offset(place, other)) <= _IN_LINE for other in others)

    def _offset(self, place: int, other: int) -> float:
        return self._grid.centre(other)[0] - self._grid.centre(place)[0]

    def _stops(self, row: int) -> list[int]:
        width = self._grid.width
        return [place for place in range(row * width, (row + 1) * width) if place not in self._empty_holes]
