"""A restart gives the game up, and Undo brings it back until the next move."""

import pytest

from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.engine.source import Source, SourceKind
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.app.sources.test_puzzle_games import solve
from tests.app.storage.devices import figures, shown
from tests.drawings import FENCE

RESTARTS = pytest.mark.parametrize("restart", ["new_field", "reset_field"])


def begin(rig, flags=1):
    rig.app.shared_games.open(read_link("rules=classic&grid=square&size=9x9&mines=20"))
    rig.dig(40)
    rig.time += 700
    rig.flag(*sorted(rig.game.layout.mines)[:flags])
    return rig


def test_restarts_leave_nothing_unfinished_and_the_figures_outlast_a_reload():
    rig = Rig()
    for flags in (0, 1, 0, 2):
        begin(rig, flags).router.run(Command.NEW_FIELD)
    begin(rig).win()
    for tab in (rig, Rig(rig.store, seed=2)):
        assert shown(tab, "Games", "Wins", "Given up", "Win rate", "Streak") == ["1", "1", "2", "33%", "1"]
        assert ([result.end for result in tab.history()], tab.unfinished()) == (["won", "given-up", "given-up"], [])


@RESTARTS
def test_a_game_left_at_its_opening_dig_counts_for_nothing_even_with_flags_before_it(restart):
    rig = Rig()
    rig.app.launcher.quick_start()
    rig.flag(0, 1)
    rig.dig(40)
    getattr(rig.app.launcher, restart)()
    rig.app.launcher.quick_start()
    assert (rig.history(), rig.unfinished(), rig.app.record_book.categories()) == ([], [], [])


@RESTARTS
@pytest.mark.parametrize("flags", [0, 1])
def test_undo_outlasts_a_second_press_and_a_pause_and_leaves_no_trace(restart, flags):
    rig = begin(Rig(), flags)
    states = rig.game.states[:]
    for _ in range(2):
        getattr(rig.app.launcher, restart)()
        rig.settle().app.screens.open(Screen.PAUSE)
    rig.app.launcher.undo_restart()
    assert (rig.game.states, rig.session.status, len(rig.unfinished()), rig.history()) == (states, "playing", 1, [])
    rig.win()
    assert (shown(rig, "Games", "Given up"), rig.summary.is_new_best) == (["1", "0"], True)


def test_undo_works_after_another_tab_has_moved_the_row_into_the_database():
    rig = begin(Rig())
    rig.app.launcher.new_field()
    other = Rig(rig.store, seed=2).settle()
    file = other.back_up()
    rig.settle().app.launcher.undo_restart()
    assert (rig.settle().history(), figures(other.settle()).categories) == ([], {})
    rig.restore(file)
    rig.app.launcher.continue_game()
    rig.win()
    assert shown(rig, "Games", "Given up") == ["1", "0"]


def test_an_earlier_backup_brings_no_second_copy_of_a_game_that_undo_brought_back():
    rig = begin(Rig())
    file = rig.back_up()
    rig.time += 80_000
    rig.flag(max(rig.game.layout.mines))
    rig.app.launcher.new_field()
    rig.app.launcher.undo_restart()
    rig.restore(file)
    assert [record.elapsed for record in rig.unfinished()] == [80_700]


def test_a_reset_field_that_is_never_touched_does_not_stay_after_a_reload():
    rig = begin(Rig())
    rig.app.launcher.reset_field()
    reloaded = Rig(rig.store, seed=2)
    assert reloaded.game.layout == rig.game.layout
    reloaded.app.launcher.quick_start()
    assert reloaded.unfinished() == []
    rig.dig(40)
    assert (rig.session.status, len(rig.unfinished())) == ("playing", 1)


def test_the_next_move_ends_the_time_for_undo():
    rig, expired = begin(Rig()), []
    rig.app.restarts.expired.connect(lambda: expired.append(True))
    rig.app.launcher.new_field()
    assert rig.app.restarts.left
    rig.dig(40)
    assert (rig.app.restarts.left, expired, len(rig.store.rows)) == (None, [True], 1)


def test_a_game_that_something_else_pushes_aside_waits_and_is_not_given_up():
    rig = begin(Rig())
    key = rig.app.autosave.key
    begin(rig).win()
    assert shown(rig, "Given up", "Win rate") == ["0", "100%"]
    rig.app.launcher.continue_game(key)
    rig.win()
    assert shown(rig, "Games", "Given up") == ["2", "0"]


def test_a_challenge_that_is_restarted_before_a_move_comes_back_with_undo():
    rig = Rig().open(FENCE)
    layout = rig.game.layout
    rig.app.launcher.new_field()
    assert rig.unfinished() == []
    rig.app.launcher.undo_restart()
    assert (rig.game.layout, rig.session.info.source) == (layout, Source(SourceKind.SHARED))


@RESTARTS
def test_a_puzzle_that_is_reset_waits_until_the_new_attempt_makes_a_move(restart):
    rig = Rig()
    rig.app.puzzles.play_campaign("2")
    rig.flag(*sorted(rig.game.layout.mines)[:2])
    getattr(rig.app.launcher, restart)()
    rig.app.launcher.quick_start()
    rig.app.puzzles.play_campaign("2")
    assert len(rig.game.flags) == 2
    getattr(rig.app.launcher, restart)()
    solve(rig)
    assert (rig.unfinished(), [result.end for result in rig.history()]) == ([], ["won", "given-up"])
