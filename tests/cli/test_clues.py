import json

import pytest

from game.cli.main import main
from tests.formats.hexcells_levels import level
from tests.generator.check_clues import command
from tests.generator.clue_checker import check_walkthrough


def test_a_puzzle_is_medium_unless_told_otherwise_and_its_margin_is_left_out():
    made = command("generate --puzzle --logic gentle --clues Line --seed 1")
    puzzle = made["puzzle"]
    assert (made["grid"], made["width"], made["height"], len(made["mines"])) == ("square", 9, 9, 28)
    assert made["mines"] == puzzle["mines"]
    assert {*made["open"], *made["silent"]} < set(puzzle["cells"]) <= set(range(81))


def test_a_plain_puzzle_is_stated_too_and_a_plain_field_is_not():
    near = {"kind": "near", "cell": 0, "cells": [1, *[None] * 7], "count": 1, "run": None, "ring": True}
    assert command("analyse - --json", "O*~")["puzzle"] == {
        "cells": [0, 1, 2],
        "mines": [1],
        "open": [0],
        "clues": [near],
    }
    assert "puzzle" not in command("analyse - --json", "S*.")


def test_a_level_gives_its_words_and_a_walkthrough():
    report = command("analyse - --json --walkthrough", level())
    assert (report["title"], report["author"], report["solvable"]) == ("Tiny", "Tester", True)
    assert check_walkthrough(report["puzzle"], report["walkthrough"])


def test_a_level_is_drawn_with_its_clues_listed(tmp_path, capsys):
    (path := tmp_path / "tiny.hexcells").write_text(level())
    assert main(["analyse", str(path), "--walkthrough"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert {"Tiny", "Near at r2c2: 3, apart.", "Line from r3c2 to r3c4: 1."} <= set(lines)
    assert any(line.startswith("1. ") for line in lines)


def test_each_of_several_levels_has_a_line_and_a_bad_one_is_named(tmp_path, capsys):
    (path := tmp_path / "post.txt").write_text(level() + level()[:-67] + level(title="Last"))
    assert main(["analyse", str(path), "--json"]) == 2
    output = capsys.readouterr()
    assert [json.loads(line)["title"] for line in output.out.splitlines()] == ["Tiny", "Last"]
    assert "Level 2: A Hexcells level needs 33 rows" in output.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--puzzle --logic tough --clues line,far", "not “far”"),
        ("--grid hex --size 9x9 --mines 9 --clues line", "add --puzzle"),
        ("--grid hex", "needs --size, --mines"),
        ("--puzzle --logic tough --clues line --size 100x9", "at most 99"),
    ],
)
def test_a_bad_request_names_its_cause(words, cause, capsys):
    assert main(["generate", *words.split()]) == 2
    assert cause in capsys.readouterr().err
