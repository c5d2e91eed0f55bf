"""A touch gesture runs from the first finger down to the last one up, and makes at most one move."""

from enum import Enum, auto
from math import dist, inf
from typing import NamedTuple

from game.app.controls.commands import Command, Intent
from game.app.double_press import DoublePressGuard
from game.engine.tilings.tiling import Point

SLOP = 10
"""How many pixels a finger may always wander, even off its cell, and still tap or hold."""
_LONGEST_DRIFT = 24
_BOUNCE_MS, _BOUNCE_PIXELS = 250, 6
"""A tap that comes twice must not go on to chord the cell it dug, or lift the flag it planted."""
_CLEAR_PIXELS = 8


class Slide(NamedTuple):
    """What lay under `origin` is now under `target`, larger by `factor`. A drag has a factor of 1."""

    origin: Point
    target: Point
    factor: float = 1


class TouchTarget(NamedTuple):
    """The cell that a finger landed on, and how a press on it behaves."""

    cell: int
    landed_at: float
    hold_ms: float = inf
    """How long the press takes to become a hold."""
    hold_waits: bool = False
    """The hold cannot be undone, so it acts on release, and can be slid off until then."""
    drift: float = SLOP
    """How many pixels the finger may wander while it stays on the cell."""

    @property
    def hold_due(self) -> float:
        return self.landed_at + self.hold_ms


class _Tap(NamedTuple):
    cell: int
    point: Point

    def is_like(self, other: "_Tap") -> bool:
        return other.cell == self.cell or dist(other.point, self.point) <= _BOUNCE_PIXELS


def allowed_drift(cell_size: float, pans: bool) -> float:
    """Where the field pans, a finger that crosses much of its cell is dragging."""
    return min(cell_size / 3, _LONGEST_DRIFT) if pans else inf


class Touch:
    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._target: TouchTarget | None = None
        self._held = False
        self._sliding = False
        self.taps = DoublePressGuard[_Tap](_BOUNCE_MS)

    @property
    def aim(self) -> Intent | None:
        """What a release would do now."""
        return Intent(Command.DIG, self._target.cell, self._held) if self._target else None

    @property
    def active(self) -> bool:
        return bool(self._fingers)

    def down(self, finger: int, point: Point, target: TouchTarget | None) -> None:
        """A finger landed, on a cell or beside the board."""
        alone = not self._fingers
        self._fingers[finger] = point
        self._target, self._held, self._sliding = target if alone else None, False, not alone

    def move(self, finger: int, point: Point, cell: int | None) -> Slide | None:
        """A finger is now at this point, over this cell."""
        before = self._fingers.get(finger)
        if before is None or (not self._sliding and dist(before, point) <= self._reach(cell)):
            return None
        self._target, self._sliding = None, True
        self._fingers[finger] = point
        others = [place for other, place in self._fingers.items() if other != finger]
        if not others:
            return Slide(before, point)
        pivot = others[0]
        factor = max(dist(pivot, point), SLOP) / max(dist(pivot, before), SLOP)
        return Slide(_between(pivot, before), _between(pivot, point), factor)

    def up(self, finger: int, point: Point, cell: int | None, now: float) -> Intent | None:
        # A flick can lift far from where it landed, with no movement reported in between.
        self.move(finger, point, cell)
        landing = self._fingers.pop(finger, None)
        if landing is None or self._target is None:
            return None
        target, self._target = self._target, None
        # A busy page can deliver the release and the timer in either order. The length of the press decides.
        held = now >= target.hold_due
        tap, last_tap = _Tap(target.cell, landing), self.taps.just_before(target.landed_at)
        if not held and last_tap and last_tap.is_like(tap):
            return None
        self.taps.forget() if held else self.taps.note(tap, now)
        return Intent(Command.DIG, target.cell, held)

    def tick(self, now: float) -> Intent | None:
        """The hold, once it is due, unless it waits for the release."""
        target = self._target
        if target is None or now < target.hold_due:
            return None
        self._held = True
        if target.hold_waits:
            return None
        intent, self._target = self.aim, None
        return intent

    def cancel(self) -> None:
        """This gesture is to make no move. Its fingers still count until they lift."""
        self._target = None

    def lose(self, finger: int) -> None:
        """The browser took a finger away."""
        self._fingers.pop(finger, None)
        self.cancel()

    def reset(self) -> None:
        """No finger is down, whatever releases went missing."""
        self._fingers.clear()
        self.cancel()

    def _reach(self, cell: int | None) -> float:
        return max(SLOP, self._target.drift) if self._target and cell == self._target.cell else SLOP


def _between(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


class Swipe(Enum):
    UNCLEAR = auto()
    ALONG = auto()
    ACROSS = auto()


def swipe_between(start: Point, end: Point) -> Swipe:
    """Whether a finger on a slider means to move it or to scroll the page. Only a clearly level swipe moves it."""
    right, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if max(right, down) < _CLEAR_PIXELS:
        return Swipe.UNCLEAR
    return Swipe.ALONG if right > down else Swipe.ACROSS
