"""Writing layouts and positions as text: a size line such as “9x9x10 hex”, then a character for each cell."""

from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.position import SILENT, Position
from game.engine.tilings.square import SQUARE
from game.formats.interchange.symbols import COVERED, DASH, DOT, FLAG, GIVEN, GIVEN_AND_SILENT, MINE, SILENT_CELL, START


def can_write_layout(layout: Layout) -> bool:
    """The text has no symbols for extra clues, and a dash reads as a hole only if there are dots too."""
    if layout.spots or layout.found or layout.grid.margin or layout.about != About():
        return False
    marked = layout.mines | layout.first_cells | layout.silent | layout.holes
    return not layout.holes or len(marked) < layout.grid.size


def write_layout(layout: Layout) -> str:
    """A start that is also given or silent has no letter of its own, so a line below the rows names its cell."""
    cells, start = [DOT] * layout.grid.size, layout.start
    for letter, marked in (
        (START, () if start is None else (start,)),
        (MINE, layout.mines),
        (DASH, layout.holes),
        (GIVEN, layout.given),
        (SILENT_CELL, layout.silent),
        (GIVEN_AND_SILENT, layout.given & layout.silent),
    ):
        for cell in marked:
            cells[cell] = letter
    below = "" if start is None or START in cells else f"{START}={start}\n"
    return _write(layout.grid, len(layout.mines), cells) + below


def write_position(position: Position) -> str:
    """The format has no symbols for Extreme, so a defused mine becomes a flag, and a miss a covered cell."""
    cells = [COVERED if clue is None else SILENT_CELL if clue == SILENT else str(clue) for clue in position.clues]
    for cell in position.flags | position.defused:
        cells[cell] = FLAG
    return _write(position.grid, position.mines, cells)


def _write(grid: Grid, mines: int, cells: list[str]) -> str:
    word = "" if grid.tiling is SQUARE else f" {grid.tiling.name}"
    rows = ["".join(cells[first : first + grid.width]) for first in grid.cells[:: grid.width]]
    return "\n".join([f"{grid.width}x{grid.height}x{mines}{word}", *rows, ""])
