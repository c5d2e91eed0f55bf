from dataclasses import replace
from textwrap import indent

import pytest

from game.engine.layout import About
from game.formats.interchange.files import read_file
from tests.formats.hexcells_levels import TINY, level
from tests.words import refused

LEVEL = level()


def read(text):
    return read_file(text.encode())


def on_screen(layout, cells):
    """Where they show after a quarter turn clockwise, in the format's own x and y, from the top left."""
    centres = {cell: layout.grid.centre(cell) for cell in layout.grid.cells}
    turned = {cell: (-y / 0.75**0.5, 2 * x) for cell, (x, y) in centres.items()}
    shown = (set(turned) - layout.holes) | {spot.place for spot in layout.spots}
    left, top = (min(turned[cell][axis] for cell in shown) for axis in (0, 1))
    return [(round(turned[cell][0] - left), round(turned[cell][1] - top)) for cell in cells]


@pytest.mark.parametrize(("left", "top"), [(0, 0), (1, 0), (0, 1), (28, 26)])
def test_a_level_is_cropped_and_shows_as_it_was_drawn(left, top):
    layout = read(level(left=left, top=top))
    assert (layout.grid.width, layout.grid.height, layout.grid.size - len(layout.holes)) == (4, 5, 9)
    assert set(on_screen(layout, layout.mines)) == {(2, 2), (0, 4), (4, 4), (3, 5)}
    assert set(on_screen(layout, layout.given)) == {(1, 3), (2, 6)}
    assert (on_screen(layout, layout.silent), on_screen(layout, layout.found)) == ([(2, 4)], [(4, 4)])
    assert layout.about == About("Tiny", "Tester", "First line\nSecond line", turned=True)


def test_each_clue_counts_the_cells_that_it_does_in_hexcells():
    layout = read(LEVEL)
    clues = {on_screen(layout, [clue.place])[0]: clue for clue in layout.extra_clues}
    assert {at: (clue.kind, clue.mines, clue.run) for at, clue in clues.items()} == {
        (0, 2): ("line", 1, None),
        (4, 2): ("line", 0, None),
        (3, 3): ("near", 3, "apart"),
        (0, 4): ("wide", 1, None),
        (2, 0): ("line", 1, None),
    }
    assert on_screen(layout, clues[0, 2].cells) == [(1, 3), (2, 4), (3, 5)]
    assert on_screen(layout, clues[4, 2].cells) == [(3, 3), (2, 4), (1, 5)]


@pytest.mark.parametrize(
    "post",
    [
        "\ufeff" + LEVEL.replace("\n", "\r\n"),
        LEVEL.replace("\n", "\r"),
        LEVEL.replace("\n", "\n\n"),
        LEVEL.replace("\n", " \t\n"),
        LEVEL.replace("...", "…"),
        LEVEL.replace("\\", "\\\\").replace("|", "\\|"),
        indent(LEVEL, "    "),
        indent(LEVEL, "> >\xa0"),
        f"A file begins with Hexcells level v1, so:\n\n```\n{LEVEL}```\nGood luck{'.' * 30}",
        f"Try mine: [code]{LEVEL.strip()}[/code] or #rules=hex&grid=hex&size=9x9&mines=9",
    ],
)
def test_a_level_survives_being_posted(post):
    assert read(post) == read(LEVEL)


@pytest.mark.parametrize(
    ("post", "words"),
    [
        (level(text=("", "")).replace("\n\n\n", "\n"), ("Tiny", "Tester", "")),
        (level(text=("", "Hint")).replace("\n\n", "\n"), ("Tiny", "Tester", "Hint")),
        (indent(level(author="", text=("> Hint", "")), "  "), ("Tiny", "", "> Hint")),
        (level(title="x" * 99, text=("y " * 300, "")), ("x" * 79 + "…", "Tester", "y " * 199 + "y…")),
        (level(text=("", "")).replace("\n", " "), ("Tiny Tester", "", "")),
    ],
)
def test_its_words_are_found_whichever_lines_were_lost(post, words):
    assert read(post) == replace(read(LEVEL), about=About(*words, turned=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_its_words_keep_their_accents(encoding):
    assert read_file(level(title="L’étoile").encode(encoding)).about.title == "L’étoile"


def test_several_levels_are_kept_apart_and_a_bad_one_costs_only_itself():
    other = level("O+\n  x\no+", "Other")
    first, cut, last = read(indent(f"Three!\n{LEVEL}\nNext:\n{LEVEL[:900]}\n{other}", "> ")).levels
    assert (read_file(first.data), read_file(last.data)) == (read(LEVEL), read(other))
    with refused("Hexcells level"):
        read_file(cut.data)


def test_an_island_half_a_step_off_is_moved_and_keeps_its_clues():
    layout = read(level(TINY + "\n\n" + indent("O+\n  x\no+", " " * 24)))
    assert [clue.mines for clue in layout.extra_clues] == [clue.mines for clue in read(LEVEL).extra_clues]
    assert set(on_screen(layout, layout.given)) == {(1, 3), (2, 6), (12, 8)}
    assert (13, 9) in on_screen(layout, layout.mines)


def test_a_line_with_no_cell_or_no_number_is_left_out():
    assert read(level("|.\n  O+\nx\n  o+\n|+")) == read(level("  O+\nx\n  o+"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LEVEL.replace("v1", "v2"), "version 2"),
        ("Hexcells level v1\nTiny", "needs 33 rows, but this one has 0"),
        (LEVEL[:-67], "needs 33 rows, but this one has 32"),
        (LEVEL + "." * 66, "needs 33 rows, but this one has 34"),
        (LEVEL.replace("\\", ""), "Row 7 .* needs 66 characters, but has 65"),
        (LEVEL.replace("oc", "o3"), "Row 8 .* holds “o3”"),
        (level(""), "no cells"),
        (level("O+\n\no+"), "mine"),
        (level("|+  |+\nx   x\n\nO+  o+\n" + "o+  o+\n" * 12), "half a step off"),
        (LEVEL[:90] * 501, "at most 500"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_level_is_refused_with_its_cause(text, cause):
    with refused(cause):
        read(text)
