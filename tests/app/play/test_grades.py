"""Choosing a grade, its records, and Evil fields that are made ahead."""

from dataclasses import replace

import pytest

from game.app.records import categories
from game.app.screens.start_choice import StartChoice
from game.cli.words.catalogue import english
from game.engine.grades import Grade
from game.engine.moves import Action
from game.engine.presets import preset_named
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Mistakes, Setup
from game.generator.lay import lay
from tests.app.rig import Rig
from tests.drawings import FENCE

BEGINNER = Setup(CLASSIC_RULES, preset_named("beginner").grid, 10)


def picked(**picks):
    choice = StartChoice.of(BEGINNER)
    for name, value in picks.items():
        choice = choice.pick(name, value)
    return choice


def test_only_grades_that_can_be_made_are_offered():
    assert picked().grades == ["any", "gentle", "tricky", "tough"]
    assert picked(size="expert").grades == picked(size="custom").grades == ["any", *Grade]
    assert picked(rules="hex", difficulty="medium").grades == ["any", "gentle"]
    assert picked(rules="hex", difficulty="hard").grades == ["any"]
    assert picked(size="expert", logic="evil").pick("size", "beginner").setup().logic is None
    assert picked(mistakes="strict", rules="extreme").setup().mistakes is Mistakes.FATAL


def test_the_choice_is_remembered():
    rig, setup = Rig(), replace(BEGINNER, logic=Grade.TRICKY, mistakes=Mistakes.COUNTED)
    rig.app.launcher.start(setup)
    assert Rig(rig.store).app.settings.current.last_setup == setup


def test_each_grade_has_records_of_its_own():
    rig = Rig()
    for logic in (None, Grade.GENTLE, Grade.TRICKY):
        rig.app.launcher.start(replace(BEGINNER, logic=logic))
        rig.dig(40)
        assert rig.session.grade is logic
        rig.win()
    played = rig.app.record_book.categories()
    kinds = categories.options(played, played[0], "kind")
    assert [english(label) for _, label in kinds] == ["No-guess", "Gentle", "Tricky"]
    assert categories.pick(played, played[0], "kind", kinds[1][0]).logic is Grade.GENTLE
    assert len(categories.options(played, played[0], "field")) == 1


def test_a_shared_field_shows_the_grade_that_it_is_found_to_have():
    assert Rig().open(FENCE).session.grade is Grade.GENTLE
    assert Rig().open("S.*. ....").session.grade is None


@pytest.fixture
def starts(monkeypatch):
    """Where each Evil field was begun. They are laid as any other, to be quick."""
    asked = []

    def lay_quickly(setup, start, rng):
        asked.append(start)
        yield from (0, 0, 0)
        return (yield from lay(replace(setup, logic=None), start, rng))

    monkeypatch.setattr("game.generator.lay.lay", lay_quickly)
    return asked


def test_the_next_evil_field_is_made_ahead_and_marks_its_start(starts):
    rig = Rig(slow=True)
    rig.app.launcher.start(replace(BEGINNER, logic=Grade.EVIL))
    assert rig.session.view.start is None
    rig.dig(0)
    rig.app.launcher.new_field()
    assert (starts, rig.session.view.start, rig.session.view.laid) == ([0, 40], 40, False)
    rig.session.click(Action.DIG, 40)
    assert rig.game.is_open(40)


def test_a_first_dig_away_from_the_marked_start_is_as_safe(starts):
    rig = Rig(slow=True)
    rig.app.launcher.start(replace(BEGINNER, logic=Grade.EVIL))
    for cell in (0, 8):
        rig.dig(cell)
        assert (rig.game.is_open(cell), rig.game.start) == (True, cell)
        rig.app.launcher.new_field()
    assert (starts, rig.session.view.start) == ([0, 40, 8], 40)
