"""The mouse's path and the idle clicks, from play to the stored game."""

from math import cos, sin

import pytest

from game.app.input.mouse import LEFT, MIDDLE, Mouse
from game.app.play.trace import MOST_PLACES
from game.app.view.pointer import pointer_at
from game.engine.errors import BadInput
from game.engine.moves import Action, Move
from game.engine.record import Clicks
from game.formats.stored.paths import read_path, write_path
from tests.app.rig import Rig
from tests.drawings import FENCE


def circle(rig, milliseconds):
    """A mouse that reports 100 times a second, and never rests."""
    for _ in range(milliseconds // 10):
        rig.time += 10
        if rig.session.trace.wants_place:
            rig.session.trace.note_place((3 + 2 * cos(rig.time / 200), 2 + 2 * sin(rig.time / 200)))


def test_a_finished_game_keeps_its_path_and_its_idle_clicks():
    rig = Rig().open(FENCE)
    circle(rig, 500)
    assert rig.session.record().path == ()
    rig.dig(0)
    circle(rig, 1000)
    rig.dig(2)
    rig.flag(1)
    rig.dig(5)
    record = rig.finish(rig.app.library.replay(rig.history()[0].key))
    assert (record, len(record.path)) == (rig.session.record(), 20)
    assert record.idle_clicks == (Move(Action.CHORD, 2, 1000), Move(Action.FLAG, 1, 1000))
    assert pointer_at(record.path, 500) == pytest.approx((3 + 2 * cos(5), 2 + 2 * sin(5)), abs=0.1)


def test_a_move_does_not_write_the_path_but_leaving_the_page_does():
    rig = Rig().open(FENCE)
    rig.dig(0)
    circle(rig, 500)
    rig.flag(3)
    assert rig.unfinished()[0].path == ()
    rig.app.leave_page()
    assert Rig(rig.store, seed=2).session.record().path == rig.session.record().path != ()


def test_the_path_of_a_long_game_stays_small_and_covers_all_of_it():
    rig = Rig().open(FENCE)
    rig.dig(0)
    circle(rig, 400_000)
    path = rig.session.record().path
    assert (path[0][0] < 100, path[-1][0] > 399_000, len(path) <= MOST_PLACES) == (True, True, True)
    assert len(write_path(path)) < 8000
    assert read_path(write_path(path)) == path


def test_a_resting_mouse_is_shown_at_rest():
    path = [(100, 1.0, 1.0), (2000, 3.0, 1.0)]
    assert [pointer_at(path, time) for time in (0, 1900, 1950, 9000)] == [None, (1, 1), (2, 1), (3, 1)]


@pytest.mark.parametrize("written", ["AA", "AAa", "A A", "a" * 9 + "AAA", 7])
def test_a_garbled_path_is_refused(written):
    with pytest.raises(BadInput):
        read_path(written)


def test_with_left_chords_off_a_left_click_on_a_number_is_idle_and_the_middle_button_still_chords():
    rig, mouse = Rig().open("S.*. .... ...."), Mouse()
    mouse.left_chords = False
    rig.dig(0)
    rig.flag(2)
    for button, is_open in ((LEFT, False), (MIDDLE, True)):
        mouse.press(button, 7, is_open=True)
        rig.app.move_maker.act(mouse.update(0, 7))
        assert rig.game.is_open(3) == is_open
    assert rig.session.clicks == Clicks(2, 1, 1)
