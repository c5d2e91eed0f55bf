"""Metasweeper's `.board`: lines of “key: value”, then the solved board, what the player sees of it, or both."""

import re

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.tilings.square import SQUARE
from game.formats.interchange.drawings import (
    Drawing,
    DrawnField,
    StatedCount,
    checked_symbols,
    read_position,
    read_solved,
)
from game.formats.interchange.lines import Line
from game.formats.interchange.symbols import (
    COVERED,
    CROSS,
    DIGITS,
    DOT,
    FLAG,
    LETTER_OF,
    MINE,
    QUERY,
    is_row,
    symbols_in,
)

_HEADER = "#MINESWEEPER-BOARDV"
_REAL, _VIEW = "[REAL]", "[VIEW]"
_WRONG_FLAGS = ("#", "❌")
_VIEW_LETTERS = DIGITS + COVERED + QUERY + DOT + FLAG + MINE + CROSS


def find_board_file(lines: list[Line]) -> list[Line] | None:
    """The file's lines without its comments, or None. A row may begin with “#” too, and is kept."""
    if not any(line.packed.startswith(_HEADER) or line.packed in (_REAL, _VIEW) for line in lines):
        return None
    return [line for line in lines if not line.packed.startswith("#") or is_row(symbols_in(line))]


def read_board_file(lines: list[Line]) -> DrawnField:
    """The position, if the game is under way or the file has no solved board. Otherwise the layout."""
    real, view = _find_drawing(lines, _REAL), _find_drawing(lines, _VIEW)
    layout = _read_real(real) if real else None
    if not view:
        if not layout:
            raise BadInput("board-file-without-board")
        return layout
    symbols = checked_symbols(view, _VIEW_LETTERS, Message("board-file-view-legend"))
    letters = [LETTER_OF[symbol] for symbol in symbols]
    opened, is_lost = sum(letter in DIGITS for letter in letters), MINE in letters or CROSS in letters
    if layout and (is_lost or opened in (0, layout.grid.size - len(layout.mines))):
        return layout
    return read_position(view, "".join(map(_seen_in_play, symbols)))


def _read_real(drawing: Drawing) -> Layout:
    symbols = checked_symbols(drawing, DIGITS + MINE, Message("board-file-real-legend"))
    return read_solved(drawing, "".join(LETTER_OF[symbol] for symbol in symbols))


def _seen_in_play(symbol: str) -> str:
    """A lost game shows its mines and its wrong flags, which the player could not see before the last dig."""
    letter = FLAG if symbol in _WRONG_FLAGS else LETTER_OF[symbol]
    return letter if letter in DIGITS + FLAG else COVERED


def _find_drawing(lines: list[Line], section: str) -> Drawing | None:
    texts = [line.packed for line in lines]
    if section not in texts:
        return None
    grid = Grid(SQUARE, _number(lines, "columns")[1], (height := _number(lines, "rows"))[1])
    first = texts.index(section) + 1
    end = next((index for index in range(first, len(lines)) if texts[index] in (_REAL, _VIEW)), len(lines))
    rows = lines[first:end]
    if len(rows) < grid.height:
        raise lines[end - 1].fault(Message("line-rows-missing", found=len(rows), height=grid.height))
    if len(rows) > grid.height and is_row(symbols_in(rows[grid.height])):
        raise rows[grid.height].fault(Message("line-row-too-many", line=height[0].number, height=grid.height))
    return Drawing(grid, rows[: grid.height], StatedCount(*_number(lines, "mines")))


def _number(lines: list[Line], key: str) -> tuple[Line, int]:
    for line in lines:
        name, _, value = line.packed.partition(":")
        if name == key.upper():
            if not re.fullmatch("[0-9]{1,9}", value):
                raise line.fault(Message("line-needs-number", key=key, text=quoted(value)))
            return line, int(value)
    raise BadInput("board-file-key-missing", key=key)
