"""Links of PTTACGfans' ZiNi calculator and of LlamaSweeper: “b” is the size, and “m” has five cells to a digit."""

import re
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE

_SIZE = re.compile("(?<![0-9a-z])b=([0-9]++)")
_MINES = re.compile("(?<![0-9a-z])m=([0-9a-z]*+)")
_SITES = ("pttacg", "llamasweeper")
_PRESETS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_CELLS_A_DIGIT = 5


class PttacgLink(NamedTuple):
    size: str
    digits: str


def find_pttacg_link(text: str) -> PttacgLink | None:
    """The first such link in a text that has been unescaped. A line may have been broken at an “&”."""
    joined = " ".join(text.lower().split()).replace(" &", "&").replace("& ", "&")
    for word in joined.split():
        if "b=" in word and (size := _SIZE.search(word)):
            if mines := _MINES.search(word):
                return PttacgLink(size[1], mines[1])
            if any(site in word for site in _SITES):
                return PttacgLink(size[1], "")
    return None


def read_pttacg_link(link: PttacgLink) -> Layout:
    grid = Grid(SQUARE, *_read_size(link.size))
    needed, found = -(-grid.size // _CELLS_A_DIGIT), len(link.digits)
    if stray := re.search("[w-z]", link.digits):
        raise BadInput("pttacg-not-base32", letter=quoted(stray[0]))
    if found != needed:
        raise BadInput("pttacg-wrong-length", width=grid.width, height=grid.height, needed=needed, found=found)
    bits = "".join(f"{int(digit, 32):0{_CELLS_A_DIGIT}b}" for digit in link.digits)
    return Layout(grid, frozenset(cell for cell, bit in enumerate(bits) if bit == "1"))


def _read_size(code: str) -> tuple[int, int]:
    """The code is a preset's number, or the width followed by the height, which has at least as many digits."""
    if code in _PRESETS:
        return _PRESETS[code]
    if not 2 <= len(code) <= 6:
        raise BadInput("pttacg-bad-size", text=quoted(code))
    middle = 1 if code[1:] == "100" else len(code) // 2
    return int(code[:middle]), int(code[middle:])
