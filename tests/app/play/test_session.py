"""The clock, the pause, laying the mines, and the ways to a new game."""

from dataclasses import replace

import pytest

from game.app.controls.commands import Command, Device, Intent
from game.app.input.pad import PadPress
from game.app.navigation import Screen
from game.app.records.earnings import earnings
from game.app.view.counters import counter_values, is_urgent
from game.app.view.result import headline, result_line
from game.app.view.titles import field_kind
from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.engine.moves import Action, CellState, Loss, Move, Status
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.drawings import BEYOND, FENCE, FENCE_MINES, laid
from tests.words import refused


def kind_of(rig):
    return english(field_kind(rig.game.setup, rig.session.info, rig.session.view.laid))


def fresh(link, **options):
    rig = Rig(**options)
    rig.app.shared_games.open(read_link(link))
    return rig


def test_the_clock_runs_from_the_first_move_to_the_last_but_not_in_a_pause():
    rig = Rig().open(FENCE)
    rig.time += 5000
    rig.dig(0)
    rig.time += 1500
    rig.router.run(Command.PAUSE)
    rig.time += 60_000
    rig.dig(5)
    assert (rig.session.status, rig.session.elapsed(), rig.game.moves) == ("paused", 1500, 1)
    rig.router.run(Command.PAUSE)
    rig.time += 500
    rig.dig(5)
    rig.time += 9000
    assert (rig.session.status, rig.session.elapsed()) == ("won", 2000)


def test_an_interruption_pauses_only_a_running_game():
    rig = Rig().open(FENCE)
    rig.app.interrupt()
    assert rig.session.status == "ready"
    rig.dig(0)
    rig.app.interrupt()
    assert rig.app.screens.current is Screen.PAUSE


def test_a_tick_ends_a_game_whose_time_is_up():
    rig = Rig().open(FENCE, "extreme", limit="time")
    rig.dig(0)
    rig.time += 9500
    rig.session.tick()
    assert (counter_values(rig.session.view, 9500)["clock"], is_urgent(rig.session.view, 9500)) == (11, False)
    assert is_urgent(rig.session.view, 10_000)
    rig.time += 10_500
    rig.session.tick()
    assert rig.game.loss is Loss.TIME
    assert [english(line(rig.session.view)) for line in (headline, result_line)] == [
        "You Lose! Game Over!",
        "You ran out of time. 20.00 s · 1 move",
    ]
    assert counter_values(rig.session.view, 20_000)["moves"] == 0


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("rules", RULES)
def test_the_first_dig_lays_a_verified_field_and_opens_a_blank(rules, grid):
    rig = fresh(f"rules={rules}&grid={grid}&size=9x9&mines=10")
    assert kind_of(rig) == "Will need no guess"
    rig.dig(8)
    assert (rig.game.status, rig.game.clue(8), kind_of(rig)) == (Status.PLAYING, 0, "No-guess")


def test_a_random_field_is_called_random():
    rig = Rig()
    rig.app.settings.change(no_guess=False)
    rig.app.launcher.quick_start()
    rig.dig(40)
    assert kind_of(rig) == "Random"


@pytest.mark.parametrize(("drawing", "kind"), [("S... .... ...*", "No-guess"), ("S..* ....", "May need a guess")])
def test_a_shared_field_is_called_no_guess_only_if_it_is(drawing, kind):
    assert kind_of(Rig().open(drawing)) == kind


def test_a_first_flag_in_extreme_lays_the_field_and_gives_the_limit():
    rig = fresh("rules=extreme&grid=square&size=9x9&mines=10&limit=moves")
    assert counter_values(rig.session.view, 0)["moves-left"] is None
    rig.flag(0)
    assert (rig.game.start, rig.game.moves_left) == (40, rig.game.move_limit - 1)


def test_flags_planted_beforehand_never_let_the_first_dig_win():
    for seed in range(30):
        rig = Rig(seed=seed)
        rig.app.settings.change(no_guess=False)
        rig.app.shared_games.open(read_link("rules=hex&grid=square&size=4x4&mines=1"))
        rig.flag(2)
        rig.dig(0)
        assert rig.game.layout.mines != {2}


def test_long_laying_takes_no_move_and_can_be_cancelled():
    rig = fresh("rules=classic&grid=square&size=60x60&mines=900", slow=True)
    rig.session.play(Action.DIG, 0)
    assert rig.session.generation.busy
    rig.session.play(Action.FLAG, 5)
    rig.router.run(Command.BACK)
    rig.settle()
    assert (rig.game.layout, rig.game.moves, rig.app.screens.current) == (None, 0, Screen.GAME)


