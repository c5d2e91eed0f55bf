"""Relax."""

import pytest

from game.app.navigation import Screen
from game.app.sources.relax import relaxed_setup
from game.app.view.counters import is_timed, shown_counters
from game.cli.words.catalogue import english
from game.engine.moves import Action, Status
from game.formats.stored.saves import fresh_setup_from_data, setup_to_data
from tests.app.rig import Rig

PHONE = 360, 740


def relaxing():
    rig = Rig()
    rig.app.relax(*PHONE)
    rig.settle().dig(rig.game.grid.middle)
    return rig


def test_one_press_gives_a_fair_field_of_hexagons_with_no_clock():
    rig = Rig()
    rig.app.settings.change(no_guess=False)
    rig.app.relax(*PHONE)
    rig.settle().dig(0)
    shown = rig.session.view, rig.session.info, rig.app.settings.current
    assert rig.app.screens.current is Screen.GAME
    assert rig.game.grid.tiling.name == "hex"
    assert rig.session.info.fair
    assert rig.game.setup.clears_obvious
    assert shown_counters(*shown) == {"mines-left"}
    assert not is_timed(*shown)


def test_a_slip_is_forgiven_and_the_next_field_follows():
    rig = relaxing()
    setup = rig.game.setup
    rig.lose()
    rig.win()
    assert rig.game.status is Status.WON
    rig.app.launcher.play_again()
    assert (rig.game.setup, rig.game.status) == (setup, Status.READY)


def test_flags_and_a_slip_are_explained_when_they_first_matter_until_a_field_is_cleared():
    def said():
        return [english(page.message) for page in rig.settle().app.coach.pages.pages]

    rig = relaxing()
    assert "open by themselves" in said()[0]
    rig.lose()
    assert said() == ["That was a mine. It is now marked, and you play on."]
    rig.win()
    rig.app.launcher.play_again()
    rig.settle().dig(0)
    assert said() == []
    rig.lose()
    assert said() == []


def test_the_word_on_a_slip_outlasts_the_cells_that_then_open_by_themselves():
    rig = Rig(slow=True)
    rig.app.relax(*PHONE)
    rig.settle().dig(rig.game.grid.middle)
    game = rig.settle().game
    ones = [cell for cell in game.grid.cells if game.is_open(cell) and game.layout.clues[cell] == 1]
    rig.dig(min(near for cell in ones for near in game.neighbours(cell) if game.is_mine(near)))
    assert rig.settle().game.history[-1].action is Action.CLEAR
    assert "That was a mine" in english(rig.app.coach.advice.message)


def test_it_sets_no_time_and_leaves_the_menus_play_as_it_was():
    rig = relaxing()
    rig.win()
    assert rig.summary.earned.counted
    assert not (rig.summary.earned.best_time)
    assert not (rig.summary.earned.challenge)
    assert not rig.app.settings.current.last_setup.relaxed


def test_an_unfinished_field_goes_on_in_a_later_visit():
    rig = relaxing()
    later = Rig(rig.store)
    later.app.quick_start()
    later.app.relax(1600, 1000)
    assert later.game.states == rig.game.states


def test_clear_the_obvious_can_be_turned_off_in_the_middle_of_a_game_and_stays_off():
    rig = relaxing()
    before = rig.game.states
    rig.app.screens.open(Screen.PAUSE)
    rig.app.launcher.set_relax_clears(False)
    rig.app.launcher.return_to_game()
    assert rig.game.states == before
    assert [game.setup.clears_obvious for game in rig.unfinished()] == [False]
    rig.app.launcher.new_field()
    assert rig.game.setup.relaxed
    assert not rig.game.setup.clears_obvious


@pytest.mark.parametrize("window", [(0, 0), (320, 480), PHONE, (740, 360), (820, 1180), (7680, 4320), (5000, 200)])
def test_any_window_gets_a_field_of_a_few_minutes(window):
    setup = relaxed_setup(*window)
    assert fresh_setup_from_data(setup_to_data(setup)) == setup
    assert 24 <= setup.grid.size <= 220
