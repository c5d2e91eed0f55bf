"""Layouts and positions as text: a size line such as “9x9x10 hex”, then a character for each cell."""

import re
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.grid import MAX_SIDE, Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.position import Position
from game.engine.tilings import TILINGS
from game.engine.tilings.square import SQUARE
from game.formats.interchange.lines import Line

_MINE, _SAFE, _START = _LAYOUT_CELLS = "*", ".", "S"
_COVERED, _FLAG = "H", "F"
_POSITION_CELLS = (*"0123456789?", _COVERED, _FLAG)
_SIZE_LINE = re.compile(r"\s*+([0-9]{1,9})\s*+[X×*]\s*+([0-9]{1,9})\s*+[X×*]\s*+([0-9]{1,9}+)\s*+(.*)")


class _Heading(NamedTuple):
    line: Line
    grid: Grid
    mines: int


def write_layout(layout: Layout) -> str:
    cells = [_MINE if cell in layout.mines else _SAFE for cell in layout.grid.cells]
    if layout.start is not None:
        cells[layout.start] = _START
    return _write(layout.grid, len(layout.mines), cells)


def write_position(position: Position) -> str:
    """The format knows nothing of Extreme: a defused mine becomes a flag, and a miss a covered cell."""
    cells = [_COVERED if clue is None else str(clue) for clue in position.clues]
    for cell in position.flags | position.defused:
        cells[cell] = _FLAG
    return _write(position.grid, position.mines, cells)


def _write(grid: Grid, mines: int, cells: list[str]) -> str:
    word = "" if grid.tiling is SQUARE else f" {grid.tiling.name}"
    rows = ["".join(cells[first : first + grid.width]) for first in grid.cells[:: grid.width]]
    return "\n".join([f"{grid.width}x{grid.height}x{mines}{word}", *rows, ""])


def read_text(lines: list[Line]) -> Layout | Position | None:
    """None if there is neither a size line nor a row of a layout. Words above and below the field are passed over."""
    heading = _find_heading(lines)
    if heading is None:
        return _read_bare_layout(lines)
    rows = _rows_below(heading, lines)
    cells = "".join(row.packed for row in rows)
    if _count(cells, _POSITION_CELLS) > _count(cells, _LAYOUT_CELLS):
        return _read_position(heading, rows)
    layout = _read_layout(heading.grid, rows)
    if len(layout.mines) != heading.mines:
        raise heading.line.fault(Message("line-wrong-mine-count", stated=heading.mines, found=len(layout.mines)))
    return layout


def _find_heading(lines: list[Line]) -> _Heading | None:
    found = [(line, size) for line in lines if (size := _SIZE_LINE.fullmatch(line.text))]
    if not found:
        return None
    # A title may begin with the size too, so a line that says no more than size and grid comes first.
    line, size = min(found, key=lambda pair: _grid_word(pair[1]) not in TILINGS)
    if _grid_word(size) not in TILINGS:
        raise line.fault(Message("line-unknown-grid", grids=list(TILINGS), text=quoted(_grid_word(size))))
    try:
        return _Heading(line, Grid(TILINGS[_grid_word(size)], int(size[1]), int(size[2])), int(size[3]))
    except BadInput as error:
        raise line.fault(error.message) from None


def _grid_word(size: re.Match[str]) -> str:
    return size[4].lower() or SQUARE.name


def _rows_below(heading: _Heading, lines: list[Line]) -> list[Line]:
    height, below = heading.grid.height, lines[lines.index(heading.line) + 1 :]
    if len(below) < height:
        raise lines[-1].fault(Message("line-rows-missing", found=len(below), height=height))
    for line in below[height:]:
        if _SIZE_LINE.fullmatch(line.text):
            raise line.fault(Message("line-second-field"))
        if _count(line.packed, _LAYOUT_CELLS + _POSITION_CELLS) == len(line.packed):
            _check_widths(below[:height], heading.grid.width)
            raise line.fault(Message("line-row-too-many", line=heading.line.number, height=height))
    return below[:height]


