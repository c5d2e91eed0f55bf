"""MBF, a square layout in bytes: width, height, mine count (two bytes, high first), then x and y of each mine."""

import re
from itertools import dropwhile

from game.engine.errors import BadInput, quoted
from game.engine.grid import MAX_SIDE, Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE
from game.formats.interchange.lines import Line

_HEAD = 4
_PREFIX = re.compile(r"\b0X|\\X|[:-]")
_NOT_HEXADECIMAL = re.compile("[^0-9A-F]")


def write_mbf(layout: Layout) -> bytes:
    """The format has no place for the start cell."""
    grid = layout.grid
    if grid.tiling is not SQUARE:
        raise BadInput(f"An MBF file holds square fields only, not {grid.tiling.name} ones.")
    places = [number for mine in sorted(layout.mines) for number in reversed(grid.place(mine))]
    return bytes([grid.width, grid.height, *divmod(len(layout.mines), 256), *places])


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEAD:
        raise BadInput("The MBF file is cut short: it ends before its size and mine count.")
    width, height, count = data[0], data[1], data[2] * 256 + data[3]
    length = _HEAD + 2 * count
    if len(data) != length:
        if max(width, height) > MAX_SIDE or count >= width * height:
            raise BadInput("The file is not a layout, a position or an MBF file.")
        cause = "is cut short" if len(data) < length else "is too long"
        raise BadInput(f"The MBF file {cause}: with a mine count of {count} it takes {length} bytes, not {len(data)}.")
    grid = Grid(SQUARE, width, height)
    mines: set[int] = set()
    for x, y in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise BadInput(f"The MBF file has a mine at x {x}, y {y}, outside its {width}×{height} field.")
        if y * width + x in mines:
            raise BadInput(f"The MBF file lists the mine at x {x}, y {y} twice.")
        mines.add(y * width + x)
    return Layout(grid, frozenset(mines))


def find_hexadecimal(lines: list[Line]) -> bytes:
    """The bytes that are written out below any title; none if there are no such lines."""
    digits = [line._replace(text=_PREFIX.sub(" ", line.text)) for line in lines]
    digits = list(dropwhile(_is_title, digits))
    for line in digits:
        if stray := _NOT_HEXADECIMAL.search(line.packed):
            raise line.fault(f"{quoted(stray[0])} is not a hexadecimal digit of an MBF file.")
    packed = "".join(line.packed for line in digits)
    if len(packed) % 2:
        raise digits[-1].fault("the MBF file is cut short, or lacks a digit: each byte takes two.")
    return bytes.fromhex(packed)


def _is_title(line: Line) -> bool:
    """A line of bytes begins with a width, and may hold a slip of the finger."""
    return not re.match("[0-6][0-9A-F]", line.packed) or len(_NOT_HEXADECIMAL.findall(line.packed)) > 1
