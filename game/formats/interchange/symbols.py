"""The one table of what people draw cells with, and the letter that each symbol is read as."""

import re
from collections.abc import Iterable

from game.formats.interchange.lines import Line

MINE, DOT, START = "*", ".", "S"
GIVEN, SILENT_CELL, GIVEN_AND_SILENT = "O", "~", "Q"
COVERED, QUERY, FLAG, BLANK = "H", "?", "F", "0"
CROSS, DASH, EMPTY = "X", "-", "␣"
DIGITS = "0123456789"

LAYOUT_LETTERS = MINE + DOT + START + GIVEN + SILENT_CELL + GIVEN_AND_SILENT
NUMBERED_LETTERS = DIGITS + MINE + DOT + START + SILENT_CELL + COVERED + QUERY + FLAG + CROSS
"""The letters of a position or a solved board."""
PLAIN_LAYOUT, PLAIN_POSITION = frozenset(MINE + DOT + START), frozenset(DIGITS + COVERED + QUERY + FLAG)
"""A line of only these symbols is always taken for a row. The other symbols are too common in titles and signatures."""

_NUMBER_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_COLOURS = ("RED", "ORANGE", "YELLOW", "GREEN", "BLUE", "PURPLE", "BROWN")
_SQUARES = [
    *(f":{colour}_SQUARE:" for colour in _COLOURS),
    *(f":LARGE_{colour}_SQUARE:" for colour in _COLOURS),
    *(f":{shade}_{size}_SQUARE:" for shade in ("WHITE", "BLACK") for size in ("LARGE", "MEDIUM", "SMALL")),
]
_OTHER_SYMBOLS = {
    **{digit: [f":{name}:", chr(0xFF10 + int(digit))] for digit, name in zip(DIGITS, _NUMBER_NAMES, strict=True)},
    MINE: [*"M@💣💥", ":BOMB:", ":BOOM:", ":COLLISION:", ":MINE:"],
    DOT: [DASH, EMPTY, *"_·□⬜⬛◻◼▫▪🟥🟧🟨🟩🟦🟪🟫", *_SQUARES],
    COVERED: [*"U■█"],
    QUERY: [*"❓❔", ":QUESTION:", ":GREY_QUESTION:"],
    FLAG: [*"!🚩⛳🏴🏳⚑", ":TRIANGULAR_FLAG_ON_POST:", ":TRIANGULAR_FLAG:", ":FLAG:"],
    CROSS: [*"#×❌", ":X:"],
}
"""Beside numbers, a dot may be a blank or a covered cell, and a cross a covered cell or a mine."""
LETTER_OF = {
    symbol: letter
    for letter in LAYOUT_LETTERS + NUMBERED_LETTERS
    for symbol in (letter, *_OTHER_SYMBOLS.get(letter, ()))
}

_WRAPPING = re.compile(r"[\\\ufe0e\ufe0f\u20e3]|>!|!<|^\s*+>(?!!)|<A?(?=:)|(?<=:)[0-9]++>")
"""Markdown's escapes, spoilers and quotes, the marks that make a keycap of a digit, and a custom emoji's id."""
_SYMBOL = re.compile(r":\w++:|\S")


def symbols_in(line: Line) -> list[str]:
    """The line's symbols, without any chat markup. In a row there is one for each cell."""
    return _SYMBOL.findall(_WRAPPING.sub("", line.text))


def strays(symbols: list[str], letters: str) -> list[str]:
    """The symbols that stand for none of these letters."""
    return [symbol for symbol in symbols if symbol not in LETTER_OF or LETTER_OF[symbol] not in letters]


def is_row(symbols: list[str]) -> bool:
    """Whether all the symbols belong to a layout, or all to a position. A title such as “Q1” mixes the two."""
    used = list(set(symbols))
    return bool(used) and not (strays(used, LAYOUT_LETTERS) and strays(used, NUMBERED_LETTERS))


def letters_of(symbols: Iterable[str]) -> set[str]:
    """The letters that these symbols stand for. Unknown symbols are left out."""
    return {LETTER_OF[symbol] for symbol in symbols if symbol in LETTER_OF}


def spelt_out(cells: list[list[str]]) -> list[list[str]]:
    """Fill each empty cell: with a blank if the board has a symbol for covered cells, and otherwise with a dot."""
    has_covered = letters_of(cell for row in cells for cell in row) & {COVERED, QUERY, CROSS}
    return [[cell or (BLANK if has_covered else EMPTY) for cell in row] for row in cells]
