"""Boards in fixed-width text that draw a blank as a space."""

import re
from itertools import groupby
from math import gcd

from game.engine.grid import MAX_SIDE
from game.formats.interchange.lines import Line
from game.formats.interchange.symbols import BLANK, DIGITS, is_row, spelt_out

_SIZE = re.compile("[0-9]++X[0-9]++(?:X[0-9]++)?")
_WIDEST_CELL = 4


def with_gaps_filled(lines: list[Line]) -> list[Line]:
    """Put a symbol in each space that is in a cell's place, provided that such spaces touch only numbers."""
    filled: list[Line] = []
    for could_be_board, group in groupby(lines, _could_have_gaps):
        run = list(group)
        if could_be_board and _SIZE.fullmatch(run[0].packed):
            filled.append(run.pop(0))
        filled += _filled(run) if could_be_board and 1 < len(run) <= MAX_SIDE else run
    return filled


def _could_have_gaps(line: Line) -> bool:
    return len(line.text) <= _WIDEST_CELL * MAX_SIDE and "\t" not in line.text and is_row(list(line.packed))


def _filled(lines: list[Line]) -> list[Line]:
    used = {symbol for line in lines for symbol in line.packed}
    places = sorted({place for line in lines for place, symbol in enumerate(line.text) if not symbol.isspace()})
    columns = range(places[0], places[-1] + 1, gcd(*(place - places[0] for place in places)) or 1)
    rows = {number: [text[place : place + 1].strip() for place in columns] for number, text in lines}
    if BLANK in used or used <= set(DIGITS) or all(map(all, rows.values())):
        return lines
    # An empty line is a row of blanks, unless the text is double-spaced.
    is_single_spaced = any(number + 1 in rows for number in rows)
    span = range(lines[0].number, lines[-1].number + 1)
    for numbers in [span] * (is_single_spaced and len(span) <= MAX_SIDE) + [list(rows)]:
        cells = [rows.get(number, [""] * len(columns)) for number in numbers]
        if _do_gaps_touch_only_numbers(cells):
            return [Line(number, " ".join(row)) for number, row in zip(numbers, spelt_out(cells), strict=True)]
    return lines


def _do_gaps_touch_only_numbers(cells: list[list[str]]) -> bool:
    return all(
        all(near[max(0, column - 1) : column + 2])
        for index, row in enumerate(cells)
        for column, cell in enumerate(row)
        if cell and cell not in DIGITS
        for near in cells[max(0, index - 1) : index + 2]
    )
