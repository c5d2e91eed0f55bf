"""The daily puzzles and the campaign."""

# ruff: noqa: E501  (Links cannot be broken.)

from binascii import crc32
from datetime import date, timedelta

import pytest

from game.app.sources.campaign import all_puzzles, chapters
from game.engine.grades import Grade
from game.engine.rules import PUZZLE_RULES
from game.formats.interchange.links import read_link
from game.generator.daily import daily_setup
from tests.generator.grade_checker import grade
from tests.pyodide.samples import daily_puzzle

# Players on different releases must get the same puzzle. If these change, so has every day's: undo the change.
PINNED_PUZZLES = {
    "2026-12-28": "#rules=classic&grid=square&size=9x9&layout=iEGdZA1jXFxAAAA&open=djgCAjIUgQIeJwA&silent=EAAACEAAAACAhQA",
    "2026-12-30": "#rules=hex&grid=hex&size=13x9&layout=KAsQmCAWv4QOAQJUUDKQ&open=0QQEAIfJQEARAjQrq0xo&silent=ABCBIQAAABIgGAgCAAAA",
    "2026-12-31": "#rules=classic&grid=square&size=9x9&layout=orxDDkBwISDlQQA&open=QQAgQIgKQgMKAgA&silent=CEAAEAAAAAAAnAA",
    "2027-01-01": "#rules=hex&grid=hex&size=13x9&layout=RQzDWAAmxihoQVKiBCRQ&open=KqMQoMpIIAASEghcEAoo&silent=EBAEAAQAAUAABAEBgoAA",
    "2027-01-02": "#rules=hex&grid=hex&size=11x7&layout=UTWiCEQSSAcUUA&open=KgIYQ5PoAZgDoA&silent=BAgAAAgAAEBIgA",
    "2028-02-29": "#rules=classic&grid=square&size=7x7&layout=DMADNDrkgA&open=EQIAA8EaAA&silent=IgEAAAABAA",
}


@pytest.mark.parametrize("day", PINNED_PUZZLES)
def test_pinned_dates_keep_their_puzzles(day):
    assert daily_puzzle(day) == PINNED_PUZZLES[day]
    assert grade(read_link(PINNED_PUZZLES[day]).layout) == daily_setup(PUZZLE_RULES, date.fromisoformat(day)).logic


def test_the_daily_puzzle_grows_harder_from_monday_to_sunday():
    week = [daily_setup(PUZZLE_RULES, date(2027, 3, 1) + timedelta(days)).logic for days in range(7)]
    assert week == sorted(week, key=list(Grade).index)
    assert set(week) == set(Grade)


@pytest.mark.parametrize("chapter", chapters())
def test_the_checker_confirms_every_campaign_puzzle(chapter):
    for puzzle in chapters()[chapter]:
        assert grade(read_link(puzzle.link).layout) == puzzle.grade, puzzle.number


def test_the_campaign_rises_from_a_first_step_to_evil():
    grades = [chapter[-1].grade for chapter in chapters().values()]
    assert grades == sorted(grades, key=list(Grade).index)
    layouts = [read_link(puzzle.link).layout for puzzle in all_puzzles()]
    assert (grades[0], grades[-1], layouts[0].grid.size, layouts[0].silent) == ("gentle", "evil", 16, set())
    assert len(set(layouts)) == len(layouts) >= 100


def test_no_campaign_puzzle_has_changed():
    """Progress is stored by number. New chapters may follow these."""
    assert crc32("".join(puzzle.link for puzzle in all_puzzles()[:120]).encode()) == 0xCB53A1E8
