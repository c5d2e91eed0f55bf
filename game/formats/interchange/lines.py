"""Text as editors, spreadsheets and chat windows leave it, reduced to numbered lines."""

import json
import re
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.message import Message

_MAX_LINES = 25_000
"""Enough for the largest MBF file in hexadecimal, one byte a line."""
_TYPED_AS = {ord("…"): "...", 0xDC85: "...", 0xDCA0: " ", 0xDCD7: "×"}
"""Word processors turn three safe cells into an ellipsis. Windows saves that, a fixed space and × as one byte each."""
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

    def fault(self, cause: Message) -> BadInput:
        return BadInput("fault-in-line", line=self.number, cause=cause)


def decode(data: bytes) -> str | None:
    """The text, or None if these bytes are not text. A stray byte is kept as an escape, since three of them matter."""
    try:
        text = data.decode(json.detect_encoding(data), errors="surrogateescape").rstrip("\0\x1a")
    except UnicodeDecodeError:
        return None
    return None if _CONTROL.search(text) else text


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    text = _SEPARATOR.sub(" ", _INVISIBLE.sub("", text)).translate(_TYPED_AS).replace("\r\r\n", "\n").upper()
    lines = text.splitlines()
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if len(filled) > _MAX_LINES:
        raise BadInput("too-many-lines", lines=len(filled))
    return [Line(index + 1, lines[index].rstrip()) for index in filled]
