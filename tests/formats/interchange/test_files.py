import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import SILENT, Position
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import setup_for
from game.engine.tilings import TILINGS
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.formats.interchange.files import MAX_BYTES, BackupFile, read_file
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.mbf import write_mbf
from game.formats.interchange.text_boards import write_layout, write_position
from game.formats.stored.backups import BEGINNING, END
from tests.words import refused

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)

POSITION = Position(Grid(SQUARE, 4, 3), 2, (0, 1, None, None, 0, 1, None, None, 0, 0, 1, None), frozenset({11}))
HEX_LAYOUT = Layout(Grid(HEX, 4, 3), frozenset({3, 10}), 0)
SQUARE_LAYOUT = Layout(Grid(SQUARE, 4, 3), frozenset({3, 10}), 0)
MBF_LAYOUT = Layout(Grid(SQUARE, 12, 3), frozenset({11, 26}))
PUZZLE = Layout(Grid(SQUARE, 4, 3), frozenset({3, 10}), given=frozenset({2, 5}), silent=frozenset({5, 7}))
CLEAN = {
    "puzzle": ("4x3x2\n..O*\n.Q.~\n..*.\n", PUZZLE),
    "solved board": ("001*\n0122\n01*1\n", replace(SQUARE_LAYOUT, start=None)),
    "position": ("4x3x2\n01HH\n01HH\n001F\n", POSITION),
    "hex layout": ("4x3x2 hex\nS..*\n....\n..*.\n", HEX_LAYOUT),
    "bare layout": ("S..*\n....\n..*.\n", SQUARE_LAYOUT),
    "hexadecimal": ("0C 03 00 02\n0B 00 02 02\n", MBF_LAYOUT),
}


def between_cells(separator):
    return lambda text: re.sub("(?m)^[^x \n]+$", lambda row: separator.join(row[0]), text).encode()


HABITS = {
    "clean": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16, unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16, unmarked and big-endian": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "word processor": lambda text: ("Café\n" + text.replace("4x3x", "4×3×").replace("...", "…")).encode("cp1252"),
    "DOS end mark": lambda text: (text + "\x1a").encode(),
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: text.upper().encode(),
    "times signs": lambda text: text.replace("4x3x", "4 × 3 × ").encode(),
    "question marks": lambda text: text.replace("H", "?").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "indented": lambda text: ("  " + text.replace("\n", " \t\n  ")).encode(),
    "spaces": between_cells(" "),
    "no-break spaces": between_cells("\xa0"),
    "no-break spaces, saved on Windows": lambda text: between_cells("\xa0")(text).decode().encode("cp1252"),
    "tabs": between_cells("\t"),
    "commas": between_cells(","),
    "zero-width spaces": between_cells("\u200b"),
    "title": lambda text: ("Sunday's field, no. 2\n=====\n" + text).encode(),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
}


@st.composite
def layouts(draw, tilings=None):
    tiling = draw(st.sampled_from(tilings or list(TILINGS.values())))
    grid = Grid(tiling, draw(st.integers(1, 14)), draw(st.integers(1, 14)))
    if grid.size == 1:
        grid = Grid(tiling, 2, 1)
    safe, *others = draw(st.permutations(grid.cells))
    mines = frozenset(others[: draw(st.integers(1, len(others)))])
    return Layout(grid, mines, draw(st.sampled_from([safe, None])))


@quick
@given(layouts())
def test_a_layout_survives_the_round_trip(layout):
    assert read_file(write_layout(layout).encode()) == layout


@quick
@given(layouts([SQUARE]))
def test_a_square_layout_needs_no_size_line(layout):
    assert read_file(write_layout(layout).partition("\n")[2].encode()) == layout


@quick
@given(layouts([SQUARE]))
def test_mbf_survives_the_round_trip_without_its_start(layout):
    packed = write_mbf(layout)
    for data in (packed, packed.hex().encode(), packed.hex(" ").encode(), packed.hex("\n").encode()):
        assert read_file(data) == Layout(layout.grid, layout.mines)


@quick
@given(layouts(), st.randoms(use_true_random=False))
def test_a_position_survives_the_round_trip(layout, chance):
    grid = layout.grid
    clues = tuple(None if cell in layout.mines or chance.random() < 0.4 else layout.clues[cell] for cell in grid.cells)
    flags = frozenset(cell for cell in grid.cells if clues[cell] is None and chance.random() < 0.3)
    position = Position(grid, len(layout.mines), clues, flags)
    assert read_file(write_position(position).encode()) == position


