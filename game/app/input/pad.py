"""Turns snapshots of the connected controllers into presses, with a dead zone and repeat on hold."""

from collections.abc import Sequence
from math import hypot, inf
from typing import NamedTuple

from game.app.controls.commands import DIRECTIONS
from game.app.input.pad_layouts import PadLayout, PadSnapshot

REPEAT_DELAY_MS, REPEAT_MS = 320, 85
# A control goes down at the first level and comes up at the second, so that a trembling one presses once.
PRESS_LEVEL, RELEASE_LEVEL = 0.55, 0.35
DEAD_ZONE = 0.35
"""A worn stick can rest nearly a third of the way out."""
_FAVOUR = 0.2
_DUPLICATE_MS = 50

STICK = {f"stick-{direction}": direction for direction in DIRECTIONS}
"""The left stick always moves, so it has names of its own. A button's name is its number."""


class PadPress(NamedTuple):
    slot: int
    control: str
    repeat: bool = False


class Pads:
    def __init__(self) -> None:
        self._held: dict[int, dict[str, float]] = {}
        """For each pad, when each control that is down next repeats."""
        self._pressed: dict[str, tuple[int, float]] = {}
        """For each control, the pad that last pressed it, and when."""
        self._layouts: dict[int, PadLayout] = {}
        self.latest: list[PadSnapshot] = []
        """The pads at the last poll, in the standard mapping."""

    def poll(self, pads: Sequence[PadSnapshot], now: float) -> list[PadPress]:
        presses = []
        before, self._held = self._held, {}
        self._layouts = {pad.slot: self._layouts.get(pad.slot) or PadLayout(pad) for pad in pads}
        self.latest = [self._layouts[pad.slot].standardise(pad) for pad in pads]
        for pad in self.latest:
            was_down = before.get(pad.slot)
            held = self._held[pad.slot] = {}
            for control in _down(pad, was_down or {}):
                if was_down is None:
                    # The press that makes the browser reveal a pad was not aimed at anything.
                    held[control] = inf
                elif control not in was_down:
                    duplicate = self._is_duplicate(pad.slot, control, now)
                    held[control] = inf if duplicate else now + REPEAT_DELAY_MS
                    presses += [] if duplicate else [PadPress(pad.slot, control)]
                elif now >= was_down[control]:
                    held[control] = now + REPEAT_MS
                    presses.append(PadPress(pad.slot, control, repeat=True))
                else:
                    held[control] = was_down[control]
        return presses

    def _is_duplicate(self, slot: int, control: str, now: float) -> bool:
        """Some drivers list one controller twice."""
        last_slot, at = self._pressed.get(control, (slot, now))
        self._pressed[control] = slot, now
        return last_slot != slot and now - at < _DUPLICATE_MS

    def ignore_held(self) -> None:
        """Whatever is down now does nothing more until it has been let go."""
        self._held = {slot: dict.fromkeys(held, inf) for slot, held in self._held.items()}


def right_stick(pads: Sequence[PadSnapshot]) -> tuple[float, float]:
    """The tilt beyond the dead zone. Only the standard mapping says which axes are that stick's."""
    for pad in pads:
        x, y = pad.axis(2), pad.axis(3)
        tilt = hypot(x, y)
        if pad.standard and tilt > DEAD_ZONE:
            share = (tilt - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt
            return x * share, y * share
    return 0, 0


def _down(pad: PadSnapshot, was_down: dict[str, float]) -> list[str]:
    def is_down(control: str, level: float) -> bool:
        return level > (RELEASE_LEVEL if control in was_down else PRESS_LEVEL)

    buttons = [str(index) for index, level in enumerate(pad.buttons) if level and is_down(str(index), level)]
    x, y = pad.axis(0), pad.axis(1)
    tilts = {name: x * DIRECTIONS[way][0] + y * DIRECTIONS[way][1] for name, way in STICK.items()}
    # One direction at a time, and the one in use is favoured, so that a diagonal does not stutter between two.
    way = max(tilts, key=lambda name: tilts[name] + (_FAVOUR if name in was_down else 0))
    return [*buttons, way] if is_down(way, tilts[way]) else buttons
