"""Text as editors, spreadsheets and chat windows leave it, reduced to numbered lines."""

import json
import re
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.message import Message

_MAX_LINES = 25_000
"""Enough for the largest MBF file in hexadecimal, one byte a line."""
_TYPED_AS = {ord("…"): "...", 0xDC85: "...", 0xDCA0: " ", 0xDCD7: "×", ord("–"): "-", 0xDC96: "-", ord("−"): "-"}
"""Undoes what word processors make of three dots, a space, an x and a hyphen. 0xDC.. is a byte of Windows-1252."""
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_DATE = re.compile(r"(?:19|20)\d\d([-.])[01]\d\1[0-3]\d|[0-3]\d([-.])[0-3]\d\2(?:19|20)\d\d")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_QUOTE_MARK = re.compile('```(?:te?xt|[ct]sv)|["`]')
"""Quotation marks and code fences, with any language name after a fence that could be mistaken for a row."""
_VERTICAL_BAR = re.compile("[│┃║]")


class Line(NamedTuple):
    number: int
    """From 1, as an editor counts them."""
    text: str
    """In upper case."""

    @property
    def packed(self) -> str:
        """The text without its spaces."""
        return "".join(self.text.split())

    @property
    def is_date(self) -> bool:
        return bool(_DATE.fullmatch(self.text.strip()))

    def fault(self, cause: Message) -> BadInput:
        return BadInput("fault-in-line", line=self.number, cause=cause)


def decode(data: bytes) -> str | None:
    """The text, or None if these bytes are not text. Undecodable bytes are kept as escapes, for `_TYPED_AS`."""
    try:
        text = data.decode(json.detect_encoding(data), errors="surrogateescape").rstrip("\0\x1a")
    except UnicodeDecodeError:
        return None
    return None if _CONTROL.search(text) else text


def split_lines(text: str) -> list[Line]:
    """The lines that are not blank. A line of tabs is kept, since it may be a spreadsheet's row of empty cells."""
    text = _VERTICAL_BAR.sub("|", _QUOTE_MARK.sub(" ", _INVISIBLE.sub("", text)))
    lines = text.translate(_TYPED_AS).replace("\r\r\n", "\n").upper().splitlines()
    filled = [index for index, line in enumerate(lines) if line.strip() or "\t" in line]
    if len(filled) > _MAX_LINES:
        raise BadInput("too-many-lines", lines=len(filled))
    return [Line(index + 1, lines[index]) for index in filled]
