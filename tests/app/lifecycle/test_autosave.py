"""No unfinished game is lost, and one tab owns each."""

from dataclasses import replace

import pytest

from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.app.storage.versioned_store import CANNOT_SAVE
from game.cli.words.catalogue import english
from game.engine.moves import Action
from tests.app.rig import Rig
from tests.app.storage import devices
from tests.app.storage.devices import Tab, won
from tests.drawings import FENCE
from tests.memory_store import MemoryStore

OTHER = "S..*.. ...*.. ...*.. ....*."


def begun(**options):
    rig = Rig(**options).open(FENCE)
    rig.dig(0)
    return rig


@pytest.fixture(params=[True, False], ids=["with locks", "without"])
def two_tabs(request):
    """The first is playing, and the second has loaded its game behind the menu."""
    store = MemoryStore()
    store.has_locks = request.param
    first = begun(store=store)
    second = Rig(store, seed=2)
    second.clock_error = 1
    return first, second


def test_a_game_comes_back_paused_with_its_clock():
    rig = begun()
    rig.time += 2500
    rig.flag(3)
    again = Rig(rig.store, seed=2)
    assert (again.session.status, again.session.elapsed(), again.game.states) == ("paused", 2500, rig.game.states)
    again.app.launcher.continue_game()
    assert again.session.status == "playing"


def test_every_move_and_note_is_saved_before_its_frame_and_the_clock_each_second():
    rig = begun()
    for cell in (3, 9, 15):
        rig.session.play(Action.FLAG, cell)
        assert cell in Rig(rig.store, seed=2).game.flags
    rig.session.pencil.cycle(4)
    assert Rig(rig.store, seed=2).session.pencil.notes == rig.session.pencil.notes != {}
    rig.wait(1500)
    assert Rig(rig.store, seed=2).session.elapsed() == 1001


def test_no_number_of_other_games_pushes_one_out():
    rig = Rig()
    rig.app.puzzles.play_campaign("2")
    rig.flag(min(rig.game.layout.mines))
    for _ in range(100):
        rig.app.launcher.quick_start()
        rig.flag(0)
    assert (len(rig.unfinished()), rig.app.puzzles.standings(), rig.warnings) == (101, {"2": "begun"}, [])


def test_the_list_has_the_game_in_play_too_and_it_can_be_discarded():
    rig = begun().open(OTHER)
    rig.dig(0)
    rig.flag(3)
    rig.app.screens.open(Screen.PAUSE)
    rig.app.screens.open(Screen.UNFINISHED)
    assert [len(record.moves) for record in rig.unfinished()] == [2, 1]
    rig.app.launcher.discard(rig.app.saved_games.keys())
    assert (rig.unfinished(), rig.app.screens.stack) == ([], [Screen.MENU, Screen.UNFINISHED])
    assert [(result.end, result.figures.moves) for result in rig.history()] == [("given-up", 2)]


def test_the_game_saved_last_comes_first_whatever_the_clock_says():
    first = begun()
    second = Rig(first.store, seed=2)
    second.clock_error = -(10**13)
    second.open(OTHER).dig(0)
    assert Rig(first.store, seed=3).game.layout == second.game.layout


def test_continue_skips_a_field_that_was_never_touched():
    rig = begun()
    rig.app.launcher.quick_start()
    rig.app.screens.open(Screen.MENU)
    rig.app.launcher.continue_game()
    assert rig.game.opened == 12


def test_a_finished_game_is_not_kept_and_an_untouched_link_only_once():
    rig = Rig().open(FENCE).open(FENCE)
    assert len(rig.unfinished()) == 1
    rig.dig(0, 3)
    assert (rig.unfinished(), rig.app.autosave.worth_keeping) == ([], False)


def test_a_tab_that_opens_a_game_takes_it_over_and_the_first_can_take_it_back(two_tabs):
    first, second = two_tabs
    first.flag(3)
    assert (first.settle().session.status, first.app.autosave.was_taken) == ("playing", False)
    second.settle().app.launcher.continue_game()
    second.flag(9)
    first.flag(15)
    assert (first.app.screens.current, first.app.autosave.was_taken) == (Screen.PAUSE, True)
    first.app.launcher.return_to_game()
    first.flag(21)
    [record] = first.unfinished()
    assert ([move.cell for move in record.moves], record.assisted) == ([0, 3, 9, 21], False)
    assert (second.settle().app.autosave.was_taken, first.app.autosave.was_taken) == (True, False)


