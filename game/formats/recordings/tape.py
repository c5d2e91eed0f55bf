"""What every format's reader gives, and the checks that they share."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.grid import MAX_SIDE, Grid
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.tilings.square import SQUARE
from game.formats.recordings.mouse_log import MouseLog

_RECURSIVE_MODES = range(11, 17)
"""A chord or a flag sets off further ones. Earlier modes only lay or move the mines in their own ways."""


class Tape(NamedTuple):
    """A replay that has been read, but not yet played."""

    layout: Layout
    log: MouseLog
    player: bytes
    stated_ms: int
    """The game's time, as the file states it."""
    question_marks: bool
    """A right click turns a flag into a question mark."""
    stated_end: Status | None
    """Won or lost, if the file says so."""
    rilian_clicks: bool = False
    """The client is known to have dug when the left button came up after a chord."""
    mode: int = 0


def checked_grid(format_name: str, width: int, height: int, mines: int) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BadInput("recording-impossible-size", format=format_name, width=width, height=height, most=MAX_SIDE)
    if not 1 <= mines < width * height:
        raise BadInput("recording-impossible-mines", format=format_name, width=width, height=height, mines=mines)
    return Grid(SQUARE, width, height)


def checked_cells(format_name: str, grid: Grid, places: Iterable[tuple[int, int]], thing: str) -> frozenset[int]:
    """The cells of a list of mines or of flags, given by row and column."""
    cells: set[int] = set()
    for row, column in places:
        if not (0 <= row < grid.height and 0 <= column < grid.width):
            raise BadInput("recording-place-outside", format=format_name, thing=thing, row=row + 1, column=column + 1)
        if row * grid.width + column in cells:
            raise BadInput("recording-place-twice", format=format_name, thing=thing, row=row + 1, column=column + 1)
        cells.add(row * grid.width + column)
    return frozenset(cells)


def check_settings(format_name: str, mode: int, cell_pixels: int) -> None:
    """RMV and EVF number their modes alike."""
    if mode >= _RECURSIVE_MODES.start:
        raise BadInput("recording-other-rules", format=format_name, mode=mode, recursive=mode in _RECURSIVE_MODES)
    if not cell_pixels:
        raise BadInput("recording-without-cell-size", format=format_name)
