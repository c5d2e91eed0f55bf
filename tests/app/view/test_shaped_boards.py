"""How a board with holes and every kind of clue is framed, pictured and spoken."""

from dataclasses import replace

import pytest

from game.app.view.advice import Advice
from game.app.view.camera import Camera
from game.app.view.framing import Framing, framing_of
from game.app.view.speech import Overlaid, cell_label, describe_move, describe_neighbours
from game.app.view.thumbnail import thumbnail
from game.cli.words.catalogue import english
from game.engine.clues import Extra
from game.engine.layout import About
from game.engine.marks import Mark, MarkKind
from game.engine.message import sentences
from game.engine.moves import Action, Event, Outcome
from game.engine.presets import PUZZLE_PRESETS
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from tests.app.view.mixed_puzzle import GRID, LEGEND, LINE, MIXED, NEAR, SETUP, WIDE, view_after

SMALL_PHONE = (351, 420)
"""What a screen of 360 by 640 pixels leaves for the board."""


@pytest.mark.parametrize(("gone", "size"), [(Extra.RUN, (5, 3)), (Extra.LINE, (4, 3)), (Extra.REGION, (5, 2))])
def test_a_margin_is_drawn_only_where_a_clue_stands_in_it(gone, size):
    framing = framing_of(view_after(layout=MIXED.without(gone)))
    assert Camera(GRID, (900, 500), finger=False, framing=framing).extent == size


@pytest.mark.parametrize("turned", [True, False])
def test_an_authors_way_up_holds_on_any_screen(turned):
    framing = framing_of(view_after(layout=replace(MIXED, about=About(turned=turned))))
    assert [Camera(GRID, view, True, framing=framing).turned for view in ((300, 600), (600, 300))] == [turned] * 2


@pytest.mark.parametrize("preset", PUZZLE_PRESETS)
def test_a_puzzle_with_lines_opens_whole_on_a_phone_unless_it_is_a_large_one_of_hexagons(preset):
    camera = Camera(preset.grid.with_margin, SMALL_PHONE, finger=True, framing=Framing(has_outer_clues=True))
    assert camera.is_whole == ((preset.size, preset.grid.tiling.name) != ("large", "hex"))


def test_a_thumbnail_leaves_out_the_holes():
    drawn = finish(thumbnail(Record(SETUP, MIXED, source=Source(SourceKind.SHARED))))
    assert drawn.extent == (4, 2)
    assert [(run.kind, run.left, run.length) for run in drawn.runs] == [
        ("covered", 0, 4),
        ("open", 0, 1),
        ("covered", 1, 1),
        ("covered", 3, 1),
    ]


def test_advice_about_a_line_brings_the_lines_cells_into_view():
    number = Mark(MarkKind.NUMBER, GRID, (LINE,), (0,), 2, clue=MIXED.extra_clues[0])
    assert Advice(sentences(), [number]).subject == [LINE, 3, 2, 1, 0]


@pytest.mark.parametrize(
    ("place", "overlaid", "label"),
    [
        (LINE, {}, "2 mines in the line of 4 cells going left, joined in one run"),
        (NEAR, {"trial": "broken"}, "2, joined in one run, would be broken by your trial notes"),
        (LEGEND, {"standing": "met"}, "1 mine in the striped region of 3 cells, satisfied"),
        (LEGEND, {"trial": "1"}, "1 mine in the striped region of 3 cells, would need 1 more with your trial notes"),
        (WIDE, {}, "covered, in the striped region"),
        (3, {}, "covered, in the striped region"),
    ],
)
def test_a_label_says_what_a_clue_counts_and_no_more_than_is_on_show(place, overlaid, label):
    assert english(cell_label(view_after(), place, Overlaid(**overlaid))).startswith(f"{label}, row ")


def test_a_lines_bearing_is_the_screens():
    assert "going up" in english(cell_label(view_after(), LINE, Overlaid(), turned=True))


def test_finding_a_mine_tells_its_wide_clue():
    told = describe_move(view_after((Action.FLAG, WIDE)), Outcome(Event.DEFUSE, WIDE, [WIDE], reflagged=[WIDE]))
    assert "Found mine, with 1 mine within two steps" in english(told)


def test_neighbours_leave_out_holes_and_a_line_reads_its_own_cells():
    view = view_after()
    assert english(describe_neighbours(view, NEAR)).endswith("up: covered; up right: covered; right: covered.")
    assert english(describe_neighbours(view, LINE)).count("covered") == 4
