"""Boards in tables and arrays, and the lines around a board."""

import json
from random import Random

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE
from game.formats.interchange.files import read_file
from game.formats.interchange.uncounted import UncountedPosition
from tests.words import refused


def read(text):
    return read_file(text.encode())


def joined(rows, between, before="", after=""):
    return [before + between.join(row) + after for row in rows]


def padded(rows):
    return [[cell or " " for cell in row] for row in rows]


def markdown(rows, rule="---"):
    first, *others = joined(padded(rows), " | ", "| ", " |")
    return [first, f"|{rule}" * len(rows[0]) + "|", *others]


def labelled(rows):
    return [["", *map(str, range(1, len(rows[0]) + 1))], *([str(at), *row] for at, row in enumerate(rows, 1))]


def ruled(rows, corner, line, upright):
    rule = (corner + line * 3) * len(rows[0]) + corner
    drawn = joined(padded(rows), f" {upright} ", f"{upright} ", f" {upright}")
    return [rule, *(each for row in drawn for each in (row, rule))]


TABLES = {
    "commas": lambda rows: joined(rows, ","),
    "semicolons": lambda rows: joined(rows, ";"),
    "quoted": lambda rows: joined(rows, '","', '"', '"'),
    "tabs": lambda rows: joined(rows, "\t"),
    "a spreadsheet with labels": lambda rows: joined(labelled(rows), ","),
    "pipes": lambda rows: joined(padded(rows), " | ", "| ", " |"),
    "Markdown": markdown,
    "Markdown, centred": lambda rows: markdown(rows, ":-:"),
    "Markdown, with a short rule": lambda rows: markdown(rows, "-"),
    "Markdown, with an empty heading": lambda rows: markdown([[""] * len(rows[0]), *rows]),
    "Markdown, with labels": lambda rows: markdown(labelled(rows)),
    "ruled": lambda rows: ruled(rows, "+", "-", "|"),
    "ruled with dashes alone": lambda rows: ruled(rows, "-", "-", "|"),
    "ruled with lines": lambda rows: ruled(rows, "┼", "─", "│"),
}
MARKDOWN_WITHOUT_HEADING = ("Markdown", "Markdown, centred", "Markdown, with a short rule")