def test_a_field_that_cannot_be_fair_is_offered_at_random(monkeypatch):
    from game.generator.lay import lay

    def lay_only_at_random(setup, start, rng):
        return None if setup.no_guess else (yield from lay(setup, start, rng))

    monkeypatch.setattr("game.generator.lay.lay", lay_only_at_random)
    rig = fresh("rules=classic&grid=square&size=9x9&mines=50")
    rig.dig(40)
    assert (rig.session.generation.failed, rig.game.layout) == (rig.game.setup, None)
    rig.flag(0)
    assert not rig.session.generation.failed
    rig.dig(40)
    rig.session.generation.accept_easier()
    rig.settle()
    assert (rig.session.generation.failed, rig.game.is_open(40), kind_of(rig)) == (
        None,
        True,
        "Random",
    )


def test_a_bad_link_changes_nothing():
    rig = Rig().open(FENCE)
    rig.dig(0)
    with refused("100"):
        rig.app.shared_games.open(read_link("rules=hex&grid=hex&size=500x500&mines=9"))
    assert (rig.game.opened, rig.session.status) == (12, "playing")


def test_reset_covers_the_same_mines_and_a_new_field_lays_others():
    rig = Rig().open(FENCE)
    rig.dig(0)
    rig.app.launcher.reset_field()
    assert (rig.game.layout.mines, rig.game.opened, rig.session.info.source) == (
        set(FENCE_MINES),
        0,
        Source(SourceKind.SHARED, seen=True),
    )
    rig.dig(rig.game.start)
    assert [record.source for record in rig.unfinished()] == [Source(SourceKind.SHARED, seen=True)]
    rig.app.launcher.new_field()
    assert (rig.game.layout, rig.game.setup.mines, rig.session.info.source) == (None, 4, Source())


def test_a_field_too_small_for_fresh_mines_is_covered_again():
    rig = Rig().open("..*")
    rig.dig(2)
    rig.app.launcher.new_field()
    assert (rig.game.layout.mines, rig.game.status) == ({2}, Status.READY)


def test_doubling_follows_the_setting_from_one_field_to_the_next():
    rig = fresh("rules=extreme&grid=square&size=9x9&mines=10&limit=time")
    for doubled in (True, False):
        rig.app.settings.change(double_limits=doubled)
        rig.app.launcher.new_field()
        assert rig.game.setup.doubled is doubled


def test_the_setting_doubles_the_limit_of_a_linked_field_too():
    rig = Rig()
    plain = rig.open(FENCE, "extreme", limit="moves").game.move_limit
    rig.app.settings.change(double_limits=True)
    assert rig.open(FENCE, "extreme", limit="moves").game.move_limit == 2 * plain


def test_a_fatal_move_can_be_taken_back_and_the_game_counts_once():
    rig = Rig().open(FENCE)
    rig.dig(0)
    rig.time += 3000
    rig.dig(3)
    rig.app.launcher.take_back()
    assert (rig.session.status, rig.session.elapsed(), rig.session.info.assisted) == ("playing", 3000, True)
    rig.dig(5)
    assert rig.game.status is Status.WON
    assert [records[:2] for records in rig.app.record_book.summary.categories.values()] == [(1, 0)]


def test_a_game_that_was_taken_back_counts_once_however_it_goes_on():
    rig = Rig().open(FENCE)
    rig.dig(0, 3)
    rig.app.launcher.take_back()
    rig.app.launcher.reset_field()
    rig.settle()
    later = Rig(rig.store, seed=2)
    later.app.launcher.continue_game()
    later.dig(0, 5)
    assert later.game.status is Status.WON
    assert [records[:2] for records in later.app.record_book.summary.categories.values()] == [(1, 0)]


def test_a_game_can_be_taken_back_whatever_flags_stood_before_the_first_dig():
    for seed in range(30):
        rig = fresh("rules=hex&grid=hex&size=4x4&mines=1", seed=seed)
        rig.flag(14, 14, 10, 10)
        rig.dig(0)
        assert rig.game.layout.mines not in ({14}, {10})
        rig.dig(*rig.game.layout.mines)
        rig.app.launcher.take_back()
        assert rig.game.opened


