"""The address bar: links that open a game, and a Back button that goes back one screen."""

from collections.abc import Callable

from game.app.navigation import ScreenStack
from game.browser.platform.dom import Js, listen, optional, window
from game.engine.errors import BadInput
from game.engine.message import Message, sentences


class UrlHistory:
    """Each history entry holds its own number, and there is at least one for each screen behind the current one.

    Leaving a screen by a button leaves its entry in place, since going back is asynchronous and would race with
    whatever the player does next. Spare entries are skipped when Back is pressed on the main menu.
    """

    def __init__(self, screens: ScreenStack, open_link: Callable[[str], None], warn: Callable[[Message], None]) -> None:
        self._screens, self._open_link, self._warn = screens, open_link, warn
        self._entry: int = optional(window.history.state) or 0
        screens.changed.connect(lambda screen: self._add_entries())
        listen(window, "popstate", self._on_travel)
        listen(window, "hashchange", lambda event: self.open_link())

    def open_link(self) -> None:
        """Open the link in the address, if it holds one, and remove it so that a reload does not start it again."""
        fragment = window.location.hash
        if not fragment:
            return
        window.history.replaceState(self._entry, "", window.location.pathname + window.location.search)
        try:
            self._open_link(fragment)
        except BadInput as cause:
            self._warn(sentences(Message("link-refused"), cause.message))

    def _add_entries(self) -> None:
        while self._entry < len(self._screens.stack) - 1:
            self._entry += 1
            window.history.pushState(self._entry, "")

    def _on_travel(self, event: Js) -> None:
        if window.location.hash:
            self._entry += 1  # A link makes an entry of its own.
            return
        left, self._entry = self._entry, optional(event.state) or 0
        if self._entry < left and not self._screens.back():
            window.history.go(-self._entry - 1)
        self._add_entries()
