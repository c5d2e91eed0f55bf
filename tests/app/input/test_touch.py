from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.controls.commands import Command, Intent
from game.app.input.touch import SLOP, Slide, Touch, TouchTarget, allowed_drift

HERE = (100, 100)
TAP, HOLD = Intent(Command.DIG, 7), Intent(Command.DIG, 7, held=True)


def pressed(hold_ms=300, **behaviour):
    touch = Touch()
    touch.down(0, HERE, TouchTarget(7, 0, hold_ms, **behaviour))
    return touch


def test_a_tap_survives_a_tremble_even_over_the_edge_of_its_cell():
    touch = pressed()
    assert (touch.move(0, (104, 104), 8), touch.tick(299), touch.aim) == (None, None, TAP)
    assert touch.up(0, (104, 104), 8, 299) == TAP


@pytest.mark.parametrize(
    ("size", "pans", "pixels", "cell", "intent"),
    [
        (72, True, 14, 7, TAP),
        (72, False, 50, 7, TAP),
        (72, True, 30, 7, None),
        (36, True, 14, 7, None),
        (72, False, 14, 8, None),
    ],
)
def test_a_tap_may_drift_within_its_cell_as_far_as_could_not_be_a_drag(size, pans, pixels, cell, intent):
    assert pressed(drift=allowed_drift(size, pans)).up(0, (100 + pixels, 100), cell, 90) == intent


def test_a_hold_acts_when_it_is_due_and_not_again_on_release():
    touch = pressed()
    assert [touch.tick(300), touch.tick(400), touch.up(0, HERE, 7, 900)] == [HOLD, None, None]


@pytest.mark.parametrize(("point", "cell", "intent"), [(HERE, 7, HOLD), ((140, 100), 8, None)])
def test_a_hold_that_cannot_be_undone_waits_for_its_release_and_can_be_slid_off(point, cell, intent):
    touch = pressed(hold_waits=True)
    assert (touch.tick(420), touch.aim) == (None, HOLD)
    assert touch.up(0, point, cell, 900) == intent


def test_with_holds_off_any_press_is_a_tap():
    touch = pressed(hold_ms=inf)
    assert (touch.tick(5000), touch.up(0, HERE, 7, 5000)) == (None, TAP)


def test_a_long_press_is_a_hold_even_if_the_timer_was_late():
    assert pressed().up(0, HERE, 7, 500) == HOLD


def test_a_short_press_is_a_tap_even_if_its_release_was_delivered_after_the_timer():
    touch = pressed(hold_waits=True)
    assert (touch.tick(500), touch.up(0, HERE, 7, 80)) == (None, TAP)


def test_a_drag_slides_and_coming_back_does_not_make_it_a_tap():
    touch = pressed()
    slides = [touch.move(0, (130, 100), 8), touch.move(0, HERE, 7)]
    assert slides == [Slide(HERE, (130, 100)), Slide((130, 100), HERE)]
    assert touch.up(0, HERE, 7, 100) is None


def test_a_flick_is_no_tap():
    assert pressed().up(0, (160, 100), 9, 20) is None


def test_a_pinch_zooms_about_the_point_between_the_fingers():
    touch = pressed()
    touch.down(1, (200, 100), TouchTarget(8, 0))
    assert touch.move(1, (300, 100), None) == Slide((150, 100), (200, 100), 2)


def test_fast_taps_on_different_cells_all_count():
    touch = Touch()
    for cell in range(5):
        touch.down(cell, (16 * cell, 0), TouchTarget(cell, cell * 10, 300))
        assert touch.up(cell, (16 * cell, 0), cell, cell * 10 + 5) == Intent(Command.DIG, cell)


@pytest.mark.parametrize(
    ("x", "cell", "lands", "lifts", "counts"),
    [(112, 7, 150, 200, False), (105, 8, 150, 200, False), (100, 7, 300, 350, True), (100, 7, 150, 500, True)],
    ids=["same cell", "just over its edge", "after a pause", "a hold"],
)
def test_a_tap_that_comes_twice_makes_one_move(x, cell, lands, lifts, counts):
    touch = pressed()
    touch.up(0, HERE, 7, 50)
    touch.down(0, (x, 100), TouchTarget(cell, lands, 300))
    assert bool(touch.up(0, (x, 100), cell, lifts)) is counts


events = st.tuples(
    st.sampled_from(["down", "down", "up", "up", "move", "tick", "lose", "cancel"]),
    st.sampled_from([0, 0, 0, 1]),
    st.sampled_from([0, 0, 0, 4, 3 * SLOP]),
    st.sampled_from([10, 400]),
)


@given(st.lists(events, min_size=10, max_size=60), st.booleans())
def test_no_gesture_makes_two_moves_and_no_cancelled_one_makes_any(sequence, hold_waits):
    touch, fingers, now, moves_left = Touch(), {}, 0, 0
    for kind, finger, x, delay in sequence:
        now += delay
        tap = None
        if kind == "down" and finger not in fingers:
            moves_left = 0 if fingers else 1
            fingers[finger] = x
            touch.down(finger, (x, 0), TouchTarget(7, now, 300, hold_waits))
        elif kind in ("move", "up"):
            if abs(x - fingers.get(finger, x)) > SLOP:
                moves_left = 0
            if kind == "move":
                touch.move(finger, (x, 0), 7)
            else:
                fingers.pop(finger, None)
                tap = touch.up(finger, (x, 0), 7, now)
        elif kind == "tick":
            tap = touch.tick(now)
        elif kind == "lose":
            moves_left = 0
            fingers.pop(finger, None)
            touch.lose(finger)
        elif kind == "cancel":
            moves_left = 0
            touch.cancel()
        moves_left -= tap is not None
        assert moves_left >= 0
        assert touch.active == bool(fingers)