def test_a_record_that_does_not_replay_leaves_the_table_as_it_was():
    rig = Rig().open(FENCE)
    rig.dig(0)
    before = rig.session.record()
    with pytest.raises(BadInput):
        rig.session.load(replace(before, moves=before.moves * 2, assisted=True))
    assert rig.session.record() == before


def test_running_out_of_time_is_no_move():
    rig = Rig().open(FENCE, "extreme", limit="time")
    rig.session.start_timer()
    rig.time += 10**6
    rig.session.tick()
    assert (rig.game.status, rig.session.record().moves_made) == (Status.LOST, 1)


def test_flag_mode_outlasts_a_take_back_but_not_the_game():
    rig = Rig().open(FENCE)
    rig.dig(0)
    rig.router.run(Command.FLAG_MODE)
    rig.hold(3)
    rig.app.launcher.take_back()
    assert rig.session.flag_mode
    rig.app.launcher.new_field()
    assert not rig.session.flag_mode


def test_flag_mode_flags_on_a_dig_chords_on_a_number_and_digs_only_on_a_hold():
    rig = Rig().open(".*.. .... *.*. ....")
    rig.router.run(Command.FLAG_MODE)
    rig.hold(0)
    rig.dig(1)
    rig.flag(15)
    rig.dig(0)
    assert (rig.game.flags, rig.game.opened) == ({1, 15}, 3)


def test_a_slow_tap_on_a_number_still_chords():
    rig = Rig().open(".*.. .... *.*. ....")
    rig.dig(0)
    rig.hold(1)
    rig.hold(0)
    assert rig.game.opened == 3


def test_a_controller_is_never_stuck_in_flag_mode():
    rig = Rig().open(FENCE)
    rig.router.run(Command.FLAG_MODE)
    rig.router.pad(PadPress(0, "0"))
    assert rig.game.opened == 12


def test_a_controller_that_merely_wakes_leaves_flag_mode_on():
    rig = Rig().open(FENCE)
    rig.router.run(Command.FLAG_MODE)
    rig.app.device.set(Device.GAMEPAD)
    assert rig.session.flag_mode


@pytest.mark.parametrize(
    ("rules", "flag_mode", "cell", "final"),
    [
        ("classic", False, 3, False),
        ("classic", True, 3, True),
        ("classic", False, 2, True),
        ("extreme", False, 3, True),
    ],
)
def test_only_a_hold_that_can_be_undone_acts_before_its_release(rules, flag_mode, cell, final):
    rig = Rig().open(FENCE, rules)
    rig.dig(0)
    rig.session.set_flag_mode(flag_mode)
    assert rig.app.move_maker.hold_is_final(cell) is final


@pytest.mark.parametrize(
    ("drawing", "dug"), [("..... ..... ..*.. ..... .....", 0), ("*** *** **.", 8), ("*.. ... ...", 4)]
)
def test_start_timer_digs_the_centre_unless_that_is_a_mine(drawing, dug):
    rig = Rig().open(drawing, "extreme")
    rig.session.start_timer()
    assert (rig.game.loss, [move.cell for move in rig.game.history]) == (None, [dug])


def test_the_flag_chord_is_optional_and_spends_a_move_on_each_flag():
    rig = Rig().open(FENCE, "extreme")
    rig.dig(0, 8)
    assert not rig.game.flags
    rig.app.settings.change(flag_chord=True)
    rig.dig(8)
    assert (rig.game.flags, rig.game.moves) == ({3, 9, 15}, 4)


def test_the_flag_chord_never_guesses():
    rig = Rig().open(FENCE.replace("S", "."))
    rig.app.settings.change(flag_chord=True)
    rig.dig(BEYOND[0], BEYOND[0])
    assert rig.game.states.count(CellState.COVERED) == 23


def test_a_held_press_shows_the_cells_that_it_would_open_or_flag():
    rig = Rig().open(FENCE)
    rig.dig(0)
    rig.flag(3)
    pressed = rig.app.move_maker.pressed
    assert [list(pressed(Intent(Command.DIG, cell))) for cell in (4, 3, 8)] == [[4], [], [9, 15]]
    assert [pressed(Intent(Command.FLAG, cell)) for cell in (4, 3, 8)] == [{4: Action.FLAG}, {}, {}]
    assert not pressed(None)


def test_a_lucky_first_flag_sets_no_best_time():
    setup, layout = laid("*... .... .... ....", "extreme")
    record = Record(setup, layout, (Move(Action.FLAG, 0),))
    assert earnings(record, record.replay()).reason == "no-dig"
