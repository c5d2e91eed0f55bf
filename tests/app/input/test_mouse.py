from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.controls.commands import Command, Intent
from game.app.input.mouse import LEFT, MIDDLE, RIGHT, Mouse

BOTH = LEFT | RIGHT


def gesture(first, *updates):
    mouse = Mouse()
    intents = [mouse.press(*first), *(mouse.update(*update) for update in updates)]
    assert mouse.aim is None
    return [intent for intent in intents if intent]


@pytest.mark.parametrize(
    ("events", "intents"),
    [
        ([(LEFT, 1), (0, 1)], [(Command.DIG, 1)]),
        ([(LEFT, 1), (LEFT, 2), (0, 2)], [(Command.DIG, 2)]),
        ([(LEFT, 1), (LEFT, None), (0, None)], []),
        ([(RIGHT, 1), (RIGHT, 2), (0, 2)], [(Command.FLAG, 1)]),
        ([(MIDDLE, 1), (0, 1)], [(Command.CHORD, 1)]),
        ([(LEFT, 1), (BOTH, 1), (RIGHT, 1), (0, 1)], [(Command.CHORD, 1)]),
        ([(RIGHT, 1), (BOTH, 1), (LEFT, 1), (LEFT, 2), (0, 2)], [(Command.CHORD, 1)]),
        ([(RIGHT, 1), (RIGHT, None), (0, None)], []),
        ([(RIGHT, 1), (BOTH, 1), (BOTH, 2), (0, 2)], [(Command.CHORD, 2)]),
        ([(RIGHT, 1), (RIGHT, 2), (BOTH, 2), (LEFT, 2), (0, 2)], [(Command.FLAG, 1), (Command.CHORD, 2)]),
        ([(RIGHT, 1), (BOTH, 2), (RIGHT, 2), (0, 3)], [(Command.FLAG, 1), (Command.CHORD, 2)]),
        ([(RIGHT, 1), (BOTH, 1), (RIGHT, 1), (BOTH, 2), (0, 2)], [(Command.CHORD, 1), (Command.CHORD, 2)]),
        ([(LEFT, 1, True), (0, 1)], [(Command.FLAG, 1)]),
        ([(8, 1), (0, 1)], []),
    ],
)
def test_gestures(events, intents):
    assert gesture(*events) == [Intent(*intent) for intent in intents]


@pytest.mark.parametrize(
    ("button", "is_open", "released_on", "intent"),
    [
        (LEFT, False, 1, (Command.FLAG, 1)),
        (LEFT, False, 2, (Command.FLAG, 1)),
        (LEFT, True, 1, (Command.CHORD, 1)),
        (LEFT, True, 2, (Command.CHORD, 2)),
        (MIDDLE, False, 1, (Command.CHORD, 1)),
    ],
)
def test_with_a_modifier_a_click_flags_a_covered_cell_or_chords_a_number(button, is_open, released_on, intent):
    mouse = Mouse()
    mouse.press(button, 1, is_open=is_open)
    mouse.modify()
    assert mouse.update(0, released_on) == Intent(*intent)


cells = st.none() | st.integers(0, 3)
updates = st.lists(st.tuples(st.integers(1, 31), cells), max_size=8)


@given(st.integers(1, 31), st.booleans(), updates, cells)
def test_no_press_makes_two_moves_and_only_the_first_can_dig_or_flag(buttons, control, middle, last):
    held = [0, buttons & 7, *(down & 7 for down, _ in middle)]
    presses = sum(bool(after & ~before) for before, after in pairwise(held))
    intents = gesture((buttons, 0, control), *middle, (0, last))
    assert len(intents) <= max(presses, control)
    if all(before & after for before, after in pairwise(held[1:])):
        assert all(intent.command is Command.CHORD for intent in intents[1:])


@given(st.integers(1, 31), updates)
def test_a_cancelled_gesture_makes_none(buttons, rest):
    mouse = Mouse()
    mouse.press(buttons, 0)
    mouse.cancel()
    assert not any(mouse.update(*update) for update in [*rest, (0, 0)])
