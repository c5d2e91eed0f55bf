"""The campaign and the numbered pack, as the independent checkers see them."""

from binascii import crc32
from functools import cache
from pathlib import Path

import pytest

from game.app.sources import campaign as module
from game.app.sources.campaign import campaign, numbered_pack
from game.app.view.titles import series_puzzle_name
from game.cli.words.catalogue import english
from game.engine.grades import Grade
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.formats.interchange.campaign_file import read_entries
from game.formats.interchange.links import Link, write_link
from tests.generator import clue_checker
from tests.generator.check_clues import command
from tests.generator.geometry_checker import check_geometry
from tests.generator.grade_checker import grade, grade_of_cruxes

ENTRIES = read_entries(Path(module.__file__).with_name("campaign.txt").read_text())
IDEAS = {"pairs": "pair", "silence": "silence", "count": "count", "lines": "line", "runs": "run", "regions": "region"}


@cache
def link_of(puzzle):
    layout = puzzle.read_layout()
    return write_link(Link(setup_for(layout, PUZZLE_RULES), layout))


def needs(puzzle, cruxes, idea):
    if idea == "silence":  # Without the silent cells that are on show, it takes a guess.
        numbered = {clue["cell"] for clue in puzzle["clues"]}
        return clue_checker.cruxes(puzzle | {"open": [cell for cell in puzzle["open"] if cell in numbered]}) is None
    return idea in dict(cruxes) if idea in ("pair", "count") else clue_checker.is_needed(puzzle, idea)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)
def test_each_picture_is_fair_has_its_grade_and_needs_its_ideas_and_no_proof_is_by_exhaustion(entry):
    report = command("analyse - --json --walkthrough", link_of(campaign().puzzles[entry.id]))
    puzzle, cruxes = report["puzzle"], clue_checker.cruxes(report["puzzle"])
    check_geometry(puzzle, entry.grid, len(entry.lines[0].split()))
    clue_checker.check_clues(puzzle)
    assert cruxes is not None
    assert grade_of_cruxes(cruxes) == entry.grade
    assert [idea for idea in entry.needs if not needs(puzzle, cruxes, idea)] == []
    assert clue_checker.check_walkthrough(puzzle, report["walkthrough"])
    assert "exhaustion" not in {step["argument"] for step in report["walkthrough"]}


def test_each_chapter_brings_its_idea_on_both_grids_and_opens_with_a_tiny_puzzle():
    met = {"pair"}
    for name, chapter in campaign().chapters.items():
        entries, layouts = [each for each in ENTRIES if each.chapter == name], [each.read_layout() for each in chapter]
        assert {entry.grid for entry in entries} == {"square", "hex"}
        if name in ("mixtures", "finale"):
            assert all(len(entry.needs) > 1 for entry in entries)
            continue
        met.add(idea := IDEAS.get(name, name))
        assert layouts[0].grid.size - len(layouts[0].holes) < 35
        assert name == "numbers" or all(idea in entry.needs for entry in entries)
        assert all(met.issuperset(layout.extras) and ("silence" in met or not layout.silent) for layout in layouts)


def test_each_picture_has_a_name_of_its_own():
    assert len({english(series_puzzle_name(name)) for name in (*campaign().puzzles, "unknown")}) == len(ENTRIES) + 1


@pytest.mark.parametrize("chapter", numbered_pack().chapters)
def test_each_numbered_puzzle_has_its_grade(chapter):
    for puzzle in numbered_pack().chapters[chapter]:
        assert grade(puzzle.read_layout()) == puzzle.grade, puzzle.id


def test_the_numbered_pack_rises_from_gentle_to_evil():
    grades = [chapter[-1].grade for chapter in numbered_pack().chapters.values()]
    assert (grades, set(grades)) == (sorted(grades, key=list(Grade).index), set(Grade))


@pytest.mark.parametrize(("series", "checksum"), [(campaign, 0xF00D9EB8), (numbered_pack, 0xCB53A1E8)])
def test_no_released_puzzle_has_changed(series, checksum):
    """Players' ticks and links go by them."""
    assert crc32("".join(map(link_of, series().puzzles.values())).encode()) == checksum
