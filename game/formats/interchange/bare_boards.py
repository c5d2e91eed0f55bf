"""Square boards with no size line, whose rows must be told apart from the text around them."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.engine.grid import MAX_SIDE, Grid
from game.engine.message import Message
from game.engine.tilings import TILINGS
from game.engine.tilings.square import SQUARE
from game.formats.interchange.drawings import Drawing, DrawnField, read_drawing
from game.formats.interchange.lines import Line
from game.formats.interchange.notations import could_be_cells
from game.formats.interchange.symbols import (
    DASH,
    DIGITS,
    DOT,
    LAYOUT_LETTERS,
    LETTER_OF,
    MINE,
    PLAIN_LAYOUT,
    SILENT_CELL,
    is_row,
    strays,
    symbols_in,
)

_WIDTH_BY_HEIGHT = re.compile("[0-9]++[X×][0-9]++")
_PUNCTUATION = {DASH, "!"}
"""These symbols can be cells, but they are just as common in titles."""


class BareBoard(NamedTuple):
    titles: list[Line]
    rows: list[Line]
    width: int


def find_plain_layout(lines: list[Line]) -> BareBoard | None:
    """Rows of nothing but `*`, `.` and `S`. Any other line is a title, unless it could be the next row."""
    texts = [line.packed for line in lines]
    widths = [len(text) for text in texts if _is_mostly_plain(text)][:MAX_SIDE]
    if not widths:
        return None
    width = max(widths, key=widths.count)
    found = [
        index
        for index, text in enumerate(texts)
        if _is_mostly_plain(text) or (len(text) == width and _has_layout_signs(text))
    ]
    used = set("".join(texts[found[0] : found[-1] + 1]))
    if not {MINE} < used <= PLAIN_LAYOUT or any(len(text) == width and _is_puzzle_row(text) for text in texts):
        return None
    titles, rows, below = lines[: found[0]], lines[found[0] : found[-1] + 1], lines[found[-1] + 1 :]
    if any(_could_continue(line, rows, width) for line in titles[-1:] + below[:1]):
        return None
    return BareBoard(titles, rows, width)


def find_bare_board(lines: list[Line]) -> BareBoard | None:
    """Rows in any notation. The board runs from the first to the last line that has the commonest width."""
    spelt = [[] if line.is_date else symbols_in(line) for line in lines]
    rows = [symbols for symbols in spelt if is_row(symbols)]
    # Lines of digits alone are dates or scores: every board has some other symbol.
    widths = {len(row) for row in rows if strays(row, DIGITS)}
    if not widths:
        return None
    heights, drawn = Counter(map(len, rows)), Counter(len(row) for row in rows if set(row) != {DASH})
    width = max(widths, key=lambda width: (drawn[width], heights[width], width))
    found = [index for index, symbols in enumerate(spelt) if len(symbols) == width and _is_nearly_row(symbols)]
    found = _without_rules(found, spelt)
    first, end = found[0], found[-1] + 1
    spacing, used = _spacing(lines[first:end]), {symbol for index in found for symbol in spelt[index]}
    # A first or last row with a wrong width or an unknown symbol is to be reported, not passed over.
    while first and _is_faulty_row(lines[first - 1], lines[first], width, spacing, used):
        first -= 1
    while end < len(lines) and _is_faulty_row(lines[end], lines[end - 1], width, spacing, used):
        end += 1
    if end - first == 1 and (len(lines) > 1 or len(set(spelt[0])) == 1 or _WIDTH_BY_HEIGHT.fullmatch(lines[0].packed)):
        return None
    return BareBoard(lines[:first], lines[first:end], width)


def read_bare_board(board: BareBoard) -> DrawnField:
    width, height = board.width, len(board.rows)
    if width > MAX_SIDE or height > MAX_SIDE:
        raise board.rows[0].fault(Message("line-field-too-large", most=MAX_SIDE, width=width, height=height))
    if sign := _sign_of_another_grid(board):
        line, name = sign
        letters = [LETTER_OF.get(symbol, symbol) for row in board.rows for symbol in symbols_in(row)]
        if MINE in letters and not strays(letters, LAYOUT_LETTERS + DIGITS):
            raise line.fault(
                Message("line-maybe-other-grid", grid=name, size=f"{width}x{height}x{letters.count(MINE)}")
            )
        raise line.fault(Message("line-position-maybe-other-grid", grid=name, size=f"{width}x{height}"))
    return read_drawing(Drawing(Grid(SQUARE, width, height), board.rows))


def _is_mostly_plain(text: str) -> bool:
    return 2 * sum(map(text.count, PLAIN_LAYOUT)) > len(text)


def _is_puzzle_row(text: str) -> bool:
    """A short word such as “SO” is a title. A line of tildes underlines a title or fences a block of code."""
    used = set(text)
    return len(text) > 2 and used <= set(LAYOUT_LETTERS) and not used <= PLAIN_LAYOUT and used != {SILENT_CELL}


def _is_nearly_row(symbols: list[str]) -> bool:
    """Generous, so that a mistyped first or last row is reported rather than taken for a title."""
    known, text = sum(symbol in LETTER_OF and symbol not in _PUNCTUATION for symbol in symbols), "".join(symbols)
    return is_row(symbols) or 3 * known >= 2 * len(symbols) > 4 or _has_layout_signs(text)


def _has_layout_signs(text: str) -> bool:
    return MINE in text or DOT * 2 in text


def _without_rules(found: list[int], spelt: list[list[str]]) -> list[int]:
    """Drop lines of dashes above and below the board, unless it has other dashes or they could be rows of it."""
    drawn = [index for index in found if set(spelt[index]) != {DASH}]
    used = {symbol for index in drawn for symbol in spelt[index]}
    if not drawn or DASH in used:
        return found
    ends = ((found[0], drawn[0]), (found[-1], drawn[-1]))
    first, last = (outer if could_be_cells(set(spelt[inner]), used) else inner for outer, inner in ends)
    return [index for index in found if first <= index <= last]


def _spacing(rows: list[Line]) -> int:
    """How many lines apart the rows are."""
    return min((below.number - above.number for above, below in pairwise(rows)), default=1)


def _could_continue(line: Line, rows: list[Line], width: int) -> bool:
    """Whether a line above or below a plain layout could be a row, and so make it a board of another kind."""
    symbols = symbols_in(line)
    is_near = min(abs(line.number - row.number) for row in (rows[0], rows[-1])) <= _spacing(rows)
    is_rule = set(symbols) in ({DASH}, {SILENT_CELL})
    return is_near and len(symbols) == width > 2 and not is_rule and (is_row(symbols) or _is_spaced_row(line))


def _is_spaced_row(line: Line) -> bool:
    """A line with a space after each symbol is a row and not a title, unless it labels the columns A, B, C."""
    words = line.text.split()
    return len(words) > 2 and words == symbols_in(line) and not line.packed.startswith("ABC")


def _is_faulty_row(line: Line, row: Line, width: int, spacing: int, used: set[str]) -> bool:
    """Whether a line that touches the first or last row is one more, and not a rule, a size or a short title."""
    symbols = symbols_in(line)
    if abs(line.number - row.number) > spacing or line.is_date or _WIDTH_BY_HEIGHT.fullmatch(line.packed):
        return False
    unknown, is_about_as_wide = set(symbols) - set(LETTER_OF), abs(len(symbols) - width) <= 2
    if set(symbols) == {DASH}:
        return DASH in used and is_about_as_wide
    if len(symbols) > 2 and len(set(symbols)) == 1 and symbols[0] not in used:
        return len(symbols) == width and bool(unknown)
    if len(symbols) != width and _PUNCTUATION & set(symbols) - used:
        return False
    if is_row(symbols) and (line.number > row.number or 2 * len(symbols) > width):
        return True
    if set(symbols) <= used and strays(symbols, DIGITS):
        return True
    if len(symbols) == width and ((width > 3 and len(unknown) == 1) or _is_spaced_row(line)):
        return True
    slips = sum(symbol in unknown for symbol in symbols)
    return _is_mostly_plain(line.packed) or (slips <= 1 and len(symbols) > 3 and is_about_as_wide)


def _sign_of_another_grid(board: BareBoard) -> tuple[Line, str] | None:
    """A grid's name in the title, or rows that are indented like that grid's. Reading it as square would be wrong."""
    rows = board.rows
    indents = [len(row.text) - len(row.text.lstrip()) for row in rows]
    for name, tiling in TILINGS.items():
        if tiling is SQUARE:
            continue
        for title in board.titles:
            if name in re.findall("[a-z]+", title.text.lower()):
                return title, name
        shifted = [tiling.centre(row, 0)[0] > tiling.centre(0, 0)[0] for row in range(len(rows))]
        if len(rows) > 2 and any(shifted) and shifted == [indent > indents[0] for indent in indents]:
            return rows[1], name
    return None
