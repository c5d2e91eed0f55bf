"""Bits as one word of letters and digits, which chat programs leave alone.

The word is a number in base 62. Its bits are a 1, the contents, and a checksum, so that a word that was cut short or
changed is refused. Links last for good, so none of this may change.
"""

import re
from binascii import crc32
from collections.abc import Collection, Sequence
from itertools import compress
from typing import TypeVar

from game.engine.errors import BadInput

T = TypeVar("T")

MOST_LETTERS = 20_000
"""More than the largest puzzle takes."""
NO_OR_YES = (False, True)
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECKSUM_BITS = 24
_BYTES, _TEXT_LENGTHS = range(256), range(2048)
_MOST_NUMBER_BITS = 30


class BitWriter:
    def __init__(self) -> None:
        self._bits: list[str] = []

    def choice(self, chosen: T, choices: Sequence[T]) -> None:
        if width := _width(choices):
            self._bits.append(f"{choices.index(chosen):0{width}b}")

    def number(self, number: int, usual_bits: int = 0) -> None:
        """Exponential-Golomb: a number that fits `usual_bits` takes one bit more, and each doubling another two."""
        bits = f"{number + (1 << usual_bits):b}"
        self._bits.append("0" * (len(bits) - 1 - usual_bits) + bits)

    def subset(self, chosen: Collection[int], cells: Sequence[int]) -> None:
        """A bit for each cell, or just one if none is chosen."""
        marks = "".join(["1" if cell in chosen else "0" for cell in cells])
        self._bits.append("1" + marks if "1" in marks else "0")

    def text(self, words: str) -> None:
        self.choice(bool(words), NO_OR_YES)
        if encoded := words.encode():
            self.choice(len(encoded), _TEXT_LENGTHS)
            for byte in encoded:
                self.choice(byte, _BYTES)

    def word(self) -> str:
        return to_word("".join(self._bits))


class BitReader:
    """Reads in the order of writing. Whatever is wrong with the word, it raises `garbled`."""

    def __init__(self, word: str, garbled: BadInput) -> None:
        if (bits := from_word(word)) is None:
            raise garbled
        self._bits, self._at, self._garbled = bits, 0, garbled

    @property
    def is_at_end(self) -> bool:
        return self._at == len(self._bits)

    def choice(self, choices: Sequence[T]) -> T:
        index = int("0" + self._take(_width(choices)), 2)
        if index >= len(choices):
            raise self._garbled
        return choices[index]

    def number(self, usual_bits: int = 0) -> int:
        zeros = self._bits.find("1", self._at, self._at + _MOST_NUMBER_BITS) - self._at
        if zeros < 0:
            raise self._garbled
        return int(self._take(2 * zeros + 1 + usual_bits), 2) - (1 << usual_bits)

    def subset(self, cells: Sequence[int]) -> frozenset[int]:
        marks = self._take(len(cells)) if self.choice(NO_OR_YES) else ""
        return frozenset(compress(cells, map(int, marks)))

    def text(self) -> str:
        length = self.choice(_TEXT_LENGTHS) if self.choice(NO_OR_YES) else 0
        return bytes([self.choice(_BYTES) for _ in range(length)]).decode(errors="replace")

    def _take(self, count: int) -> str:
        self._at += count
        if self._at > len(self._bits):
            raise self._garbled
        return self._bits[self._at - count : self._at]


def to_word(bits: str) -> str:
    number, word = int(f"1{bits}{_checksum(bits)}", 2), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        word.append(_DIGITS[digit])
    return "".join(reversed(word))


def from_word(word: str) -> str | None:
    """None if it is no such word, or its checksum is wrong."""
    if len(word) > MOST_LETTERS or not re.fullmatch("[0-9A-Za-z]+", word):
        return None
    number = 0
    for digit in word:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    written = f"{number:b}"[1:]
    bits, checksum = written[:-_CHECKSUM_BITS], written[-_CHECKSUM_BITS:]
    return bits if checksum == _checksum(bits) else None


def _width(choices: Sequence[object]) -> int:
    return (len(choices) - 1).bit_length()


def _checksum(bits: str) -> str:
    return f"{crc32(bits.encode()):032b}"[:_CHECKSUM_BITS]
