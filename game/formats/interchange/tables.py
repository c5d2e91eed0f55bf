"""Boards drawn as tables, in Markdown, with rules or by a spreadsheet, reduced to plain rows."""

import re
from itertools import groupby
from string import ascii_uppercase

from game.engine.errors import quoted
from game.engine.grid import MAX_SIDE
from game.engine.message import Message
from game.formats.interchange.lines import Line
from game.formats.interchange.notations import could_be_cells, writes_blanks
from game.formats.interchange.symbols import BLANK, DASH, LETTER_OF, MINE, spelt_out, symbols_in

_Cells = list[list[str]]
"""Row by row. An empty cell is an empty string."""

_PIPE, _TAB = "|", "\t"
_SEPARATORS = (_PIPE, ";", ",", _TAB)
_FRAME = re.compile(r"\+-++\+|[=\u2500-\u257f]++")
_RULE = re.compile(r"(?=.*?(?:--|==|-[+:]|[+:]-|[\u2500-\u257f]))[-=+:|\u2500-\u257f]++")
_FORMATTED_CELL = re.compile(r"\*\*(\w+|\?)\*\*|([0-9])\.0++")
"""A cell in Markdown's bold, or a whole number that is written like 1.0."""
_SPOILER_MARK = _PIPE * 2
_FEWEST_LABELS = 3
"""No real board has an edge that begins 0, 1, 2 or 1, 2, 3, so this many cells in sequence must be labels."""


def plain_rows(lines: list[Line]) -> list[Line]:
    """The lines, with spaces in place of separators and a symbol in each empty cell. Rules and labels are gone."""
    separators = [_separator_of(line) for line in lines]
    rules, kept = set(), []
    for index, line in enumerate(lines):
        is_by_a_table = any(separators[max(0, index - 1) : index + 2])
        if _FRAME.fullmatch(line.packed) or (is_by_a_table and _RULE.fullmatch(line.text.strip().replace(" ", ""))):
            rules.add(line.number)
        else:
            kept.append((line, separators[index]))
    plain: list[Line] = []
    for separator, run in groupby(kept, lambda pair: pair[1]):
        rows = [line for line, _ in run]
        plain += _read_table(rows, separator, rules) if separator else rows
    spaced = (Line(number, re.sub("[,;|]", " ", text).rstrip()) for number, text in plain)
    return [line for line in spaced if line.text]


def _separator_of(line: Line) -> str | None:
    """The character between the line's cells, if it is a row of a table. A cell or two may be mistyped."""
    separator = next((each for each in _SEPARATORS if each in line.text), None)
    if separator is None or line.text.count(separator) > 2 * MAX_SIDE:
        return None
    cells = [cell for cell in _cells_of(line, separator) if cell]
    if _are_labels(cells):
        return separator
    if cells and cells[0].isdigit() and line.text.count(separator) >= _FEWEST_LABELS:
        del cells[0]  # It may be the row's label.
    return separator if not cells or 2 * sum(cell in LETTER_OF for cell in cells) > len(cells) else None


def _cells_of(line: Line, separator: str) -> list[str]:
    fields = line.text.split(separator)
    cells = {field: _cell_in(line._replace(text=field)) for field in set(fields)}
    return [cells[field] for field in fields]


def _cell_in(field: Line) -> str:
    cell = "".join(symbols_in(field))
    return formatted[1] or formatted[2] if (formatted := _FORMATTED_CELL.fullmatch(cell)) else cell


def _read_table(lines: list[Line], separator: str, rules: set[int]) -> list[Line]:
    if separator == _PIPE and not any(_PIPE in line.text.replace(_SPOILER_MARK, "") for line in lines):
        return lines
    cells = [_cells_of(line, separator) for line in lines]
    if separator == _PIPE and not any(row[0] or row[-1] for row in cells):
        cells = [row[1:-1] for row in cells]
    rows = dict(zip(lines, cells, strict=True))
    if separator == _PIPE:
        _drop_markdown(rows, rules)
    cells = _with_equal_widths(list(rows.values()), separator)
    numbers = [line.number for line in rows]
    if len({len(row) for row in cells}) == 1:
        numbers, cells = _without_surroundings(numbers, cells)
        _check_cells(numbers, cells)
    return [Line(number, " ".join(row)) for number, row in zip(numbers, spelt_out(cells), strict=True)]


