"""A dialog with a progress bar, for work that keeps the player waiting."""

from game.browser.platform.dom import Js
from game.browser.platform.timers import Timer

_GRACE_MS = 250
"""Most waits are shorter, and a dialog that flashed by would only distract."""


class ProgressDialog:
    def __init__(self, dialog: Js) -> None:
        self._dialog, self._grace = dialog, Timer(lambda: dialog.showModal())
        self.has_shown = False
        """It has opened for the work under way. If it is closed, it stays closed."""

    def show(self, share: float | None) -> None:
        """None ends the wait."""
        self.has_shown = share is not None and (self.has_shown or self._dialog.open)
        if share is None:
            self._grace.cancel()
            self._dialog.close()
            return
        self._dialog.querySelector("progress").value = share
        if not (self.has_shown or self._grace.pending):
            self._grace.start(_GRACE_MS)
