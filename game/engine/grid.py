"""A grid is a neighbour table. A cell is the number row × width + column."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import dist
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.tilings.tiling import Point, Tiling

MAX_SIDE = 100

_HALF_A_CELL = 0.5
"""A point that is nearer than this to a cell's centre is certainly in that cell."""


@dataclass(frozen=True)
class Grid:
    tiling: Tiling
    width: int
    height: int
    margin: bool = False
    """Its last row and column hold no cells. They give lines and regions a place for their clues to stand."""

    def __post_init__(self) -> None:
        if not (1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE):
            raise BadInput("field-too-large", most=MAX_SIDE, width=self.width, height=self.height)

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def cells(self) -> range:
        return range(self.size)

    @property
    def middle(self) -> int:
        """The centre cell."""
        return self.height // 2 * self.width + self.width // 2

    @property
    def without_margin(self) -> "Grid":
        return Grid(self.tiling, self.width - self.margin, self.height - self.margin)

    @property
    def with_margin(self) -> "Grid":
        return self if self.margin else Grid(self.tiling, self.width + 1, self.height + 1, margin=True)

    @property
    def margin_places(self) -> frozenset[int]:
        last_row, last_column = self.cells[-self.width :], self.cells[self.width - 1 :: self.width]
        return frozenset([*last_row, *last_column] if self.margin else ())

    def public_number(self, cell: int) -> int:
        """What page hooks and the command call a cell, which is its number on the grid without its margin."""
        return cell - self.margin * (cell // self.width)

    def from_public_number(self, number: int) -> int:
        return number + self.margin * (number // (self.width - self.margin))

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell its neighbours, in ascending order."""
        return _neighbour_table(self)

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's row and column."""
        return divmod(cell, self.width)

    def address(self, cell: int) -> "CellAddress":
        """A cell in the form that a `Message` takes, to name it by its row and column."""
        return CellAddress(self, cell)

    def centre(self, cell: int) -> Point:
        """Where a cell's centre lies, in cell widths."""
        return self.tiling.centre(*self.place(cell))

    def outline(self, cell: int) -> list[Point]:
        """Where a cell's corners lie, in cell widths."""
        x, y = self.centre(cell)
        return [(x + right, y + down) for right, down in self.tiling.corners(*self.place(cell))]

    def cell_at(self, point: Point) -> int | None:
        """The cell that holds a point, given in cell widths. None if the point is outside the field."""
        (x, y), (across, down) = point, self.extent
        row, column = int(y / down * self.height), int(x / across * self.width)
        if dist(self.tiling.centre(row, column), point) >= _HALF_A_CELL:
            nearby = product(range(row - 1, row + 2), range(column - 1, column + 2))
            row, column = min(nearby, key=lambda place: dist(self.tiling.centre(*place), point))
        return row * self.width + column if 0 <= row < self.height and 0 <= column < self.width else None

    @cached_property
    def extent(self) -> Point:
        """The whole field's width and height, in cell widths."""
        # Tilings repeat every two rows and columns, so the last two of each reach the furthest.
        rows, columns = range(self.height)[-2:], range(self.width)[-2:]
        corners = [point for row in rows for column in columns for point in self.outline(row * self.width + column)]
        return max(x for x, _ in corners), max(y for _, y in corners)


class CellAddress(NamedTuple):
    """A cell that is to be named by its row and column."""

    grid: Grid
    cell: int


@lru_cache(maxsize=8)
def _neighbour_table(grid: Grid) -> tuple[tuple[int, ...], ...]:
    width, height, around = grid.width, grid.height, grid.tiling.around
    edge = max(abs(right) for row in (0, 1) for column in (0, 1) for _, right in around(row, column))
    table: list[tuple[int, ...]] = [()] * grid.size
    for row in range(height):
        # Away from the sides every second cell has the same steps, so runs of them are made at once.
        runs = [range(column, width - edge, 2) for column in (edge, edge + 1)]
        runs += [range(column, column + 1) for column in range(width) if not edge <= column < width - edge]
        for run in filter(None, runs):
            first, end = row * width + run.start, row * width + run.stop
            steps = [
                down * width + right
                for down, right in around(row, run.start)
                if 0 <= row + down < height and 0 <= run.start + right < width
            ]
            if steps:
                table[first:end:2] = zip(*[range(first + step, end + step, 2) for step in steps], strict=True)
    return tuple(table)
