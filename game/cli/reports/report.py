"""What the reports share."""

from collections.abc import Iterator, Sequence

from game.engine.grid import Grid
from game.engine.position import SILENT

Report = tuple[dict[str, object], list[str]]
"""The findings twice: as data for --json, and as lines of text."""


def clue_sign(clue: int) -> str:
    return "~" if clue == SILENT else str(clue or ".")


def draw(grid: Grid, marks: Sequence[str], pitch: int = 2) -> Iterator[str]:
    """The board beside its row numbers, each row indented as the tiling shifts it."""
    for row in range(grid.height):
        first = row * grid.width
        indent = " " * round((grid.centre(first)[0] - grid.centre(0)[0]) * pitch)
        yield f"{row + 1:>3} {indent}" + "".join(mark.rjust(pitch) for mark in marks[first : first + grid.width])