def games(count=12):
    """Each is a layout, and the position after its largest flood with a few flags."""
    chance = Random(2)
    for _ in range(count):
        grid = Grid(SQUARE, chance.randint(5, 12), chance.randint(5, 12))
        layout = Layout(grid, frozenset(chance.sample(grid.cells, grid.size // 7)))
        flood = max(layout.openings, key=len)
        clues = tuple(clue if cell in flood else None for cell, clue in enumerate(layout.clues))
        yield layout, UncountedPosition(grid, clues, frozenset(sorted(layout.mines)[::4]))


def in_rows(grid, cells):
    return [cells[first : first + grid.width] for first in grid.cells[:: grid.width]]


def seen(position, blank, covered, flag):
    symbols = {None: covered, 0: blank}
    cells = [flag if at in position.flags else symbols.get(clue, str(clue)) for at, clue in enumerate(position.clues)]
    return in_rows(position.grid, cells)


def solved(layout, blank, mine):
    cells = [mine if cell in layout.mines else str(clue or blank) for cell, clue in enumerate(layout.clues)]
    return in_rows(layout.grid, cells)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_gives_the_board_that_it_shows(table):
    for layout, position in games():
        plain = in_rows(layout.grid, [".*"[cell in layout.mines] for cell in layout.grid.cells])
        drawings = [(seen(position, *symbols), position) for symbols in (("", "?", "F"), "0x!", "0-F", ("0", "", "F"))]
        for rows, field in [*drawings, (solved(layout, "", "*"), layout), (plain, layout)]:
            if table in MARKDOWN_WITHOUT_HEADING and not any(rows[0]):
                continue  # An empty first row would be the heading.
            text = "\n".join(TABLES[table](rows))
            assert read(text) == read(f"Help, please!\n\n{text}\n\nThanks") == field, text


@pytest.mark.parametrize("symbols", ["-?*", "-?!", "0-F", ".-F", "0–!", "_-*"])
def test_a_dash_is_a_blank_as_in_tathams_mines_or_else_a_covered_cell(symbols):
    for _, position in games():
        for between in ("", " "):
            text = "\n".join(joined(seen(position, *symbols), between))
            assert read(text) == read(f"2024-05-01\n{text}\n{'-' * 30}") == position, text


def test_a_game_that_was_won_or_solved_in_tathams_mines_gives_its_layout():
    for layout, _ in games():
        assert read("\n".join(joined(solved(layout, "-", "*"), ""))) == layout
    assert read("-1!\n-22\n-1*").mines == {2, 8}


def test_a_metasweeper_array_gives_its_position_or_its_layout():
    for layout, position in games():
        for rows, field in ((seen(position, "0", "10", "11"), position), (solved(layout, "0", "-1"), layout)):
            numbers = [[int(cell) for cell in row] for row in rows]
            copied = "[" + ",\n ".join(joined(rows, ", ", "[", "]")) + "]"
            bare = ["\n".join(joined(rows, between)) for between in " ,\t"]
            for text in (copied, f"board = {numbers}", json.dumps(numbers, indent=2), *bare):
                assert read(text) == field, text


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("x ! ! x x\nx x x x x\n1 2 x x x\n0 1 x x x", "HFFHH HHHHH 12HHH 01HHH"),
        ("|?|1| |1|?|\n" * 4, "H101H " * 4),
        ("|?|1||1|?|\n" * 4, "H101H " * 4),
        ("?,1,,1,?\n" * 4, "H101H " * 4),
        ("?1 1?\n" * 4, "H101H " * 4),
        ("  ? 1   1 ?\n" * 4, "H101H " * 4),
        ("4x4x2\n  1?\n  11\n11\n?1", "4x4x2 001H 0011 1100 H100"),
        ("?1\n11\n\n  11\n  1?", "H100 1100 0000 0011 001H"),
        ("?\t1\n1\t1\n\t\n\t\t1\t1\n\t\t1\t?", "H100 1100 0000 0011 001H"),
        (",,,,\n,0,1,?,\n,0,1,?,\n,,,,", "01H 01H"),
        (",,,\n,?,1,\n,?,1,", "H10 H10"),
        ("0,1,?,\n0,1,?", "01H 01H"),
        ("*,,\n,,\n,*,", "*.. ... .*."),
        ("| |A|B|C|\n|-|-|-|-|\n|**1**|0|1|?|\n|**2**|0|1|?|\n|**3**|0|1|?|", "01H 01H 01H"),
        ("?|1|0\n-|-|-\n?|1|0", "H10 H10"),
        ("+-----+\n|--1??|\n|--1??|\n+-----+", "001HH 001HH"),
        ("Mine\n----\n01HH\n01HH\n----", "01HH 01HH"),
        ("-----\n12321\n00000", "HHHHH 12321 00000"),
        ("?????\n12321\n-----", "HHHHH 12321 00000"),
        ("..*.\n1221\n0000", "HHFH 1221 0000"),
        ("[[0, 1, 15], [0, 2, 14], [0, 1, 16]]", "01H 02F 01H"),
        ("```txt\n0.0,1.0,?\n0.0,1.0,?\n```", "01H 01H"),
        ("1-2-1\n01H\n01H\nHi!", "01H 01H"),
        ("A B C D\n0 1 ? ?\n0 1 ? ?", "01HH 01HH"),
    ],
)
def test_each_row_and_column_is_kept_and_none_is_added(text, clean):
    assert read(text) == read(clean.replace(" ", "\n"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x P P x x\nx x x x x\n1 2 x x x", "Line 1: “P” is not a cell"),
        ("12xxx\nxxxxx\nPPxPP", "Line 3: “P” is not a cell"),
        ("P P P P\nx x x x\n1 2 x x", "Line 1: “P” is not a cell"),
        ("xx\nxxxxxxxx\n12xxxxxx", "Line 1: the row is 2 wide"),
        ("01HH\n\n01HH\n\n01H", "Line 5: the row is 3 wide"),
        ("S . . *\n. . . .\nP P P P", "Line 3: “P” is not a cell"),
        ("4x2x1\n01HH\n01HH\n01xx", "Line 4: a row too many"),
        ("?,1,,1,?\n?,1,,1\n?,1,,1,?", "Line 2: the row is 4 wide"),
        ("?,?,#N/A,,1\n?,2,1,,1\n?,1,,,1", "Line 1: “#N/A” is not a cell"),
        ("|-|-|-|\n|-|-|-|\n|1|2|1|\n|0|0|0|", "Line 2: this may be a table’s rule or a row"),
        ("1x.\n...", "“.” may mean an open blank or a covered cell"),
        ("[[0, 1, 10],\n [0, 1, 13]]", "Line 2: “13” is not a cell. An array"),
        ("[[0, 1, 10],\n [0, 1, 10],\n [0, 1", "Line 3: the row is 2 wide"),
    ],
)
def test_a_line_that_could_be_a_row_is_never_dropped_in_silence(text, message):
    with refused(message):
        read(text)
