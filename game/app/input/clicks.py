"""Tells the clicks that follow a pointer's press on a board from those of a screen reader or voice control."""

from math import inf

_FOLLOWS_MS = 1000


class PointerClicks:
    """A press on a board has made its move already, so the click or context menu that follows must make none."""

    def __init__(self) -> None:
        self._down = False
        self._click_until = self._menu_until = -inf

    def press(self, on_board: bool) -> None:
        self._down, self._click_until, self._menu_until = on_board, -inf, -inf

    def release(self, now: float, will_click: bool) -> None:
        if self._down:
            self._down, self._menu_until = False, now + _FOLLOWS_MS
            self._click_until = self._menu_until if will_click else -inf

    def claim_click(self, now: float) -> bool:
        """Whether a click belongs to a press. Each release accounts for one."""
        due, self._click_until = now < self._click_until, -inf
        return due or self._down

    def claims_menu(self, now: float) -> bool:
        return self._down or now < self._menu_until
