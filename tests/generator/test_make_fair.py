"""Make It Fair, and `generate --picture`, confirmed by the independent checker."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.doodles import doodle
from game.cli.main import main
from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.grades import Grade
from game.engine.layout import About
from game.engine.work import finish
from game.formats.interchange.text_boards import write_layout
from game.generator.fairness import grade_of_field
from game.generator.make_fair import make_fair
from tests.generator.check_clues import check, command

HEART = "7x6x12\n-**.**-\n*..*..*\n*.....*\n.*...*.\n-.....-\n--.*.--\n"


@pytest.mark.parametrize(
    ("seed", "grade", "kinds"),
    [
        (0, "gentle", "wide"),
        (1, "gentle", ""),
        (12, "tricky", "run"),
        (13, "tricky", "line"),
        (14, "tough", ""),
        (15, "tough", "region"),
        (4, "tough", "line,run,wide,region"),
        (12, "evil", "line,wide"),
    ],
)
def test_the_puzzle_keeps_its_picture_and_has_its_grade_and_needs_its_kinds(seed, grade, kinds):
    picture, clues = doodle(seed), f"--clues {kinds}" if kinds else ""
    made = command(f"generate --puzzle --logic {grade} {clues} --picture - --seed 1", write_layout(picture))
    assert (made["grid"], made["width"]) == (picture.grid.tiling.name, picture.grid.width)
    assert made["puzzle"]["mines"] == sorted(picture.mines)
    assert made["puzzle"]["cells"] == [cell for cell in picture.grid.cells if cell not in picture.holes]
    check(made, kinds, grade)


def test_a_seed_repeats_its_puzzle_and_another_gives_another():
    first, again, other = (finish(make_fair(doodle(12), Grade.TRICKY, [], Random(seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_the_authors_words_and_regions_stay():
    picture = doodle(12)
    grid = picture.grid.with_margin
    mines, holes = (frozenset(map(grid.from_public_number, cells)) for cells in (picture.mines, picture.holes))
    region = ClueSpot(grid.size - 2, ClueKind.REGION, region=frozenset(set(range(40, 48)) - holes))
    drawn = replace(
        picture, grid=grid, mines=mines, holes=holes | grid.margin_places, spots=(region,), about=About("A")
    )
    made = finish(make_fair(drawn, Grade.TRICKY, [Extra.REGION], Random(1)))
    assert (made.about.title, made.mines, region in made.spots) == ("A", mines, True)


def test_a_kind_that_is_only_allowed_is_left_out_where_it_cannot_be_needed(monkeypatch):
    monkeypatch.setattr("game.generator.make_fair.STEPS", 100_000)
    one_mine = replace(doodle(0), mines=frozenset([40]), holes=frozenset())  # One mine makes no run.
    assert finish(make_fair(one_mine, Grade.GENTLE, [Extra.RUN], Random(1), needs_all=True)) is None
    made = finish(make_fair(one_mine, Grade.GENTLE, [Extra.RUN], Random(1)))
    assert (made.extras, finish(grade_of_field(made))) == ((), Grade.GENTLE)


@pytest.mark.parametrize(
    ("words", "picture", "status", "cause"),
    [
        ("--puzzle --logic gentle", "3x2x0\n...\n...", 2, "has no mines"),
        ("--puzzle --logic gentle", "3x2x6\n***\n***", 2, "safe cell"),
        ("--puzzle --logic gentle", "41x1x1\n*" + "." * 40, 2, "1 to 40 cells"),
        ("--puzzle --logic gentle", "3x1x1\n1HH", 2, "must be one layout"),
        ("--puzzle --logic gentle --size 9x9", HEART, 2, "leave out --size"),
        ("--logic gentle", HEART, 2, "add --puzzle"),
        ("--puzzle --logic evil", "3x2x1\n*..\n...", 1, "a lower grade"),
    ],
)
def test_a_picture_that_gives_no_puzzle_names_the_cause(words, picture, status, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.generator.make_fair.STEPS", 50_000)
    (file := tmp_path / "picture.txt").write_text(picture)
    assert main(["generate", *words.split(), "--picture", str(file)]) == status
    assert cause in capsys.readouterr().err
