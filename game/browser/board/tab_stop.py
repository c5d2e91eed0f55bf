"""The one tile of a board that can take the focus. It follows the cursor."""

from game.browser.platform.dom import Js, document, focus, remove_attribute, set_attribute
from game.browser.platform.timers import in_a_lull


class TabStop:
    def __init__(self, board: Js) -> None:
        self._board = board
        self._tile: Js | None = None
        self._wanted: Js | None = None

    @property
    def has_focus(self) -> bool:
        return bool(self._board.contains(document.activeElement))

    def move_to(self, tile: Js, may_lag: bool) -> None:
        """The focus comes too, if the board has it. That restyles the page, so it may wait for a mouse to rest."""
        self._wanted = tile
        in_a_lull(self._catch_up) if may_lag and self._tile is not None else self._catch_up()

    def focus(self, scroll: bool) -> None:
        self._catch_up()
        if self._tile is not None:
            focus(self._tile, scroll)

    def forget(self) -> None:
        """The tiles have been replaced."""
        self._tile = self._wanted = None

    def _catch_up(self) -> None:
        old, self._tile = self._tile, self._wanted
        if self._tile is not old:
            had_focus = self.has_focus
            set_attribute(self._tile, "tabindex", "0")
            if had_focus:
                focus(self._tile, scroll=False)
            if old is not None:
                remove_attribute(old, "tabindex")
