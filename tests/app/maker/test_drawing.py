"""The tools, the mirror, Undo, and the size of the drawing."""

from random import Random

import pytest

from game.app.maker.brush import Mirror, Tool
from game.app.maker.canvas import draft_of, layout_of, trimmed
from game.app.maker.draft_view import DraftView
from game.cli.reports.puzzle import puzzle_to_json
from game.cli.words.catalogue import english
from game.engine.clues import ClueKind, Run
from game.engine.errors import BadInput
from game.engine.tilings import HEX, SQUARE
from tests.app.maker.artist import Artist
from tests.formats.extended_layouts import extended_layout


@pytest.fixture
def artist():
    return Artist()


def clues(artist):
    return [(clue.kind, clue.mines, clue.run) for clue in DraftView(artist.maker.draft).extra_clues()]


def refusal(call, *arguments):
    with pytest.raises(BadInput) as error:
        call(*arguments)
    return english(error.value.message)


def test_a_stroke_paints_or_erases_by_its_first_cell_and_is_undone_whole(artist):
    artist.draw("*... .*..").stroke("mine", (0, 1), (0, 0), (0, 2)).stroke("mine", (1, 1), (1, 2), (0, 2))
    assert artist.drawing == "**.. ...."
    artist.maker.undo()
    assert artist.drawing == "***. .*.."
    artist.maker.undo()
    artist.maker.redo()
    assert artist.stroke("mine", (1, 3), (0, 0), secondary=True).drawing == ".**. .*.."
    assert not artist.maker.redos


def test_numbers_follow_the_mines_and_a_mark_goes_with_what_it_stood_on(artist):
    artist.draw("*O~ ...").stroke("mine", (1, 1))
    assert DraftView(artist.maker.draft).clue(1) == 2
    artist.stroke("given", (0, 0)).stroke("wide", (0, 0), (1, 0)).stroke("run", (0, 1))
    assert (artist.maker.draft.found, clues(artist)) == ({0}, [(ClueKind.WIDE, 1, None), (ClueKind.NEAR, 2, Run.APART)])
    artist.stroke("mine", (1, 0))
    assert clues(artist)[1] == (ClueKind.NEAR, 3, Run.JOINED)
    artist.stroke("cell", (0, 0), (0, 1), (0, 2))
    assert (artist.drawing, artist.maker.draft.found, clues(artist)) == ("... **.", set(), [])


@pytest.mark.parametrize(
    ("grid", "mirror", "drawn"),
    [
        ("square", Mirror.SIDES, ".... *..* .... .... ...."),
        ("square", Mirror.ENDS, ".... *... .... *... ...."),
        ("hex", Mirror.BOTH, ".... *.*. .... *.*. ...."),
    ],
)
def test_the_mirror_paints_each_image(artist, grid, mirror, drawn):
    artist.draw(".... " * 5, grid).maker.brush.mirror = mirror
    assert artist.stroke("mine", (1, 0)).drawing == drawn


def test_presses_on_a_hole_turn_its_line_and_then_remove_it(artist):
    artist.draw("*-**.")
    seen = [clues(artist.stroke("line", (0, 1))) for _ in range(3)]
    assert seen == [[(ClueKind.LINE, 2, None)], [(ClueKind.LINE, 1, None)], []]
    assert clues(artist.stroke("line", (0, 5)).stroke("run", (0, 5))) == [(ClueKind.LINE, 3, Run.JOINED)]
    assert "stands on a dot" in refusal(artist.stroke, "line", (0, 0))


def test_each_pick_of_the_region_tool_begins_another_and_legends_move_aside(artist):
    artist.draw("**.... ......").stroke("region", (0, 0), (0, 1)).stroke(None, (0, 5)).stroke("region", (0, 2), (0, 1))
    assert [artist.places(spot.region) for spot in artist.maker.draft.spots] == [[(0, 0), (0, 5)], [(0, 1), (0, 2)]]
    artist.stroke("line", (2, 0)).stroke("region", (1, 0)).stroke("region", (1, 1))
    assert [kind for kind, _, _ in clues(artist)] == [ClueKind.LINE, *[ClueKind.REGION] * 4]
    assert "at most 4 regions" in refusal(artist.stroke, "region", (1, 2))
    assert len(clues(artist.stroke(None, (1, 1), secondary=True))) == 4


def test_a_rectangle_grows_by_cells_and_a_shape_by_holes(artist):
    artist.draw("*. .O").maker.resize(HEX, 3, 1)
    assert artist.drawing == "*.."
    artist.maker.undo()
    artist.stroke("hole", (0, 1)).maker.resize(SQUARE, 3, 3)
    assert artist.drawing == "*-- .O- ---"
    assert refusal(artist.maker.resize, SQUARE, 41, 3) == "A drawing has 1 to 40 cells a side, not 41×3."


@pytest.mark.parametrize(
    ("drawing", "cause"), [("-- --", "is empty"), ("** *-", "is all mines"), (".. .O", "has no mines")]
)
def test_a_drawing_that_is_no_puzzle_says_why_and_is_kept(artist, drawing, cause):
    artist.draw(drawing)
    assert cause in artist.verdict
    assert refusal(artist.maker.puzzle) == refusal(artist.maker.make_fair) == artist.verdict
    assert [saved.draft for saved in artist.shelf.drafts().values()] == [artist.maker.draft]


def test_a_cell_is_read_out_with_whether_it_shows_at_the_start(artist):
    view = DraftView(artist.draw("*.O-").maker.draft)
    assert [english(view.label(place, place == 0)) for place in (0, 1, 3)] == [
        "mine, row 1, column 1, logic stalls here",
        "1, row 1, column 2, given",
        "hole, row 1, column 4",
    ]


def shape_of(layout):
    """What a puzzle says, whatever its cells are numbered."""
    puzzle = puzzle_to_json(layout)
    index = {cell: place for place, cell in enumerate(puzzle["cells"])}.get
    stated = [
        (clue["kind"], index(clue["cell"]), [*map(index, clue["cells"])], clue["count"]) for clue in puzzle["clues"]
    ]
    return [*map(index, puzzle["mines"])], stated


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_drawn_is_saved_and_trimming_it_changes_no_clue(artist, seed):
    rng, maker = Random(seed), artist.maker
    maker.open_puzzle(extended_layout(seed))
    assert shape_of(layout_of(maker.draft)) == shape_of(extended_layout(seed))
    artist.stroke("hole", *[(row, column) for row in range(7) for column in range(8) if row < seed % 4 or not column])
    for _ in range(40):
        maker.brush.mirror, grid = rng.choice(list(Mirror)), maker.draft.grid
        places = [grid.place(rng.choice(grid.cells)) for _ in range(2)]
        try:
            artist.stroke(rng.choice(list(Tool)), *places, secondary=rng.random() < 0.2)
        except BadInput as cause:
            assert cause.message.id in ("line-needs-hole", "too-many-regions")  # noqa: PT017
        assert artist.shelf.draft(maker.key).draft == maker.draft
        assert shape_of(maker.puzzle()) == shape_of(layout_of(maker.draft))
        assert trimmed(draft_of(maker.puzzle())) == trimmed(maker.draft)
