"""Reads a *drawing*, the rows of symbols that were found in a text, as a layout or a position."""

from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.position import SILENT, Position
from game.formats.interchange.lines import Line
from game.formats.interchange.notations import count_beside, first_impossible_number, first_wrong_number, settle
from game.formats.interchange.symbols import (
    COVERED,
    CROSS,
    DASH,
    DIGITS,
    DOT,
    FLAG,
    GIVEN,
    GIVEN_AND_SILENT,
    LAYOUT_LETTERS,
    LETTER_OF,
    MINE,
    NUMBERED_LETTERS,
    QUERY,
    SILENT_CELL,
    START,
    strays,
    symbols_in,
)
from game.formats.interchange.uncounted import UncountedPosition

DrawnField = Layout | Position | UncountedPosition


class StatedCount(NamedTuple):
    line: Line
    mines: int


class Drawing(NamedTuple):
    grid: Grid
    rows: list[Line]
    stated: StatedCount | None = None

    def fault(self, cell: int, cause: Message) -> BadInput:
        return self.rows[cell // self.grid.width].fault(cause)


def read_drawing(drawing: Drawing) -> DrawnField:
    if not _is_numbered(drawing.rows):
        symbols = checked_symbols(drawing, LAYOUT_LETTERS, Message("layout-legend"))
        hole = DASH if DOT in symbols else None  # With no dots beside them, dashes are the safe cells.
        return _read_layout(drawing, "".join(symbol if symbol == hole else LETTER_OF[symbol] for symbol in symbols))
    symbols = checked_symbols(drawing, NUMBERED_LETTERS, Message("position-legend"))
    cells = settle(drawing.grid, symbols, drawing.stated.mines if drawing.stated else None)
    if MINE not in cells:
        return read_position(drawing, cells)
    dot = next((quoted(symbol) for symbol in symbols if LETTER_OF[symbol] == DOT), None)
    return read_solved(drawing, cells, dot)


def checked_symbols(drawing: Drawing, letters: str, legend: Message) -> list[str]:
    """The symbol of each cell. BadInput if one stands for none of these letters, or a row has the wrong width."""
    rows = [symbols_in(row) for row in drawing.rows]
    for line, row in zip(drawing.rows, rows, strict=True):
        if found := strays(row, letters):
            raise line.fault(Message("line-not-a-cell", letter=quoted(found[0]), legend=legend))
    check_widths(drawing.rows, drawing.grid.width)
    return [symbol for row in rows for symbol in row]


def check_widths(rows: list[Line], width: int) -> None:
    for row in rows:
        if (found := len(symbols_in(row))) != width:
            raise row.fault(Message("line-wrong-width", found=found, width=width))


def read_solved(drawing: Drawing, cells: str, dot: Message | None = None) -> Layout:
    """`dot` is the symbol that was taken for a blank, in case its writer meant a covered cell."""
    grid = drawing.grid
    if (cell := first_wrong_number(grid, cells)) is not None:
        number, mines = int(cells[cell]), count_beside(grid, cells, cell)
        raise drawing.fault(
            cell, Message("line-wrong-number", cell=grid.address(cell), number=number, mines=mines, dot=dot)
        )
    return _read_layout(drawing, cells)


def read_position(drawing: Drawing, cells: str) -> Position | UncountedPosition:
    grid, stated = drawing.grid, drawing.stated
    if START in cells:
        cause = Message("line-not-a-cell", letter=quoted(START), legend=Message("position-legend"))
        raise drawing.fault(cells.index(START), cause)
    if (cell := first_impossible_number(grid, cells)) is not None:
        number, column, covered = int(cells[cell]), cell % grid.width + 1, count_beside(grid, cells, cell)
        raise drawing.fault(cell, Message("line-impossible-number", number=number, column=column, covered=covered))
    clues = tuple(int(letter) if letter in DIGITS else SILENT if letter == SILENT_CELL else None for letter in cells)
    position = UncountedPosition(grid, clues, _cells_with(FLAG, cells))
    if stated is None:
        return position
    if stated.mines > clues.count(None):
        raise stated.line.fault(Message("line-too-few-covered", stated=stated.mines, covered=clues.count(None)))
    return position.with_mines(stated.mines)


def _is_numbered(rows: list[Line]) -> bool:
    """Whether the rows show numbers and not a layout. In a mix the commoner kind wins, and the rest are reported."""
    letters = "".join(LETTER_OF.get(symbol, "") for row in rows for symbol in symbols_in(row))
    digits, given, covered, laid = (
        sum(map(letters.count, kind))
        for kind in (DIGITS, GIVEN + GIVEN_AND_SILENT, COVERED + QUERY + FLAG + CROSS, MINE + DOT + START)
    )
    return digits > given or covered > laid + given


def _read_layout(drawing: Drawing, cells: str) -> Layout:
    starts = sorted(_cells_with(START, cells))
    if len(starts) > 1:
        raise drawing.fault(starts[1], Message("line-second-start"))
    given, silent = (_cells_with(letter + GIVEN_AND_SILENT, cells) for letter in (GIVEN, SILENT_CELL))
    mines, holes = _cells_with(MINE, cells), _cells_with(DASH, cells)
    layout = Layout(drawing.grid, mines, starts[0] if starts else None, given, silent, holes)
    if (stated := drawing.stated) and stated.mines != len(layout.mines):
        raise stated.line.fault(Message("line-wrong-mine-count", stated=stated.mines, found=len(layout.mines)))
    return layout


def _cells_with(letters: str, cells: str) -> frozenset[int]:
    return frozenset(cell for cell, letter in enumerate(cells) if letter in letters)
