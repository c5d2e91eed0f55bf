"""Finding Hexcells levels in a file or a forum post, and telling each one's words from its rows."""

import re
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.layout import About
from game.formats.interchange.about import tidy_about

SIDE = 33
"""A level has this many rows, each of this many pairs of characters."""
MOST_LEVELS = 500

_HEADING = re.compile(r"hexcells\s{1,3}level\s{1,3}v([0-9]{1,9})\b[`*]*", re.IGNORECASE)
_PAIR = re.compile(r"[.oOxX\\|/][.+cn]")
_SIGNS = ".oOxX\\|/+cn…"
_LONG_WORD = re.compile(r'[^\s>`"\[\]]{20,}')
_BETWEEN_ROWS = re.compile(r'[\s>`"]*')
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_WINDOWS_1252 = {0xDC00 + byte: chr(byte) for byte in range(0xA0, 0x100)} | {
    0xDC00 + byte: sign for byte, sign in zip(b"\x85\x91\x92\x93\x94\x96\x97", "…\u2018’“”–—", strict=True)
}
"""For the bytes that were not UTF-8."""


class PostedLevel(NamedTuple):
    """The text from one level's heading to the next. Nothing in it has been checked."""

    text: str

    @property
    def data(self) -> bytes:
        return self.text.encode(errors="replace")

    @property
    def about(self) -> About:
        """Its title, its author and two lines of text. A forum drops those that are blank, or adds more."""
        rows = _rows_in(self.text)
        lines = self.text[: rows[0].start() if rows else None].replace("\r\r\n", "\n").splitlines()
        if rows and lines[1:] and _BETWEEN_ROWS.fullmatch(lines[-1]) and self.text[rows[0].start() - 1] not in "\r\n":
            lines.pop()  # It is the first row's indent.
        heading, lines = _HEADING.sub("", lines[0]).strip(' \t"'), lines[1:]
        if rows and ">" in re.split("[\r\n]", self.text[: rows[0].start()])[-1]:
            lines = [line.lstrip("> \t\xa0") for line in lines]
        if len(lines) != 4:
            lines = [line for line in [heading, *lines] if line.strip()]
        title, author, *text = [*lines, "", ""]
        return tidy_about(title, author, "\n".join(text), turned=True)

    def pairs(self) -> dict[tuple[int, int], str]:
        """By x and y, every pair but the empty ones."""
        if (heading := _HEADING.match(self.text)) and int(heading[1]) != 1:
            raise BadInput("level-unknown-version", version=int(heading[1]))
        rows, pairs = [_as_typed(row[0]) for row in _rows_in(self.text)], {}
        for y, row in enumerate(rows[:SIDE]):
            if len(row) != 2 * SIDE:
                raise BadInput("level-row-wrong-length", row=y + 1, found=len(row), needed=2 * SIDE)
            for x in range(SIDE):
                if not _PAIR.fullmatch(pair := row[2 * x : 2 * x + 2]):
                    raise BadInput("level-unknown-pair", row=y + 1, pair=quoted(pair))
                if pair[0] != ".":
                    pairs[x, y] = pair
        if len(rows) != SIDE:
            raise BadInput("level-wrong-height", found=len(rows), needed=SIDE)
        return pairs


def find_levels(text: str) -> list[PostedLevel] | None:
    """A heading with no rows is taken for a remark about the format, unless it is the first thing in the text."""
    text = _INVISIBLE.sub("", text).translate(_WINDOWS_1252).strip()
    starts = [heading.start() for heading in _HEADING.finditer(text)]
    if len(starts) > MOST_LEVELS:
        raise BadInput("too-many-levels", most=MOST_LEVELS)
    levels = [PostedLevel(text[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False)]
    return [level for level in levels if _rows_in(level.text)] or (levels[:1] if starts[:1] == [0] else None)


def _rows_in(text: str) -> list[re.Match[str]]:
    """The longest series of words that look like rows. A forum may have joined them into one paragraph."""
    series: list[list[re.Match[str]]] = []
    for word in _LONG_WORD.finditer(text):
        if 4 * sum(map(word[0].count, _SIGNS)) >= 3 * len(word[0]):
            if not (series and _BETWEEN_ROWS.fullmatch(text, series[-1][-1].end(), word.start())):
                series.append([])
            series[-1].append(word)
    return max(series, key=len, default=[])


def _as_typed(row: str) -> str:
    """Undoes what a word processor makes of three dots, and Markdown's escapes."""
    row = row.replace("…", "...")
    return row if len(row) == 2 * SIDE else re.sub(r"\\([\\|])", r"\1", row)
