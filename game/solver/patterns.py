"""The arrangements of numbers that players know by name."""

from collections.abc import Callable, Sequence
from math import dist, isclose
from typing import NamedTuple

from game.engine.grid import Grid
from game.solver.needs import Need, cells_in


class Pattern(NamedTuple):
    needs: Sequence[Need]
    """Its numbers, in their order on the board."""
    along_wall: bool
    """All their cells lie in one straight line beside them."""

    @property
    def name(self) -> str:
        return "-".join(str(need.mines) for need in self.needs)


def find_pattern(grid: Grid, smaller: Need, larger: Need, need_at: Callable[[int], Need | None]) -> Pattern | None:
    """The longest pattern that holds two numbers which decide a cell together. `need_at` reads any other number."""
    if smaller.mines != 1 or larger.mines > 2 or larger.number not in grid.neighbours[smaller.number]:
        return None
    line = [smaller, larger]
    if not _along_wall(grid, line):
        return Pattern(line, along_wall=False)
    while line[-1].mines == 2 and len(line) < 4:
        (x, y), (last_x, last_y) = (grid.centre(need.number) for need in line[-2:])
        cell = grid.cell_at((2 * last_x - x, 2 * last_y - y))
        if cell is None or not (need := need_at(cell)) or need.rule or not _along_wall(grid, [*line, need]):
            break
        line.append(need)
    return Pattern(line if line[-1].mines == 1 else line[:2], along_wall=True)


def _along_wall(grid: Grid, line: Sequence[Need]) -> bool:
    (x, y), (next_x, next_y) = ends = [grid.centre(need.number) for need in line[:2]]
    offsets = {
        round((cell_x - x) * (next_y - y) - (cell_y - y) * (next_x - x), 3)
        for cell_x, cell_y in map(grid.centre, cells_in(line))
    }
    return isclose(dist(*ends), 1) and len(offsets) == 1
