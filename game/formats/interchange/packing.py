"""Sizes and sets of cells as short text, for links and for stored games."""

import binascii
import re
from collections.abc import Iterable

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout

_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


def read_size(text: str) -> tuple[int, int]:
    size = re.fullmatch("([0-9]{1,9})[xX×]([0-9]{1,9})", text)
    if not size:
        raise BadInput("bad-size", text=quoted(text))
    return int(size[1]), int(size[2])


def pack_mines(layout: Layout) -> str:
    return pack_cells(layout.mines, layout.grid)


def pack_cells(cells: Iterable[int], grid: Grid) -> str:
    """One bit a cell, high bit first, as base64url without padding."""
    packed = bytearray(-(-grid.size // 8))
    for cell in cells:
        packed[cell // 8] |= 0x80 >> cell % 8
    return binascii.b2a_base64(packed).decode().translate(_TO_URL)


def unpack_cells(text: str, grid: Grid) -> frozenset[int]:
    text = text.rstrip("=")
    if stray := re.search("[^A-Za-z0-9_-]", text):
        raise BadInput("layout-not-base64", letter=quoted(stray[0]))
    length = -(-grid.size // 8)
    letters = -(-length * 4 // 3)
    if len(text) != letters:
        raise BadInput(
            "layout-wrong-length",
            width=grid.width,
            height=grid.height,
            needed=letters,
            found=len(text),
            short=len(text) < letters,
        )
    packed = binascii.a2b_base64(text.translate(_FROM_URL) + "==")
    return frozenset(cell for cell in range(length * 8) if packed[cell // 8] & 0x80 >> cell % 8)
