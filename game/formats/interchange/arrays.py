"""The array of numbers that Metasweeper copies, such as “[[0, 1, 10], [0, 1, 11]]”, with its brackets or without."""

import re

from game.engine.errors import quoted
from game.engine.message import Message
from game.formats.interchange.bare_boards import BareBoard, read_bare_board
from game.formats.interchange.drawings import DrawnField
from game.formats.interchange.lines import Line
from game.formats.interchange.symbols import COVERED, FLAG, MINE, is_row, symbols_in

_LETTER_OF = {str(clue): str(clue) for clue in range(9)} | {"-1": MINE, "9": MINE, "10": COVERED, "11": FLAG}
# A cell that its solver marked as safe, and what a lost game shows: a wrong flag, the fatal mine and the others.
_LETTER_OF |= {"12": COVERED, "14": FLAG, "15": COVERED, "16": COVERED}

_NUMBER = re.compile("-?[0-9]++")
_ARRAY = re.compile(r"\[\s*+\[\s*+-?[0-9][-0-9\s,\[\]]*+")
_ROW = re.compile(r"\[([-0-9\s,]++)\]?")
_SEPARATORS = re.compile(r"[\s,;|\[\]]++")


def find_array(lines: list[Line]) -> list[Line] | None:
    """The array's rows, a line for each, or None. The lines must still have their commas and other separators."""
    text = "\n".join(line.text for line in lines)
    if not (array := _ARRAY.search(text)):
        return _find_rows_of_numbers(lines)
    rows, index, counted = [], 0, 0
    for row in _ROW.finditer(text, array.start(), array.end()):
        index, counted = index + text.count("\n", counted, row.start()), row.start()
        if _NUMBER.search(row[1]):
            rows.append(Line(lines[index].number, row[1]))
    return rows


def read_array(rows: list[Line]) -> DrawnField:
    """A lost game is read as the position before its last dig."""
    spelt = []
    for row in rows:
        numbers = _NUMBER.findall(row.text)
        if stray := next((number for number in numbers if number not in _LETTER_OF), None):
            raise row.fault(Message("line-not-a-cell", letter=quoted(stray), legend=Message("array-legend")))
        spelt.append(Line(row.number, "".join(_LETTER_OF[number] for number in numbers)))
    return read_bare_board(BareBoard([], spelt, len(spelt[0].text)))


def _find_rows_of_numbers(lines: list[Line]) -> list[Line] | None:
    """Rows without brackets. They count only if a number such as −1 or 10 shows that this is no ordinary board."""
    rows, used = list[Line](), set[str]()
    for index, line in enumerate(lines):
        words = _SEPARATORS.sub(" ", line.text).split()
        if len(words) > 1 and all(word in _LETTER_OF for word in words):
            if rows and rows[-1] != lines[index - 1]:
                return None
            rows.append(line)
            used.update(words)
        elif len(cells := symbols_in(line._replace(text=" ".join(words)))) > 2 and is_row(cells):
            return None
    return rows if len(rows) > 1 and {len(word) for word in used} == {1, 2} else None