def _check_cells(numbers: list[int], cells: _Cells) -> None:
    """Report a bad cell now. Once the separators are gone, its row would be mistaken for a title."""
    for number, row in zip(numbers, cells, strict=True):
        if len(cells) > 1 and (stray := next((cell for cell in row if cell and cell not in LETTER_OF), None)):
            is_numbered = any(cell.isdigit() for other in cells for cell in other)
            legend = Message("position-legend") if is_numbered else Message("layout-legend")
            raise Line(number, "").fault(Message("line-not-a-cell", letter=quoted(stray), legend=legend))


def _drop_markdown(rows: dict[Line, list[str]], rules: set[int]) -> None:
    """Markdown needs a heading, which may be left empty, and a rule below it, which may be as short as “|-|-|”."""
    heading, *others = rows
    has_rule = heading.number + 1 in rules and heading.number - 1 not in rules
    if len(others) > 1 and not has_rule and set(rows[others[0]]) == {DASH} and _is_short_rule(others[0], rows):
        del rows[others[0]]
        has_rule = True
    if has_rule and not any(rows[heading]):
        del rows[heading]


def _is_short_rule(line: Line, rows: dict[Line, list[str]]) -> bool:
    heading, *others = (other for other in rows if other != line)
    used = {cell for other in (heading, *others) for cell in rows[other]}
    is_padded, are_others_padded = (" " in each.text.strip() for each in (line, others[0]))
    if _are_labels(rows[heading][1:]) or (are_others_padded and not is_padded):
        return True
    if DASH not in used and not could_be_cells({*rows[heading], *rows[others[0]]}, used):
        return True
    if is_padded and DASH in used:
        return False
    raise line.fault(Message("line-rule-or-row"))


def _with_equal_widths(cells: _Cells, separator: str) -> _Cells:
    """Editors drop the tabs at the end of a line, and a comma may end every row but the last."""
    widths = {len(row) for row in cells}
    if len(widths) < 2:
        return cells
    if separator == _TAB and not writes_blanks({cell for row in cells for cell in row}):
        return [row + [""] * (max(widths) - len(row)) for row in cells]
    return [row[: min(widths)] if not any(row[min(widths) :]) else row for row in cells]


def _without_surroundings(numbers: list[int], cells: _Cells) -> tuple[list[int], _Cells]:
    """Drop the labels of the rows and columns, and the empty rows and columns that cannot be part of the board."""
    for keep in (_unlabelled, _unpadded):
        rows, columns = keep(cells), keep([list(column) for column in zip(*cells, strict=True)])
        numbers, cells = [numbers[row] for row in rows], [[cells[row][column] for column in columns] for row in rows]
    return numbers, cells


def _unlabelled(rows: _Cells) -> list[int]:
    corner, *others = rows[0] if rows and rows[0] else [""]
    has_labels = _are_labels([corner, *others]) or (corner not in LETTER_OF and _are_labels(others))
    return list(range(has_labels, len(rows)))


def _are_labels(cells: list[str]) -> bool:
    counts = ([str(first + step) for step in range(len(cells))] for first in (0, 1))
    is_count = cells in counts or "".join(cells) == ascii_uppercase[: len(cells)]
    return len(cells) >= _FEWEST_LABELS and is_count


def _unpadded(rows: _Cells) -> list[int]:
    used = {cell for row in rows for cell in row if cell}
    if BLANK in used and len({tuple(map(bool, row)) for row in rows if any(row)}) > 1:
        # Some cells among the others are empty, so this is no solved board, and its mines are flags.
        used = {cell for cell in used if LETTER_OF.get(cell) != MINE}
    kept = []
    for is_filled, group in groupby(range(len(rows)), lambda index: any(rows[index])):
        run = list(group)
        beside = {cell for index in (run[0] - 1, run[-1] + 1) if 0 <= index < len(rows) for cell in rows[index]}
        if is_filled or (used and could_be_cells(beside, used)):
            kept += run
    return kept