def test_files_are_written_as_other_programs_expect():
    assert write_position(POSITION) == CLEAN["position"][0]
    assert write_layout(HEX_LAYOUT) == CLEAN["hex layout"][0]
    assert write_mbf(MBF_LAYOUT) == bytes([12, 3, 0, 2, 11, 0, 2, 2])


def test_a_defused_mine_is_written_as_a_flag_and_a_miss_as_covered():
    position = Position(Grid(SQUARE, 3, 1), 1, (None, 1, None), defused=frozenset({0}), known_safe=frozenset({2}))
    assert write_position(position) == "3x1x1\nF1H\n"


def test_mbf_cannot_hold_a_hex_field():
    with refused("square fields only"):
        write_mbf(HEX_LAYOUT)


def test_mbf_cannot_hold_a_puzzle():
    with refused("cannot hold a puzzle"):
        write_mbf(PUZZLE)


@pytest.mark.parametrize("start", [None, 0, 2, 5, 7])
def test_a_puzzle_survives_the_round_trip_wherever_it_starts(start):
    puzzle = replace(PUZZLE, start=start)
    assert read_file(write_layout(puzzle).encode()) == puzzle


def test_a_silent_cell_is_a_tilde_in_a_position():
    for text, clues in (("3x1x1\n~H1\n", (SILENT, None, 1)), ("3x1x1\n~H~\n", (SILENT, None, SILENT))):
        position = Position(Grid(SQUARE, 3, 1), 1, clues)
        assert (write_position(position), read_file(text.encode())) == (text, position)


def test_a_puzzle_needs_no_size_line():
    assert read_file(b"Q1\n..O*\n.Q.~\n..*.\nOK") == PUZZLE
    assert read_file(b"OO~\n*..\n..*").given == {0, 1}


@pytest.mark.parametrize("title", ["OK", "Q1", "SO", "~~", "42", "##", "💣💣", "9x9:4,4,m00", "[view]"])
def test_a_title_or_a_signature_is_no_row_of_a_plain_layout(title):
    layout = Layout(Grid(SQUARE, 2, 2), frozenset({0}))
    assert read_file(f"{title}\n*.\n..\n{title}".encode()) == layout
    assert read_file(f"{title}\n2x2x1\n*.\n..".encode()) == layout


