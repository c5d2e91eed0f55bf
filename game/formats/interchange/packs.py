"""A pack of puzzles as a link: its version, a heading and a word for each puzzle, with dots between them.

Each word has a checksum of its own, so damage costs only the puzzles that it touches.
"""

import re
from binascii import crc32
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.layout import About, Layout
from game.formats.interchange.about import tidy_about
from game.formats.interchange.bit_words import BitReader, BitWriter, from_word
from game.formats.interchange.links import split_keys, unescaped, without_version
from game.formats.interchange.puzzle_codes import write_code

MOST_PUZZLES = 100
_MOST_CHARACTERS = 100_000
_VERSION, _SERIAL_BITS = 1, 32


class Pack(NamedTuple):
    about: About
    codes: tuple[str, ...]
    """Its puzzles, still unread. One that was cut off the end of the link is empty."""
    serial: int
    """It is the same for a whole copy and a damaged one."""

    @property
    def whole_codes(self) -> int:
        return sum(from_word(code) is not None for code in self.codes)


def pack_of(puzzles: Sequence[Layout], about: About) -> Pack:
    codes = tuple(map(write_code, puzzles))
    _check_size(codes)
    return Pack(about, codes, crc32(".".join([about.title, about.author, *codes]).encode()))


def write_pack(pack: Pack) -> str:
    """The fragment, with its “#”."""
    heading = BitWriter()
    heading.text(pack.about.title)
    heading.text(pack.about.author)
    heading.number(len(pack.codes))
    heading.number(pack.serial, _SERIAL_BITS)
    return f"#pack={_VERSION}." + ".".join([heading.word(), *pack.codes])


def find_pack(text: str) -> str | None:
    """The first link to a pack among the words of a message, for `read_pack`."""
    found = re.search(r"(?<![\w?/])pack=[0-9]+\.\w\S*", unescaped(text), re.IGNORECASE)
    return found[0] if found else None


def read_pack(fragment: str) -> Pack:
    """A damaged heading costs only the title and the author."""
    heading, *codes = without_version(split_keys(fragment, ("pack",)).get("pack", ""), _VERSION).split(".")
    about, count, serial = About(), 0, crc32("".join(codes).encode())
    with suppress(BadInput):
        bits = BitReader(heading, BadInput("pack-garbled"))
        about, count, serial = tidy_about(bits.text(), bits.text(), "", None), bits.number(), bits.number(_SERIAL_BITS)
    codes = [code if code.isalnum() else "" for code in codes] + [""] * (min(count, MOST_PUZZLES) - len(codes))
    if not any(codes):
        raise BadInput("pack-garbled")
    _check_size(codes)
    return Pack(about, tuple(codes), serial)


def _check_size(codes: Sequence[str]) -> None:
    if len(codes) > MOST_PUZZLES or sum(map(len, codes)) > _MOST_CHARACTERS:
        raise BadInput("pack-too-large", most=MOST_PUZZLES, characters=_MOST_CHARACTERS)
