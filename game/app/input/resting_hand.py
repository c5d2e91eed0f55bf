"""A hand that holds a pen rests on the screen. Its touches must neither make moves nor get in the pen's way."""

from math import inf

_PEN_NEAR_MS = 500
"""A pen that hovers reports its place many times in this span."""
_CLICK_FOLLOWS_MS = 1000


class RestingHand:
    """A touch is the hand's if a pen lands or hovers at any time while it is down."""

    def __init__(self) -> None:
        self._fingers: set[int] = set()
        self._resting: set[int] = set()
        self._pen_near_until = self._clicks_until = -inf

    def pen_lands(self) -> bool:
        """Whether it has found touches to be the hand's, whose gesture must then be dropped."""
        self._pen_near_until = inf
        return self._claim_fingers()

    def pen_hovers(self, now: float) -> bool:
        """The same, for a pen above the screen."""
        self._pen_near_until = now + _PEN_NEAR_MS
        return self._claim_fingers()

    def pen_lifts(self) -> None:
        self._pen_near_until = -inf

    def touch_lands(self, touch: int, now: float, is_first: bool) -> None:
        """If it `is_first`, no other is down, whatever releases went missing."""
        if is_first:
            self._fingers.clear()
            self._resting.clear()
        (self._resting if now < self._pen_near_until else self._fingers).add(touch)

    def touch_lifts(self, touch: int, now: float) -> None:
        if touch in self._resting:
            self._clicks_until = now + _CLICK_FOLLOWS_MS
        self._fingers.discard(touch)
        self._resting.discard(touch)

    def owns(self, touch: int) -> bool:
        return touch in self._resting

    def may_have_clicked(self, now: float) -> bool:
        """A browser makes clicks and context menus of the hand's touches too."""
        return bool(self._resting) or now < self._clicks_until

    def _claim_fingers(self) -> bool:
        found, self._fingers = self._fingers, set()
        self._resting |= found
        return bool(found)
