"""The daily puzzles."""

from binascii import crc32
from datetime import date, timedelta

import pytest

from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.rules import PUZZLE_RULES
from game.generator.daily import daily_setup
from tests.generator.check_clues import check, command
from tests.pyodide.samples import daily_puzzle

# Players on different releases should get the same puzzle. If these change, so has every day's.
PINNED_PUZZLES = {
    "2027-01-11": 0x061E57EB,
    "2027-01-05": 0x84F0CC92,
    "2027-01-13": 0x3179EB51,
    "2027-01-07": 0x38FB975C,
    "2027-01-08": 0x44957CD8,
    "2027-02-06": 0xB011CF6B,
    "2027-01-31": 0x2321319B,
}


@pytest.mark.parametrize("day", PINNED_PUZZLES)
def test_pinned_dates_keep_their_puzzles_and_each_has_a_shape_its_grade_and_its_kinds(day):
    link, setup = daily_puzzle(day), daily_setup(PUZZLE_RULES, date.fromisoformat(day))
    assert crc32(link.encode()) == PINNED_PUZZLES[day]
    grid = setup.grid.without_margin
    made = command("analyse - --json", link) | {"grid": grid.tiling.name, "width": grid.width}
    assert len(made["puzzle"]["cells"]) < grid.size
    check(made, ",".join(setup.extras), setup.logic)


def test_each_day_of_the_week_has_other_clues_and_none_is_easier_than_the_last():
    week = [daily_setup(PUZZLE_RULES, date(2027, 3, 1) + timedelta(days)) for days in range(7)]
    grades, kinds = [setup.logic for setup in week], {setup.extras for setup in week}
    assert (grades, set(grades)) == (sorted(grades, key=list(Grade).index), set(Grade))
    assert (len(kinds), kinds >= {(extra,) for extra in Extra}) == (7, True)
