"""Puts the controls of a pad that the browser does not know where the standard mapping has them."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from game.app.controls.commands import DIRECTIONS, Command

_STANDARD_BUTTONS = 17
_LEFT_TRIGGER, _RIGHT_TRIGGER = 6, 7
_XINPUT_BUTTONS = {0: 0, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 8, 7: 9, 8: 16, 9: 10, 10: 11}
"""From XInput's number to the standard one. Select, Start, Guide and the sticks' buttons differ."""
_XINPUT_TRIGGERS = {2: _LEFT_TRIGGER, 5: _RIGHT_TRIGGER}
_XINPUT_RIGHT_STICK = (3, 4)
_XINPUT_AXES = range(6, 9)
_WITH_TRIGGER_BUTTONS = (12, 13)
"""Generic pads and PlayStation's can have as many axes as XInput, but have this many buttons."""
_D_PAD = range(12, 16)
_HALF_WAY = 0.5
_HAT_AXIS = 9
_HAT = {0: Command.UP, 2: Command.RIGHT, 4: Command.DOWN, 6: Command.LEFT}


class PadSnapshot(NamedTuple):
    slot: int
    standard: bool
    buttons: Sequence[float]
    axes: Sequence[float]

    def axis(self, index: int) -> float:
        return self.axes[index] if index < len(self.axes) else 0


class PadLayout:
    """For one pad, for as long as it is connected."""

    def __init__(self, first: PadSnapshot) -> None:
        self._no_sticks = {axis for axis, level in enumerate(first.axes) if level < -_HALF_WAY}
        self._is_trigger: dict[int, bool] = {}
        """A trigger rests at −1 and a stick near 0. A browser may give exactly 0 for an axis until it first moves."""

    def standardise(self, pad: PadSnapshot) -> PadSnapshot:
        """The D-pad comes out as the left stick."""
        if pad.standard:
            return pad
        for axis, level in enumerate(pad.axes):
            if level:
                self._is_trigger.setdefault(axis, level < -_HALF_WAY)
        left_stick = pad.axis(0), pad.axis(1)
        if hypot(*left_stick) < _HALF_WAY and any(hat := _hat(pad)):
            left_stick = hat
        if len(pad.axes) not in _XINPUT_AXES or len(pad.buttons) in _WITH_TRIGGER_BUTTONS:
            return PadSnapshot(pad.slot, True, _unknown_buttons(pad), left_stick)
        right_stick = [0 if axis in self._no_sticks else pad.axis(axis) for axis in _XINPUT_RIGHT_STICK]
        return PadSnapshot(pad.slot, True, self._xinput_buttons(pad), [*left_stick, *right_stick])

    def _xinput_buttons(self, pad: PadSnapshot) -> list[float]:
        buttons = [0.0] * _STANDARD_BUTTONS
        for number, level in enumerate(pad.buttons):
            if number in _XINPUT_BUTTONS:
                buttons[_XINPUT_BUTTONS[number]] = level
            elif number in _D_PAD and len(pad.buttons) >= _D_PAD.stop:
                buttons[number] = level
            else:
                buttons.append(level)
        for axis, number in _XINPUT_TRIGGERS.items():
            buttons[number] = (pad.axis(axis) + 1) / 2 if self._is_trigger.get(axis) else 0
        return buttons


def _unknown_buttons(pad: PadSnapshot) -> list[float]:
    """Buttons 6 and 7 may be triggers, or Select and Start. They get spare numbers, and do nothing until bound."""
    buttons = [*pad.buttons, *[0.0] * (_STANDARD_BUTTONS - len(pad.buttons))]
    for number in (_LEFT_TRIGGER, _RIGHT_TRIGGER):
        buttons.append(buttons[number])
        buttons[number] = 0
    return buttons


def _hat(pad: PadSnapshot) -> tuple[float, float]:
    """A D-pad that comes as one axis, in eight steps clockwise from up, or as the pair of axes 6 and 7."""
    if len(pad.axes) <= _HAT_AXIS:
        return pad.axis(6), pad.axis(7)
    step = (pad.axis(_HAT_AXIS) + 1) * 3.5
    direction = _HAT.get(round(step)) if abs(step - round(step)) < 0.1 else None
    return DIRECTIONS[direction] if direction else (0, 0)
