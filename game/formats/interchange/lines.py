"""Text as editors, spreadsheets and chat windows leave it, reduced to numbered lines."""

import re
from typing import NamedTuple

from game.engine.errors import BadInput

_MAX_LINES = 25_000
"""Enough for the largest MBF file in hexadecimal, one byte a line."""
_LITTLE_ENDIAN, _BIG_ENDIAN = b"\xff\xfe", b"\xfe\xff"
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_SEPARATOR = re.compile('[,;|"`]')


class Line(NamedTuple):
    number: int
    """From 1, as an editor counts them."""
    text: str
    """In upper case, with spaces in place of separators."""

    @property
    def packed(self) -> str:
        """The text without its spaces."""
        return "".join(self.text.split())

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"Line {self.number}: {cause}")


def decode(data: bytes) -> str | None:
    """The text in any common encoding, or None if these bytes are not text."""
    if data[:2] in (_LITTLE_ENDIAN, _BIG_ENDIAN):
        text = data.decode("utf-32" if data[2:4] == b"\0\0" else "utf-16", "replace")
    elif data[:2].count(0) == 1:
        text = ((_LITTLE_ENDIAN if data[0] else _BIG_ENDIAN) + data).decode("utf-16", "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            # Windows-1252, but for its ellipsis, agrees with Latin-1 on every character that matters here.
            text = data.decode("latin-1").replace("\x85", "…")
    text = text.rstrip("\0\x1a")
    return None if _CONTROL.search(text) else text


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    # Word processors turn three safe cells into an ellipsis.
    text = _SEPARATOR.sub(" ", _INVISIBLE.sub("", text)).replace("…", "...").replace("\r\r\n", "\n").upper()
    lines = text.splitlines()
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if len(filled) > _MAX_LINES:
        raise BadInput(f"The file has {len(filled):,} lines, far more than any field.")
    return [Line(index + 1, lines[index].rstrip()) for index in filled]
