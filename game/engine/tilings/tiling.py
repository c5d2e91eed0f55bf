"""All that the game needs to know about a shape of cell."""

from collections.abc import Callable
from dataclasses import dataclass

Point = tuple[float, float]
Offsets = tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False, repr=False)
class Tiling:
    """Each function takes a row and a column. Lengths are in cell widths, from the field's top left corner."""

    name: str
    around: Callable[[int, int], Offsets]
    """The (row, column) steps to a cell's neighbours, in reading order. They repeat every two rows and columns."""
    centre: Callable[[int, int], Point]
    corners: Callable[[int, int], tuple[Point, ...]]
    """A cell's outline, relative to its centre."""

    def __repr__(self) -> str:
        return self.name

    @property
    def most_neighbours(self) -> int:
        return max(len(self.around(row, column)) for row in (0, 1) for column in (0, 1))
