from dataclasses import replace
from urllib.parse import quote

import pytest

from game.engine.clues import MOST_SPOTS, ClueKind, ClueSpot
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes, setup_for
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.formats.interchange.files import read_file
from game.formats.interchange.links import Link, find_link, read_link, write_link
from game.formats.interchange.puzzle_codes import write_code
from tests.formats.extended_layouts import extended_layout
from tests.words import refused

SPOTS = (
    ClueSpot(1, ClueKind.NEAR, True),
    ClueSpot(3, ClueKind.LINE, True, 3),
    ClueSpot(4, ClueKind.WIDE),
    ClueSpot(7, ClueKind.REGION, region=frozenset({0, 5})),
)
GRID = Grid(HEX, 3, 2).with_margin
LAYOUT = Layout(GRID, frozenset({0, 4}), 6, frozenset({1}), frozenset({2}), GRID.margin_places, SPOTS, frozenset({4}))
LAYOUT = replace(LAYOUT, about=About("Öl", "A", "B", True))
WRITTEN = "#puzzle=1.URqIlXR6Wd3FBF6TnLmFFl1F7ZctP1&mistakes=counted&beat=900"


def link_to(layout, mistakes=Mistakes.STRICT, beat=None):
    return Link(replace(setup_for(layout, PUZZLE_RULES), mistakes=mistakes), layout, beat)


def test_the_first_version_keeps_its_meaning():
    link = link_to(LAYOUT, Mistakes.COUNTED, 900)
    assert (write_link(link), read_link(WRITTEN)) == (WRITTEN, link)


def test_any_extended_layout_comes_back_from_a_link_that_names_no_rules():
    for seed in range(150):
        link = link_to(extended_layout(seed), list(Mistakes)[seed % 3], seed % 2 * seed or None)
        assert read_link(write_link(link)) == link
        assert "rules=" not in write_link(link)


def test_the_largest_puzzle_fits():
    about = About("💣" * 80, "💣" * 80, "💣" * 400)
    link = link_to(replace(extended_layout(1, 40, 40), about=about))
    assert read_link(write_link(link)) == link


@pytest.mark.parametrize(
    "fragment",
    [
        *(WRITTEN.partition("&")[0] + end for end in (").", "_", "**", "。好", "?utm_source=chat", "#top", "&later=1")),
        WRITTEN.replace("&", "&amp;").replace("puzzle", "Puzzle"),
        WRITTEN.replace("1.", "1\\.\u200b"),
        quote(WRITTEN, safe=""),
    ],
)
def test_it_survives_what_chat_programs_do_to_it(fragment):
    pasted = f"Try [this](https://example.org/?puzzle=2.0{fragment}) today"
    assert read_link(fragment).layout == read_link(find_link(pasted)).layout == LAYOUT
    assert read_file(pasted.encode()).layout == LAYOUT


def test_a_puzzle_that_is_cut_short_or_changed_never_opens_as_another():
    whole = WRITTEN.partition("&")[0]
    for at in range(len("#puzzle=1."), len(whole)):
        for damaged in (whole[:at], whole[:at] + whole[at + 1 :], whole[:at] + "é" + whole[at + 1 :]):
            with refused("cut short or changed"):
                read_link(damaged)


@pytest.mark.parametrize("fragment", ["#puzzle=2.abc", "#puzzle=12.a.b~c&mistakes=new"])
def test_a_later_version_asks_for_an_update(fragment):
    with refused("Update the game"):
        read_file(f"https://example.org/{fragment}".encode())


def test_too_many_clues_are_named_as_the_cause(monkeypatch):
    mines = frozenset(range(MOST_SPOTS + 1))
    with monkeypatch.context() as patched:
        patched.setattr("game.engine.layout.MOST_SPOTS", len(mines))
        spots = tuple(ClueSpot(mine, ClueKind.WIDE) for mine in sorted(mines))
        written = write_link(link_to(Layout(Grid(SQUARE, 30, 30), mines, spots=spots)))
    with refused(f"at most {MOST_SPOTS} clues"):
        read_link(written)


def test_an_authors_words_are_cut_and_lose_their_control_characters():
    link = link_to(replace(LAYOUT, about=About("a\u202eb\nc\0", "x" * 90, "one\r\n\r\n two")))
    assert read_link(write_link(link)).layout.about == About("ab c", "x" * 79 + "…", "one\ntwo")


def test_a_puzzles_link_that_holds_a_plain_field_opens_as_that_fields_own_link_does():
    link = read_link(f"#puzzle=1.{write_code(Layout(Grid(HEX, 4, 4), frozenset({5})))}")
    assert link.setup.rules is not PUZZLE_RULES
    assert read_link(write_link(link)) == link
