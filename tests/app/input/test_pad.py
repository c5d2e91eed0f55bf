import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.input.focus_steps import Box, farthest_box, next_box
from game.app.input.pad import PadPress, Pads, PadSnapshot, right_stick


def pad(*buttons, axes=(0, 0, 0, 0), slot=0, standard=True):
    return PadSnapshot(slot, standard, buttons, axes)


def presses(*snapshots, every=16):
    pads = Pads()
    polls = (pads.poll([snapshot], index * every) for index, snapshot in enumerate([pad(), *snapshots]))
    return [(press.control, press.repeat) for poll in polls for press in poll]


def test_a_trembling_trigger_presses_once():
    assert presses(*map(pad, (0.2, 0.5, 0.6, 0.5, 0.6, 0.4, 0.9))) == [("0", False)]


def test_a_held_control_repeats_after_a_delay():
    assert presses(*[pad(1)] * 7, every=100) == [("0", False), *[("0", True)] * 3]


def test_the_stick_has_a_dead_zone_and_one_direction_at_a_time():
    tilts = [(0.3, 0.1), (0.7, 0.68), (0.68, 0.7), (0, 0), (0, -1)]
    assert presses(*[pad(axes=tilt) for tilt in tilts]) == [("stick-right", False), ("stick-up", False)]


def test_the_press_that_reveals_a_pad_does_nothing():
    pads = Pads()
    assert [pads.poll([pad(level)], now) for now, level in ((0, 1), (900, 1), (910, 0))] == [[], [], []]
    assert pads.poll([pad(1)], 920) == [PadPress(0, "0")]


def test_a_control_held_across_a_screen_change_does_not_act_again():
    pads = Pads()
    pads.poll([pad(0)], 0)
    pads.poll([pad(1)], 10)
    pads.ignore_held()
    assert pads.poll([pad(1)], 5000) == []


def test_a_pad_that_is_listed_twice_presses_once():
    pads = Pads()
    polls = [(0, 0, 0), (10, 1, 0), (26, 1, 1), (400, 1, 1)]
    presses = [pads.poll([pad(first), pad(second, slot=1)], now) for now, first, second in polls]
    assert presses == [[], [PadPress(0, "0")], [], [PadPress(0, "0", repeat=True)]]


def test_two_pads_are_told_apart():
    pads = Pads()
    pads.poll([pad(1), pad(0, slot=3)], 0)
    assert pads.poll([pad(1), pad(1, slot=3)], 10) == [PadPress(3, "0")]


@pytest.mark.parametrize(
    ("axes", "controls"),
    [
        ([0, 0, -1, 0, 0, -1], []),
        ([0, 0, -1, 0, 0, -1, 0, 1], ["stick-down"]),
        ([*[0] * 9, 1.29], []),
        ([0] * 10, []),
        ([*[0] * 9, -1], ["stick-up"]),
        ([*[0] * 9, 5 / 7], ["stick-left"]),
    ],
)
def test_a_pad_with_no_standard_mapping(axes, controls):
    odd = pad(axes=axes, standard=False)
    assert ([control for control, _ in presses(odd)], right_stick([odd])) == (controls, (0, 0))


def test_the_right_stick_pans_from_the_edge_of_its_dead_zone():
    assert [right_stick([pad(axes=(0, 0, tilt, 0))])[0] for tilt in (0.15, 0.6, -1)] == pytest.approx([0, 0.5, -1])


@given(st.lists(st.floats(0.36, 1), max_size=30))
def test_a_button_that_never_comes_up_presses_once(levels):
    assert sum(not repeat for _, repeat in presses(pad(1), *map(pad, levels))) == 1


def test_focus_goes_to_the_next_row_however_it_is_aligned():
    origin = Box(0, 0, 50, 20)
    boxes = [Box(60, 0, 110, 20), Box(300, 30, 350, 50), Box(0, 90, 50, 110)]
    assert [next_box(origin, boxes, *step) for step in ((1, 0), (0, 1), (-1, 0), (0, -1))] == [0, 1, None, None]


def test_a_step_sideways_never_leaps_to_a_far_row():
    origin, corner = Box(500, 500, 700, 550), Box(1800, 10, 1850, 60)
    assert [next_box(origin, [corner], *step) for step in ((1, 0), (0, -1))] == [None, 0]


def test_a_step_past_the_end_comes_round_in_the_same_column():
    boxes = [Box(left, top, left + 90, top + 40) for top in (0, 50, 100) for left in (0, 100)]
    assert (farthest_box(boxes[5], boxes, down=1), farthest_box(boxes[0], boxes, down=-1)) == (1, 4)
    # In a dialog's one row of buttons, Down must not slip from Cancel to Delete.
    assert [farthest_box(box, boxes[:2], down=1) for box in boxes[:2]] == [0, 1]