def test_our_own_link_is_found_in_a_message():
    link = Link(setup_for(SQUARE_LAYOUT, CLASSIC_RULES), SQUARE_LAYOUT)
    assert read_file(f"Try this (https://example.org/{write_link(link)}).".encode("utf-16")) == link


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_is_known_even_when_cut_short(encoding):
    backup = (BEGINNING + END).encode(encoding)
    for data in (*(backup[:length] for length in range(len(backup) * 3 // 5, len(backup))), backup + bytes(MAX_BYTES)):
        assert read_file(data) == BackupFile()


def test_other_json_is_no_backup():
    for data in (b"{}", b'{"format":"other"}'):
        with refused("holds no"):
            read_file(data)
    assert isinstance(read_file(b'"fairsweep-backup"\n*.'), Layout)


def test_the_largest_field_fits_every_format():
    layout = Layout(Grid(SQUARE, 100, 100), frozenset(range(1, 10_000)))
    packed = write_mbf(layout)
    for data in (write_layout(layout).encode("utf-16"), packed, packed.hex("\n").encode()):
        assert read_file(data) == layout


def test_an_mbf_file_of_printable_bytes_is_not_taken_for_text():
    mines = [y * 100 + x for y in range(40, 100) for x in range(40, 100)][:0x0A20]
    layout = Layout(Grid(SQUARE, 100, 100), frozenset(mines))
    assert read_file(write_mbf(layout)) == layout


@pytest.mark.parametrize("habit", HABITS)
def test_every_way_of_saving_gives_the_same_field(habit):
    for text, field in CLEAN.values():
        assert read_file(HABITS[habit](text)) == field


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("4x3x2 hex\nS . . *\n . . . .\n. . * .", HEX_LAYOUT),
        ("4x3x2 square\nS..*\n....\n..*.", SQUARE_LAYOUT),
        ("4x3x2 from the forum\n4x3x2\n01HH\n01HH\n001F", POSITION),
        ("4x3x2\n01HH\n01HH\n001F\nSaved by some solver, version 1.04", POSITION),
        ("S..*\n....\n..*.\nGood luck!", SQUARE_LAYOUT),
        ("0x0c, 0x03, 0x00, 0x02, 0x0b, 0x00, 0x02, 0x02", MBF_LAYOUT),
        ("0C-03-00-02-0B-00-02-02", MBF_LAYOUT),
        ("12x3, two mines\n0c03 0002 0b00 0202", MBF_LAYOUT),
    ],
)
def test_fields_are_found_as_people_type_them(text, field):
    assert read_file(text.encode()) == field


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Dear diary", "no board, link or game ID"),
        (b"2024", "no board, link or game ID"),
        (b"30x16", "no board, link or game ID"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "not a layout, a position, a replay or an MBF"),
        (b"4x3x2\n01HH\n\n01H\n001F", "Line 4: the row is 3 wide, but the field is 4"),
        (b"S..\n....\n..*.", "Line 1: the row is 3 wide"),
        (b"4x3x2\n01HH\n01HH", "Line 3: .* cut short, after 2 of its 3 rows"),
        (b"4x3x2", "Line 1: .* cut short"),
        (b"4x2x2\n01HH\n01HH\n001F", "Line 4: a row too many"),
        (b"2x1x1\n*.\n2x1x1\n.*", "Line 3: a second field"),
        (b"4x3x2\n01HH\n01ZH\n001F", "Line 3: “Z” is not a cell. A position"),
        (b"ZZ*Z\n....\n..*.", "Line 1: “Z” is not a cell. A layout"),
        (b"S..*\n....\n..XX", "Line 3: “X” is not a cell"),
        (b"S..*\n.S..", "Line 2: a second start"),
        (b"....\n....", "no mines"),
        (b"**\n**", "no safe cell"),
        (b"4x1x3\n*..*", "Line 1: the mine count is 3, but the rows hold 2"),
        (b"3x1x3\nH1H", "Line 1: the mine count is 3, but the covered cells are 2"),
        (b"Title\n3x2x2\n0HH\n3HH", "Line 4: the 3 in column 1 is impossible with 2 covered"),
        (b"3x3x7 hex\nHHH\nH7H\nHHH", "Line 3: the 7 in column 2 is impossible with 6 covered"),
        (b"2x1x1 round\n*.", "Line 1: the grid must be square or hex.*, not “round”"),
        (b"2x1 hex\n*.", "Line 1: this may be a hex field. Put “2x1x1 hex”"),
        (b"S . *\n . . .\n. * .", "Line 2: this may be a hex field"),
        (b"101x2x1\n", "Line 1: .* 100 cells a side, not 101×2"),
        (b"0x2x1\n", "Line 1: .* not 0×2"),
        (b"*.\n" * 101, "100 cells a side, not 2×101"),
        (bytes([9, 9, 0, 2, 1, 1]), "cut short.* 8 bytes, not 6"),
        (bytes([9, 9, 0, 1, 1, 1, 2, 2]), "too long"),
        (bytes([4, 4, 0]), "cut short"),
        (bytes([9, 9, 0, 1, 9, 0]), "x 9, y 0, outside"),
        (bytes([9, 9, 0, 2, 1, 2, 1, 2]), "x 1, y 2 twice"),
        (bytes([200, 9, 0, 1, 1, 1]), "100 cells a side, not 200×9"),
        (b"09 09 00 01\n01 0", "Line 2: the MBF file is cut short"),
        (b"09 09 00 01\n01 0G", "Line 2: “G” is not a hexadecimal digit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with refused(message):
        read_file(data)


def test_the_size_limit_is_exact():
    data = CLEAN["position"][0].encode().ljust(MAX_BYTES)
    assert read_file(data) == POSITION
    with refused("larger than 1 MB"):
        read_file(data + b" ")


@pytest.mark.parametrize("filler", [b"*", b".\n", b"9", b"1x", b"0 ", b"\0", b"1x1x1 a" + b" " * 99 + b"\n"], ids=repr)
def test_a_heap_of_rubbish_gets_a_short_message(filler):
    with refused(r"^.{10,160}$"):
        read_file(filler * (60_000 // len(filler)))


@settings(quick, max_examples=300)
@given(st.sampled_from([text.encode() for text, _ in CLEAN.values()] + [write_mbf(MBF_LAYOUT)]), st.data())
def test_a_damaged_file_is_read_or_refused_in_one_line(clean, data):
    first, last = sorted(data.draw(st.integers(0, len(clean))) for _ in range(2))
    patch = data.draw(st.binary(max_size=3) | st.text("*.SHF019xOQ~#_💣 \n²", max_size=5).map(str.encode))
    try:
        answer = read_file(clean[:first] + patch + clean[last:])
    except BadInput as error:
        answer = english(error.message)
    assert not isinstance(answer, str) or answer.isprintable()