def _read_bare_layout(lines: list[Line]) -> Layout | None:
    """A square layout with no size line, which runs from the first line that looks like a row to the last."""
    widths = [len(line.packed) for line in lines if 2 * _count(line.packed, _LAYOUT_CELLS) > len(line.packed)]
    if not widths:
        return None
    width = max(widths[:MAX_SIDE], key=widths[:MAX_SIDE].count)
    found = [index for index, line in enumerate(lines) if _resembles_row(line.packed, width)]
    titles, rows = lines[: found[0]], lines[found[0] : found[-1] + 1]
    if width > MAX_SIDE or len(rows) > MAX_SIDE:
        raise rows[0].fault(Message("line-field-too-large", most=MAX_SIDE, width=width, height=len(rows)))
    layout = _read_layout(Grid(SQUARE, width, len(rows)), rows)
    if sign := _sign_of_another_grid(titles, rows):
        line, word = sign
        size = f"{width}x{len(rows)}x{len(layout.mines)}"
        raise line.fault(Message("line-maybe-other-grid", grid=word, size=size))
    return layout


def _resembles_row(text: str, width: int) -> bool:
    """Generous, so that a mistyped first or last row is reported rather than taken for a title."""
    if len(text) == width and (_MINE in text or _SAFE * 2 in text):
        return True
    return 2 * _count(text, _LAYOUT_CELLS) > len(text)


def _sign_of_another_grid(titles: list[Line], rows: list[Line]) -> tuple[Line, str] | None:
    """A grid's name in the title, or rows indented as that grid's are. Read as square, its clues would all change."""
    indents = [len(row.text) - len(row.text.lstrip()) for row in rows]
    for name, tiling in TILINGS.items():
        if tiling is SQUARE:
            continue
        for title in titles:
            if name in re.findall("[a-z]+", title.text.lower()):
                return title, name
        shifted = [tiling.centre(row, 0)[0] > tiling.centre(0, 0)[0] for row in range(len(rows))]
        if len(rows) > 2 and any(shifted) and shifted == [indent > indents[0] for indent in indents]:
            return rows[1], name
    return None


def _read_layout(grid: Grid, rows: list[Line]) -> Layout:
    cells = _cells(grid, rows, _LAYOUT_CELLS, Message("layout-legend"))
    starts = [cell for cell in grid.cells if cells[cell] == _START]
    if len(starts) > 1:
        raise rows[starts[1] // grid.width].fault(Message("line-second-start"))
    return Layout(grid, frozenset(cell for cell in grid.cells if cells[cell] == _MINE), starts[0] if starts else None)


def _read_position(heading: _Heading, rows: list[Line]) -> Position:
    grid = heading.grid
    cells = _cells(grid, rows, _POSITION_CELLS, Message("position-legend"))
    clues = tuple(int(letter) if letter.isdigit() else None for letter in cells)
    for cell, clue in enumerate(clues):
        if clue and clue > (covered := [clues[neighbour] for neighbour in grid.neighbours[cell]].count(None)):
            row, column = grid.place(cell)
            raise rows[row].fault(Message("line-impossible-number", number=clue, column=column + 1, covered=covered))
    if heading.mines > clues.count(None):
        raise heading.line.fault(Message("line-too-few-covered", stated=heading.mines, covered=clues.count(None)))
    return Position(grid, heading.mines, clues, frozenset(cell for cell in grid.cells if cells[cell] == _FLAG))


def _cells(grid: Grid, rows: list[Line], alphabet: tuple[str, ...], legend: Message) -> str:
    """A character for each cell of the grid."""
    for row in rows:
        if stray := row.packed.lstrip("".join(alphabet)):
            raise row.fault(Message("line-not-a-cell", letter=quoted(stray[0]), legend=legend))
    _check_widths(rows, grid.width)
    return "".join(row.packed for row in rows)


def _check_widths(rows: list[Line], width: int) -> None:
    for row in rows:
        if len(row.packed) != width:
            raise row.fault(Message("line-wrong-width", found=len(row.packed), width=width))


def _count(text: str, alphabet: tuple[str, ...]) -> int:
    return sum(map(text.count, alphabet))
