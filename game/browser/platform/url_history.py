"""The address bar: links that open a game, and a Back button that goes back one screen."""

from game.app.app import App
from game.browser.platform.dom import Js, listen, optional, window
from game.engine.errors import BadInput


class UrlHistory:
    """Each history entry holds its own number, and there is at least one for each screen behind the current one.

    Leaving a screen by a button leaves its entry in place, since going back is asynchronous and would race with
    whatever the player does next. Spare entries are skipped when Back is pressed on the main menu.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._entry: int = optional(window.history.state) or 0
        app.screens.changed.connect(self._add_entries)
        listen(window, "popstate", self._on_travel)
        listen(window, "hashchange", lambda event: self.open_link())

    def open_link(self) -> None:
        fragment = window.location.hash
        if not fragment:
            return
        window.history.replaceState(self._entry, "", window.location.pathname + window.location.search)
        try:
            self._app.launcher.open_link(fragment)
        except BadInput as cause:
            self._app.host.warn(f"That link cannot be opened. {cause}")

    def _add_entries(self) -> None:
        while self._entry < len(self._app.screens.stack) - 1:
            self._entry += 1
            window.history.pushState(self._entry, "")

    def _on_travel(self, event: Js) -> None:
        if window.location.hash:
            self._entry += 1  # A link makes an entry of its own.
            return
        left, self._entry = self._entry, optional(event.state) or 0
        if self._entry < left and not self._app.screens.back():
            window.history.attempt(-self._entry - 1)
        self._add_entries()
