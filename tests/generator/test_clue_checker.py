"""A seeded few of the puzzles that `check_clues` confirms by the hundred, and proof that the checker can object."""

import pytest

from game.engine.presets import puzzle_preset
from game.engine.tilings import TILINGS
from tests.generator.check_clues import check, make
from tests.generator.clue_checker import check_clues, check_walkthrough, cruxes, is_needed
from tests.generator.geometry_checker import check_geometry

ROW = {"kind": "line", "cell": None, "cells": [0, 1, 2, 3], "count": 2, "run": "joined", "ring": False}
PUZZLE = {"cells": [0, 1, 2, 3], "mines": [0, 1], "open": [0], "clues": [ROW]}
STEP = {"clues": [0], "uses_mine_count": False, "mines": [1], "safe": [2, 3], "pages": ["A page."]}


@pytest.mark.parametrize(
    ("kinds", "grid", "grade"),
    [
        ("line", "hex", "tricky"),
        ("run", "square", "tricky"),
        ("wide", "hex", "gentle"),
        ("region", "square", "tough"),
        ("line,run,wide,region", "hex", "tricky"),
    ],
)
def test_the_checker_confirms_a_generated_puzzle(kinds, grid, grade):
    made = make(kinds, puzzle_preset(TILINGS[grid], "small"), grade, seed=1)
    assert made is not None
    check(made, kinds, grade)


def test_a_kind_is_needed_only_if_the_puzzle_needs_a_guess_without_it():
    assert (cruxes(PUZZLE), is_needed(PUZZLE, "run"), is_needed(PUZZLE, "wide")) == ([], True, False)


@pytest.mark.parametrize(
    "change", [{"clues": [], "uses_mine_count": True}, {"safe": [1], "mines": []}, {"pages": ["word " * 26]}]
)
def test_a_wrong_step_is_noticed(change):
    assert check_walkthrough(PUZZLE, [STEP])
    with pytest.raises(AssertionError):
        check_walkthrough(PUZZLE, [STEP | change])


@pytest.mark.parametrize("change", [{"count": 1}, {"run": "apart"}, {"cells": [0, 1, 2]}, {"cells": [1, 0, 2, 3]}])
def test_a_wrong_clue_is_noticed(change):
    def check_both(puzzle):
        check_clues(puzzle)
        check_geometry(puzzle, "square", 4)

    check_both(PUZZLE)
    with pytest.raises(AssertionError):
        check_both(PUZZLE | {"clues": [ROW | change]})
