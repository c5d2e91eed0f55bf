"""Choosing a grade, its records, and slow fields that are made ahead."""

from dataclasses import replace

import pytest

from game.app.records import categories
from game.app.screens.start_choice import StartChoice
from game.cli.words.catalogue import english
from game.engine.grades import Grade
from game.engine.moves import Action
from game.engine.presets import preset_named
from game.engine.rules import CLASSIC_RULES, HEX_RULES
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
    """Where each field was begun. They are laid at random, to be quick."""
    asked = []

    def lay_quickly(setup, start, rng):
        asked.append(start)
        yield from (0, 0, 0)
        return (yield from lay(replace(setup, logic=None, no_guess=False), start, rng))

    monkeypatch.setattr("game.generator.lay.lay", lay_quickly)
    return asked


EVIL = replace(BEGINNER, logic=Grade.EVIL)


def hex_setup(size, difficulty):
    preset = preset_named(size, difficulty)
    return Setup(HEX_RULES, preset.grid, preset.mines)


@pytest.mark.parametrize("setup", [EVIL, hex_setup("large", "impossible"), hex_setup("extra-large", "hard")])
@pytest.mark.parametrize("picked_first", [False, True])
def test_a_slow_field_is_ready_at_its_marked_start_in_the_first_game_and_the_next(starts, setup, picked_first):
    rig, middle = Rig(slow=True), setup.grid.middle
    if picked_first:
        rig.app.launcher.expect(setup)
        rig.settle()
        assert starts == [middle]
    rig.app.launcher.start(setup)
    for game in (1, 2):
        rig.settle()
        assert (starts, rig.session.view.start, rig.session.view.laid) == ([middle] * game, middle, False)
        rig.session.click(Action.DIG, middle)
        assert rig.game.is_open(middle)
        rig.app.launcher.new_field()


def test_a_dig_that_comes_before_the_field_is_ready_takes_over_the_work(starts):
    rig = Rig(slow=True)
    rig.app.launcher.start(EVIL)
    rig.settle(steps=2)
    rig.session.click(Action.DIG, rig.session.view.start)
    assert (starts, rig.session.generation.busy) == ([40], True)
    rig.settle()
    assert rig.game.is_open(40)


def test_nothing_is_made_ahead_for_a_quick_field_or_before_the_player_chooses(starts):
    rig = Rig()
    rig.app.settings.remember_setup(EVIL)
    rig = Rig(rig.store).settle()
    for setup in (BEGINNER, hex_setup("large", "medium"), hex_setup("small", "impossible")):
        rig.app.launcher.start(setup)
        assert (starts, rig.settle().session.view.start) == ([], None)
    rig.app.settings.change(no_guess=False)
    rig.app.launcher.start(hex_setup("large", "impossible"))
    assert (starts, rig.settle().session.view.start) == ([], None)


def test_a_first_dig_away_from_the_marked_start_is_as_safe(starts):
    rig = Rig(slow=True)
    rig.app.launcher.start(EVIL)
    rig.settle()
    for cell in (0, 8):
        rig.dig(cell)
        assert (rig.game.is_open(cell), rig.game.start) == (True, cell)
        rig.app.launcher.new_field()
    assert (starts, rig.session.view.start) == ([40, 0, 8], 40)
