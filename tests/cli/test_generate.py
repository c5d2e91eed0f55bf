import json
import sys

import pytest

from game.cli import progress
from game.cli.main import main
from game.formats.interchange.links import read_link
from game.generator import lay
from tests.generator.grade_checker import grade
from tests.solver.checker import play


def generate(capsys, words):
    assert main(["generate", *words.split()]) == 0
    output = capsys.readouterr()
    assert output.err == ""
    return [json.loads(line) for line in output.out.splitlines()]


@pytest.mark.parametrize(("grid", "rules"), [("square", "classic"), ("hex", "hex")])
def test_each_line_is_a_fair_field_with_its_link(grid, rules, capsys):
    fields = generate(capsys, f"--grid {grid} --size 9x7 --mines 12 --count 3 --seed 1")
    assert len({field["link"] for field in fields}) == 3
    for field in fields:
        setup, layout, *_ = read_link(field.pop("link"))
        assert field == {"grid": grid, "width": 9, "height": 7, "start": 31, "mines": sorted(layout.mines)}
        assert (setup.rules.name, setup.mines, layout.start) == (rules, 12, 31)
        assert play(layout) is not None


def test_a_seed_repeats_its_fields(capsys):
    first, again, other = (generate(capsys, f"--grid hex --size 9x9 --mines 9 --seed {seed}") for seed in (0, 0, 1))
    assert first == again != other


def test_start_depth_and_random_are_obeyed(capsys):
    def layouts(more):
        fields = generate(capsys, f"--grid square --size 9x9 --mines 18 --start 0 --seed 1 --count 6 {more}")
        return [read_link(field["link"]).layout for field in fields]

    assert all(layout.start == 0 and play(layout, measure=3) >= 3 for layout in layouts("--depth 3"))
    assert any(play(layout) is None for layout in layouts("--random"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--grid round", "“round”"),
        ("--size big", "such as 30x16"),
        ("--size 3x9", "width must be from 4"),
        ("--mines 73", "from 1 to 72 mines"),
        ("--start 81", "from 0 to 80"),
        ("--start -1", "from 0 to 80"),
        ("--count 0", "at least 1"),
        ("--depth -1", "at least 0"),
        ("--depth 1 --random", "--depth or --random"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(f"generate --grid square --size 9x9 --mines 10 {words}".split()) == 2
    output = capsys.readouterr()
    (line,) = output.err.splitlines()
    assert cause in line
    assert output.out == ""


def test_a_field_that_cannot_be_made_is_admitted(capsys, monkeypatch):
    monkeypatch.setattr(lay, "STEPS", 1000)
    assert main(["generate", "--grid=square", "--size=4x4", "--mines=7", "--depth=9"]) == 1
    output = capsys.readouterr()
    assert (output.out, "lower --depth" in output.err) == ("", True)


def test_progress_shows_at_a_terminal_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["generate", "--grid=square", "--size=9x9", "--mines=10", "--count=2"]) == 0
    output = capsys.readouterr()
    assert "Field 2 of 2: 50%" in output.err
    assert output.err.endswith("\r\x1b[K")
    assert len(output.out.splitlines()) == 2


def test_a_grade_and_a_puzzle_can_be_asked_for(capsys):
    (field,) = generate(capsys, "--grid square --size 16x16 --mines 40 --logic Tricky --seed 1")
    assert grade(read_link(field["link"]).layout) == "tricky"
    (puzzle,) = generate(capsys, "--grid hex --size 11x7 --mines 24 --logic gentle --puzzle --seed 1")
    setup, layout, *_ = read_link(puzzle["link"])
    assert (puzzle["start"], puzzle["open"], puzzle["silent"]) == (None, sorted(layout.given), sorted(layout.silent))
    assert (grade(layout), setup.mistakes, bool(layout.silent)) == ("gentle", "strict", True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--puzzle", "needs a grade"),
        ("--logic hard", "“hard”"),
        ("--logic evil --random", "leave out --logic or --random"),
        ("--logic evil --puzzle --start 3", "leave out --start"),
    ],
)
def test_grades_and_puzzles_that_make_no_sense_are_refused(words, cause, capsys):
    assert main(["generate", *f"--grid square --size 9x9 --mines 10 {words}".split()]) == 2
    assert cause in capsys.readouterr().err