def test_the_clock_never_goes_back_when_a_game_returns_from_a_tab_that_was_closed(two_tabs):
    first, second = two_tabs
    first.app.screens.open(Screen.PAUSE)
    second.settle().app.launcher.continue_game()
    second.wait(30_500)
    second.app.interrupt()
    second.close()
    first.settle().app.screens.back()
    first.win()
    assert first.summary.score.time == 30_500


def test_a_tab_that_has_lost_its_game_neither_writes_it_nor_gives_it_up(two_tabs):
    first, second = two_tabs
    first.flag(3)
    second.settle().app.launcher.continue_game()
    second.flag(9)
    first.settle().app.interrupt()
    first.app.launcher.new_field()
    assert ([len(record.moves) for record in first.unfinished()], first.history()) == ([3], [])
    assert second.settle().session.status == "playing"


@pytest.mark.parametrize("come_back", ["continue_game", "return_to_game"])
def test_a_game_that_another_tab_has_finished_does_not_come_back(two_tabs, come_back):
    first, second = two_tabs
    second.app.launcher.continue_game()
    second.win()
    getattr(first.settle().app.launcher, come_back)()
    first.app.interrupt()
    assert (first.unfinished(), first.app.autosave.worth_keeping) == ([], False)
    assert "no longer among the unfinished" in first.warnings[0]


def test_a_game_that_is_discarded_in_another_tab_stops(two_tabs):
    first, second = two_tabs
    second.app.launcher.discard(second.app.saved_games.keys())
    first.flag(3)
    assert (first.app.screens.current, first.unfinished()) == (Screen.PAUSE, [])


def test_a_page_that_comes_back_by_the_back_button_takes_up_what_it_did_not_hear_of(two_tabs):
    first, second = two_tabs
    first.app.leave_page()
    second.app.launcher.continue_game()
    second.win()
    first.connection.news.clear()
    first.app.return_to_page()
    assert (first.app.screens.stack, first.unfinished(), first.app.record_book.summary.replays) == (["menu"], [], 1)


def test_a_paused_tab_that_closes_before_it_hears_of_a_takeover_puts_nothing_back(two_tabs):
    first, second = two_tabs
    first.app.screens.open(Screen.PAUSE)
    second.settle().app.launcher.continue_game()
    second.flag(3)
    first.app.leave_page()
    assert [len(record.moves) for record in second.unfinished()] == [2]


def test_a_tab_that_only_looked_takes_nothing_from_another(two_tabs):
    first, second = two_tabs
    second.open(OTHER).dig(0)
    first.flag(3)
    assert (first.game.flags, first.warnings, len(first.unfinished())) == ({3}, [], 2)


def test_with_no_room_the_game_plays_on_and_says_so_once():
    rig = begun(store=MemoryStore(capacity=0))
    rig.app.screens.open(Screen.MENU)
    rig.app.launcher.continue_game()
    rig.dig(5)
    assert (rig.session.status, rig.warnings) == ("won", [english(CANNOT_SAVE)])
    assert len(Rig(rig.store, seed=2).history()) == 1


def test_after_an_error_the_last_good_save_stands():
    rig = begun()
    rig.app.autosave.halt()
    rig.flag(4)
    rig.dig(3)
    assert (Rig(rig.store, seed=2).game.moves, rig.history()) == (1, [])


def test_a_game_that_does_not_replay_is_set_aside_and_stays_there():
    tab, record = Tab(), won()
    tab.start(replace(record, moves=record.moves[:1] * 2))
    warnings = [Tab(tab.store).warnings for _ in range(2)]
    assert (["Move 2" in warning for warning in warnings[0]], warnings[1]) == ([True], [])
    assert (tab.unfinished(), len(tab.storage.keys("aside:"))) == ([], 1)


def test_a_tab_that_is_killed_between_entering_a_game_and_removing_its_save_leaves_it_ended():
    tab, record = Tab(), won()
    tab.start(devices.begun(record))
    tab.record_book.add(record, record.replay(), tab.record_book.summarise(record, record.replay()))
    tab.close()
    assert Tab(tab.store).unfinished() == []


def test_flag_mode_is_saved_with_its_own_game():
    rig = begun()
    key = rig.app.autosave.key
    rig.router.run(Command.FLAG_MODE)
    assert Rig(rig.store, seed=2).session.flag_mode
    rig.open(OTHER).dig(0)
    assert not rig.session.flag_mode
    rig.app.launcher.continue_game(key)
    assert rig.session.flag_mode
