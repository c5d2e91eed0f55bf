from random import Random

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.formats.interchange.files import read_file
from game.formats.interchange.uncounted import UncountedPosition
from tests.words import refused

DIGITS = "12345678"
KEYS = [f"{digit}\ufe0f\u20e3" for digit in "012345678"]
NAMES = [f":{name}:" for name in ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")]
SOLVED = {
    "digits": ("0" + DIGITS, "*", "{}"),
    "dots": ("." + DIGITS, "*", "{}"),
    "spaced": ("_" + DIGITS, "*", "{} "),
    "letters": ("0" + DIGITS, "M", "{},"),
    "Markdown": (["\\_", *DIGITS], "\\*", "{}"),
    "Discord": (NAMES, ":bomb:", "||{}||"),
    "Discord, spaced": ([":white_large_square:", *NAMES[1:]], ":boom:", "|| {} || "),
    "a server's emoji": (NAMES, "<:mine:1234567890>", "||{}||"),
    "Reddit": ("0" + DIGITS, "💣", ">!{}!< "),
    "emoji": (KEYS, "💣", "{}"),
    "emoji with squares": (["⬜\ufe0f", *KEYS[1:]], "💥", "||{}||"),
}
"""The numbers from 0, the mine, and what is written around each cell."""
POSITIONS = {
    "ours": ("0" + DIGITS, "H", "F"),
    "hashes": ("_" + DIGITS, "#", "F"),
    "crosses": ("." + DIGITS, "x", "*"),
    "unopened": ("0" + DIGITS, "U", "M"),
    "covered dots": ("0" + DIGITS, ".", "F"),
    "covered dots and mines": ("0" + DIGITS, "_", "*"),
    "two dots": ("_" + DIGITS, ".", "F"),
    "emoji": (KEYS, "⬜", "🚩"),
    "two squares": (["⬛", *KEYS[1:]], "🟦", "🚩"),
}
"""The numbers from 0, the covered cell and the flag."""


def layouts(count, density, tiling=SQUARE):
    chance = Random(1)
    for _ in range(count):
        grid = Grid(tiling, chance.randint(5, 10), chance.randint(5, 10))
        yield Layout(grid, frozenset(chance.sample(grid.cells, round(grid.size * density))))


def rows(grid, cells):
    return "".join("".join(cells[first : first + grid.width]) + "\n" for first in grid.cells[:: grid.width])


def size_line(layout):
    return f"{layout.grid.width}x{layout.grid.height}x{len(layout.mines)} {layout.grid.tiling.name}\n"


def solved(layout, numbers, mine, around):
    cells = [mine if cell in layout.mines else numbers[clue] for cell, clue in enumerate(layout.clues)]
    return rows(layout.grid, [around.format(cell) for cell in cells])


@pytest.mark.parametrize("notation", SOLVED)
def test_a_solved_board_gives_its_layout(notation):
    for layout in (*layouts(4, 0.15), *layouts(4, 0.4)):
        text = solved(layout, *SOLVED[notation])
        for paste in (text, size_line(layout) + text, f"Minesweeper, 10 💣\n\n{text}Good luck!"):
            assert read_file(paste.encode()) == layout


def test_a_solved_board_may_be_of_hexagons():
    for layout in layouts(3, 0.2, HEX):
        assert read_file((size_line(layout) + solved(layout, *SOLVED["dots"])).encode()) == layout


@pytest.mark.parametrize("notation", POSITIONS)
def test_a_position_is_read_with_its_count_or_without(notation):
    numbers, covered, flag = POSITIONS[notation]
    for layout in layouts(8, 0.2):
        if not layout.openings:
            continue
        grid, flags = layout.grid, frozenset(sorted(layout.mines)[::3])
        clues = tuple(clue if cell in layout.openings[0] else None for cell, clue in enumerate(layout.clues))
        cells = [covered if clue is None else numbers[clue] for clue in clues]
        text = rows(grid, [flag if cell in flags else symbol for cell, symbol in enumerate(cells)])
        assert read_file(text.encode()) == UncountedPosition(grid, clues, flags)
        assert read_file((size_line(layout) + text).encode()) == Position(grid, len(layout.mines), clues, flags)


@pytest.mark.parametrize(
    ("text", "mines"),
    [
        ("1 * 3 * 2 1 * 1 1 1\n1 1 3 * 2 1 1 1 1 *", {1, 3, 6, 13, 19}),
        ("1*3*2\n113*2", {1, 3, 8}),
        ("113*2\n1*3*2", {3, 6, 8}),
        ("**311\n5*4*1\n**311", {0, 1, 6, 8, 10, 11}),
        ("1x2x1\n11211", {1, 3}),
        ("5x2x2\n1#2#1\n11211", {1, 3}),
        ("⬜💣\n⬜⬜", {1}),
    ],
)
def test_a_row_is_not_taken_for_a_size_line(text, mines):
    assert read_file(text.encode()).mines == mines


@pytest.mark.parametrize(
    "text",
    ["0001H\n0001H", "00011100\n0001F100", "H1000000\n11000000", "H1", "..1.\n.2..", "2x\nxx", "9x9\n1HHH\nHHHH"],
)
def test_a_position_without_a_size_line_is_not_taken_for_mbf(text):
    assert isinstance(read_file(text.encode()), UncountedPosition)


def test_a_count_must_fit_the_covered_cells():
    position = read_file(b"1H\nHF")
    assert position.with_mines(3) == Position(Grid(SQUARE, 2, 2), 3, (1, None, None, None), frozenset({3}))
    for count in (-1, 4):
        with refused("as the covered cells are 3"):
            position.with_mines(count)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n01*\n021", "Line 3: the number at row 2, column 2 is 2, but the mines beside it make 1"),
        (".1*\n.21", "row 2, column 2 reads as 2.* If “.” means a covered cell"),
        (".1*\n.01", "row 2, column 2 reads as 0"),
        ("3x2x2\n01*\n011", "Line 1: the mine count is 2, but the rows hold 1"),
        ("01H\n01.", "“.” may mean an open blank or a covered cell"),
        ("..1F\n..11", "“.” may mean an open blank or a covered cell"),
        ("02xx\n02xx", "“X” may mean a mine or a covered cell"),
        ("01HH\n01HH\n01", "Line 3: the row is 2 wide"),
        ("1HH\n01HH\n01HH", "Line 1: the row is 3 wide"),
        ("01ZH\n01HH\n01HH", "Line 1: “Z” is not a cell"),
        ("01HH\n01HH\n01%HH", "Line 3: “%” is not a cell"),
        ("01HH\n01HS", "Line 2: “S” is not a cell"),
        (":one::bomb::one:\n:one::cat::one:", "Line 2: “:CAT:” is not a cell"),
        ("3x1x1\n1#1\n1#1", "Line 3: a row too many"),
        ("0 1 H\n 0 1 H\n0 1 H", "Line 2: this may be a hex field. Put “3x3xN hex”"),
        ("Hex\n1*\n11", "Line 1: this may be a hex field. Put “2x2x1 hex”"),
    ],
)
def test_a_wrong_or_doubtful_board_is_refused_with_its_cause(text, message):
    with refused(message):
        read_file(text.encode())
