"""A whole puzzle as one word of letters and digits, which chat programs leave alone.

The word is a number in base 62. Its bits are a 1, the puzzle, and a checksum, so that a word that was cut short or
changed is refused, and does not open as another puzzle. `write_code` and `read_code` take the parts in the same order.
"""

import re
from binascii import crc32
from collections.abc import Collection, Sequence
from itertools import compress
from typing import TypeVar

from game.engine.clues import ClueKind, ClueSpot
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings import TILINGS
from game.formats.interchange.about import tidy_about

T = TypeVar("T")

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_MOST_DIGITS = 20_000
"""More than the largest puzzle takes."""
_CHECKSUM_BITS = 24

# Links last for good, so a change to any of these needs a new version.
_GRIDS = ("square", "hex")
_KINDS = (ClueKind.NEAR, ClueKind.WIDE, ClueKind.LINE, ClueKind.REGION)
_TURNS = (None, False, True)
_NO_OR_YES = (False, True)
_SIDES, _DIRECTIONS, _BYTES, _TEXT_LENGTHS = range(128), range(8), range(256), range(2048)


def write_code(layout: Layout) -> str:
    bits, grid = _Writer(), layout.grid
    bits.choice(grid.tiling.name, _GRIDS)
    bits.choice(grid.width, _SIDES)
    bits.choice(grid.height, _SIDES)
    bits.choice(grid.margin, _NO_OR_YES)
    bits.subset(layout.holes, _others(grid.cells, grid.margin_places))
    cells = _others(grid.cells, layout.holes)
    bits.subset(layout.mines, cells)
    safe = _others(cells, layout.mines)
    bits.choice(layout.start, [None, *safe])
    bits.subset(layout.given, safe)
    bits.subset(layout.silent, safe)
    bits.subset(layout.found, sorted(layout.mines))
    bits.subset({spot.place for spot in layout.spots}, grid.cells)
    for spot in layout.spots:
        bits.choice(spot.kind, _KINDS)
        bits.choice(spot.tells_run, _NO_OR_YES)
        if spot.kind is ClueKind.LINE:
            bits.choice(spot.direction, _DIRECTIONS)
        if spot.kind is ClueKind.REGION:
            bits.subset(spot.region, cells)
    for words in layout.about[:3]:
        bits.text(words)
    bits.choice(layout.about.turned, _TURNS)
    return _to_word(bits.written)


def read_code(word: str) -> Layout:
    bits = _Reader(_from_word(word))
    grid = Grid(TILINGS[bits.choice(_GRIDS)], bits.choice(_SIDES), bits.choice(_SIDES), bits.choice(_NO_OR_YES))
    holes = bits.subset(_others(grid.cells, grid.margin_places)) | grid.margin_places
    cells = _others(grid.cells, holes)
    mines = bits.subset(cells)
    safe = _others(cells, mines)
    start, given, silent = bits.choice([None, *safe]), bits.subset(safe), bits.subset(safe)
    found = bits.subset(sorted(mines))
    spots = tuple(_read_spot(bits, place, cells) for place in sorted(bits.subset(grid.cells)))
    about = tidy_about(bits.text(), bits.text(), bits.text(), bits.choice(_TURNS))
    return Layout(grid, mines, start, given, silent, holes, spots, found, about)


def _read_spot(bits: "_Reader", place: int, cells: list[int]) -> ClueSpot:
    kind, tells_run = bits.choice(_KINDS), bits.choice(_NO_OR_YES)
    direction = bits.choice(_DIRECTIONS) if kind is ClueKind.LINE else 0
    return ClueSpot(place, kind, tells_run, direction, bits.subset(cells) if kind is ClueKind.REGION else frozenset())


def _others(cells: Sequence[int], left_out: Collection[int]) -> list[int]:
    return [cell for cell in cells if cell not in left_out]


class _Writer:
    def __init__(self) -> None:
        self.written = ""

    def choice(self, chosen: T, choices: Sequence[T]) -> None:
        if width := _width(choices):
            self.written += f"{choices.index(chosen):0{width}b}"

    def subset(self, chosen: Collection[int], cells: Sequence[int]) -> None:
        """A bit for each cell, or just one if none is chosen."""
        marks = "".join(["1" if cell in chosen else "0" for cell in cells])
        self.written += "1" + marks if "1" in marks else "0"

    def text(self, words: str) -> None:
        self.choice(bool(words), _NO_OR_YES)
        if encoded := words.encode():
            self.choice(len(encoded), _TEXT_LENGTHS)
            for byte in encoded:
                self.choice(byte, _BYTES)


class _Reader:
    def __init__(self, bits: str) -> None:
        self._bits, self._at = bits, 0

    def choice(self, choices: Sequence[T]) -> T:
        index = int("0" + self._take(_width(choices)), 2)
        if index >= len(choices):
            raise BadInput("link-puzzle-garbled")
        return choices[index]

    def subset(self, cells: Sequence[int]) -> frozenset[int]:
        marks = self._take(len(cells)) if self.choice(_NO_OR_YES) else ""
        return frozenset(compress(cells, map(int, marks)))

    def text(self) -> str:
        length = self.choice(_TEXT_LENGTHS) if self.choice(_NO_OR_YES) else 0
        return bytes([self.choice(_BYTES) for _ in range(length)]).decode(errors="replace")

    def _take(self, count: int) -> str:
        self._at += count
        if self._at > len(self._bits):
            raise BadInput("link-puzzle-garbled")
        return self._bits[self._at - count : self._at]


def _width(choices: Sequence[object]) -> int:
    return (len(choices) - 1).bit_length()


def _checksum(bits: str) -> str:
    return f"{crc32(bits.encode()):032b}"[:_CHECKSUM_BITS]


def _to_word(bits: str) -> str:
    number, word = int(f"1{bits}{_checksum(bits)}", 2), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        word.append(_DIGITS[digit])
    return "".join(reversed(word))


def _from_word(word: str) -> str:
    if len(word) > _MOST_DIGITS or not re.fullmatch("[0-9A-Za-z]+", word):
        raise BadInput("link-puzzle-garbled")
    number = 0
    for digit in word:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    written = f"{number:b}"[1:]
    bits, checksum = written[:-_CHECKSUM_BITS], written[-_CHECKSUM_BITS:]
    if checksum != _checksum(bits):
        raise BadInput("link-puzzle-garbled")
    return bits
