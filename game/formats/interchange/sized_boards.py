"""Boards below a size line such as “9x9x10 hex”. Words above and below them are passed over."""

import re
from dataclasses import replace
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.tilings import TILINGS
from game.engine.tilings.square import SQUARE
from game.formats.interchange.drawings import Drawing, DrawnField, StatedCount, check_widths, read_drawing
from game.formats.interchange.lines import Line
from game.formats.interchange.symbols import DASH, PLAIN_LAYOUT, PLAIN_POSITION, START, is_row, symbols_in

_SIZE_LINE = re.compile(r"\s*+([0-9]{1,9})\s*+[X×*]\s*+([0-9]{1,9})\s*+[X×*]\s*+([0-9]{1,9}+)\s*+(.*)")
_START_LINE = re.compile(START + "=([0-9]{1,9})")


class SizedBoard(NamedTuple):
    size_line: Line
    width: int
    height: int
    mines: int
    grid_name: str
    below: list[Line]

    @property
    def begins_well(self) -> bool:
        """Whether a row of the stated width follows. If not, the size may be only part of a remark."""
        return self.grid_name in TILINGS and bool(self.below) and len(symbols_in(self.below[0])) == self.width


def find_sized_board(lines: list[Line]) -> SizedBoard | None:
    found = [(index, size) for index in range(len(lines)) if (size := _size_at(index, lines))]
    if not found:
        return None
    # A title may begin with the size too, so prefer a line that has only the size and the grid.
    index, size = min(found, key=lambda pair: _grid_name(pair[1]) not in TILINGS)
    return SizedBoard(lines[index], int(size[1]), int(size[2]), int(size[3]), _grid_name(size), lines[index + 1 :])


def read_sized_board(board: SizedBoard) -> DrawnField:
    line = board.size_line
    if board.grid_name not in TILINGS:
        raise line.fault(Message("line-unknown-grid", grids=list(TILINGS), text=quoted(board.grid_name)))
    try:
        grid = Grid(TILINGS[board.grid_name], board.width, board.height)
    except BadInput as error:
        raise line.fault(error.message) from None
    field = read_drawing(Drawing(grid, _rows(board), StatedCount(line, board.mines)))
    if isinstance(field, Layout) and field.is_puzzle and field.start is None:
        for below in board.below[board.height :]:
            if start := _START_LINE.fullmatch(below.packed):
                return replace(field, start=int(start[1]))
    return field


def _grid_name(size: re.Match[str]) -> str:
    return size[4].lower() or SQUARE.name


def _size_at(index: int, lines: list[Line]) -> re.Match[str] | None:
    """A row such as “1*3*2” or “1x2x1” looks just like a size, so the lines beside it decide."""
    size = _SIZE_LINE.fullmatch(lines[index].text)
    if not size or not is_row(own := symbols_in(lines[index])):
        return size
    if size[4]:
        return None
    above, below = (symbols_in(lines[at]) if 0 <= at < len(lines) else [] for at in (index - 1, index + 1))
    row_above, row_below = (len(symbols) == len(own) and is_row(symbols) for symbols in (above, below))
    if len(below) == int(size[1]):
        return None if row_above and row_below and not _is_plain(set(below)) else size
    return None if row_above or row_below else size


def _is_plain(symbols: set[str]) -> bool:
    return symbols <= PLAIN_LAYOUT or symbols <= PLAIN_POSITION


def _rows(board: SizedBoard) -> list[Line]:
    height, below = board.height, board.below
    if len(below) < height:
        last = below[-1] if below else board.size_line
        raise last.fault(Message("line-rows-missing", found=len(below), height=height))
    rows = below[:height]
    used = {symbol for row in rows for symbol in row.packed}
    for index, line in enumerate(below[height:], height):
        symbols = symbols_in(line)
        if _size_at(index, below):
            raise line.fault(Message("line-second-field"))
        is_rule = set(symbols) == {DASH} and DASH not in used
        could_be_row = len(symbols) == board.width and is_row(symbols) and (board.width > 2 or not _is_plain(used))
        if set(line.packed) <= PLAIN_LAYOUT | PLAIN_POSITION or (could_be_row and not is_rule):
            check_widths(rows, board.width)
            raise line.fault(Message("line-row-too-many", line=board.size_line.number, height=height))
    return rows
