import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.controls.pad_labels import make_of, pad_label
from game.app.input.focus_steps import Box, farthest_box, next_box
from game.app.input.pad import PadPress, Pads, right_stick
from game.app.input.pad_layouts import PadSnapshot
from game.cli.words.catalogue import english

XINPUT_AT_REST = (0, 0, -1, 0, 0, -1, 0, 0)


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
        ([0.3, 0, -1, 0, 0, -1, 0, 1], ["stick-down"]),
        ([*[0] * 9, 1.29], []),
        ([0] * 10, []),
        ([*[0] * 9, -1], ["stick-up"]),
        ([*[0] * 9, 5 / 7], ["stick-left"]),
    ],
)
def test_a_pad_with_no_standard_mapping(axes, controls):
    odd = pad(axes=axes, standard=False)
    assert ([control for control, _ in presses(odd)], right_stick([odd])) == (controls, (0, 0))


def unmapped(down=None, buttons=11, axes=XINPUT_AT_REST, **tilts):
    """`axis2=1` moves axis 2."""
    levels = [tilts.get(f"axis{index}", level) for index, level in enumerate(axes)]
    return pad(*[number == down for number in range(buttons)], axes=levels, standard=False)


def names(*snapshots):
    return [english(pad_label(control)) for control, _ in presses(*snapshots)]


def test_an_xinput_pad_with_no_standard_mapping_gives_the_buttons_that_are_printed_on_it():
    pressed = names(*map(unmapped, range(11)), unmapped(axis2=1), unmapped(axis5=1))
    assert pressed == ["A", "B", "X", "Y", "LB", "RB", "Select", "Start", "Guide", "L3", "R3", "LT", "RT"]
    pads = Pads()
    pads.poll([unmapped()], 0)
    pads.poll([unmapped(axis4=-1)], 16)
    assert right_stick(pads.latest) == (0, -1)


def test_an_axis_is_a_trigger_or_a_stick_by_where_it_rests():
    assert names(unmapped(axis2=0), unmapped(axis2=-0.9), unmapped(axis2=1)) == ["LT"]
    assert names(*[unmapped(axis2=level) for level in (0.02, -1, 1)]) == []
    pads = Pads()
    pads.poll([unmapped(axis4=-1)], 0)
    assert right_stick(pads.latest) == (0, 0)


@pytest.mark.parametrize(("buttons", "axes"), [(10, [0, 0]), (12, [0] * 6), (10, [*[0] * 9, 1.29])])
def test_on_an_unknown_pad_the_buttons_that_may_be_select_and_start_neither_dig_nor_flag(buttons, axes):
    pressed = names(*[unmapped(down, buttons, axes) for down in (0, 6, 7, 9)])
    assert pressed == ["A", "Button 17", "Button 18", "Start"]


@pytest.mark.parametrize(
    ("name", "standard", "letters"),
    [
        ("Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", True, "BAYX"),
        ("057e-2009-Wireless Gamepad", True, "BAYX"),
        ("Joy-Con (L/R) Extended Gamepad", True, "BAYX"),
        ("057e-2009-Wireless Gamepad", False, "ABXY"),
        ("54c-9cc-Wireless Controller", True, "✕○□△"),
        ("Some Pad (STANDARD GAMEPAD Vendor: 045e Product: 057e)", True, "ABXY"),
    ],
)
def test_buttons_are_named_as_their_maker_prints_them(name, standard, letters):
    assert "".join(english(pad_label(button, make_of(name, standard))) for button in "0123") == letters


def test_the_right_stick_pans_from_the_edge_of_its_dead_zone():
    assert [right_stick([pad(axes=(0, 0, tilt, 0))])[0] for tilt in (0.3, 0.675, -1)] == pytest.approx([0, 0.5, -1])


@given(st.lists(st.floats(0.36, 1), max_size=30))
def test_a_button_that_never_comes_up_presses_once(levels):
    assert sum(not repeat for _, repeat in presses(pad(1), *map(pad, levels))) == 1


def test_focus_goes_to_the_next_row_however_it_is_aligned():
    origin = Box(0, 0, 50, 20)
    boxes = [Box(60, 0, 110, 20), Box(300, 30, 350, 50), Box(0, 90, 50, 110)]
    assert [next_box(origin, boxes, *step) for step in ((1, 0), (0, 1), (-1, 0), (0, -1))] == [0, 1, None, None]


def test_a_step_up_prefers_the_row_above_to_a_board_that_is_partly_alongside():
    main, link, board = Box(820, 455, 1120, 505), Box(1020, 410, 1120, 450), Box(500, 400, 780, 470)
    assert next_box(main, [board, link], 0, -1) == 1


def test_a_control_that_lies_over_the_foot_of_another_is_a_step_between_that_and_the_next_row():
    tile, delete, below = Box(0, 0, 150, 180), Box(118, 144, 150, 180), Box(0, 190, 150, 370)
    assert [next_box(tile, [delete, below], 0, 1), next_box(delete, [tile, below], 0, 1)] == [0, 1]
    assert [next_box(below, [tile, delete], 0, -1), next_box(delete, [tile, below], 0, -1)] == [1, 0]
    assert next_box(tile, [delete, Box(160, 0, 310, 180)], 1, 0) == 1


def test_a_step_sideways_never_leaps_to_a_far_row():
    origin, corner = Box(500, 500, 700, 550), Box(1800, 10, 1850, 60)
    assert [next_box(origin, [corner], *step) for step in ((1, 0), (0, -1))] == [None, 0]


def test_a_step_past_the_end_comes_round_in_the_same_column():
    boxes = [Box(left, top, left + 90, top + 40) for top in (0, 50, 100) for left in (0, 100)]
    assert (farthest_box(boxes[5], boxes, down=1), farthest_box(boxes[0], boxes, down=-1)) == (1, 4)
    # In a dialog's one row of buttons, Down must not slip from Cancel to Delete.
    assert [farthest_box(box, boxes[:2], down=1) for box in boxes[:2]] == [0, 1]
