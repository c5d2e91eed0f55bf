"""MBF, a square layout in bytes: width, height, mine count (two bytes, high first), then x and y of each mine."""

import re
from itertools import dropwhile

from game.engine.errors import BadInput, quoted
from game.engine.grid import MAX_SIDE, Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.tilings.square import SQUARE
from game.formats.interchange.lines import Line
from game.formats.interchange.symbols import DASH, is_row

_HEAD = 4
_PREFIX = re.compile(r"\b0X|\\X|[:-]")
_NOT_HEXADECIMAL = re.compile("[^0-9A-F]")
_HEAD_IN_DIGITS = re.compile("[0-9A-F]{8}")
_SPACED_BYTES = re.compile(r"\s*+(?:\w\w\s++){2}\w\w\b")
_BYTES_BETWEEN_DASHES = re.compile(r"-*+|\w\w(?:-\w\w)*+-?")
_ONLY_IN_HEXADECIMAL = re.compile("[9A-E]")


def write_mbf(layout: Layout) -> bytes:
    """The format has no place for the start cell."""
    grid = layout.grid
    if grid.tiling is not SQUARE:
        raise BadInput("mbf-only-squares", grid=grid.tiling.name)
    if layout.is_puzzle:
        raise BadInput("mbf-no-puzzles")
    places = [number for mine in sorted(layout.mines) for number in reversed(grid.place(mine))]
    return bytes([grid.width, grid.height, *divmod(len(layout.mines), 256), *places])


def is_sound_mbf(data: bytes) -> bool:
    """An MBF file can consist of printable characters, so only reading it tells it from text. No real text passes."""
    try:
        read_mbf(data)
    except BadInput:
        return False
    return True


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEAD:
        raise BadInput("mbf-without-head")
    width, height, count = data[0], data[1], data[2] * 256 + data[3]
    length = _HEAD + 2 * count
    if len(data) != length:
        if max(width, height) > MAX_SIDE or count >= width * height:
            raise BadInput("file-of-unknown-kind")
        raise BadInput("mbf-wrong-length", mines=count, needed=length, found=len(data), short=len(data) < length)
    grid = Grid(SQUARE, width, height)
    mines: set[int] = set()
    for x, y in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise BadInput("mbf-mine-outside", x=x, y=y, width=width, height=height)
        if y * width + x in mines:
            raise BadInput("mbf-mine-twice", x=x, y=y)
        mines.add(y * width + x)
    return Layout(grid, frozenset(mines))


def find_hexadecimal(lines: list[Line]) -> list[Line] | None:
    """The lines below any title, if they are bytes written out. A position's rows may be hexadecimal digits too."""
    if any(map(_is_row_with_dashes, lines)):
        return None
    digits = list(dropwhile(_is_title, (line._replace(text=_PREFIX.sub(" ", line.text)) for line in lines)))
    if digits and _SPACED_BYTES.match(digits[0].text):
        return digits
    packed = "".join(line.packed for line in digits)
    slips = len(packed) - len(_NOT_HEXADECIMAL.sub("", packed))
    if not _HEAD_IN_DIGITS.match(packed) or slips > 1:
        return None
    if _ONLY_IN_HEXADECIMAL.search(packed):
        return digits
    is_sound = not slips and len(packed) % 2 == 0 and is_sound_mbf(bytes.fromhex(packed))
    return digits if is_sound or (len(lines) == 1 and not slips) else None


def read_hexadecimal(digits: list[Line]) -> Layout:
    for line in digits:
        if stray := _NOT_HEXADECIMAL.search(line.packed):
            raise line.fault(Message("line-not-hexadecimal", letter=quoted(stray[0])))
    packed = "".join(line.packed for line in digits)
    if len(packed) % 2:
        raise digits[-1].fault(Message("line-odd-digits"))
    return read_mbf(bytes.fromhex(packed))


def _is_row_with_dashes(line: Line) -> bool:
    text = line.packed
    return DASH in text and is_row(list(text)) and not (_BYTES_BETWEEN_DASHES.fullmatch(text) or line.is_date)


def _is_title(line: Line) -> bool:
    """A line is a title unless it begins with a byte that could be a width, and has at most one mistyped digit."""
    return not re.match("[0-6][0-9A-F]", line.packed) or len(_NOT_HEXADECIMAL.findall(line.packed)) > 1
