"""The dialogs that lie over any screen."""

from collections.abc import Callable

from game.browser.platform.dom import Js, by_id, document, set_text
from game.browser.platform.timers import Timer
from game.browser.widgets.buttons import Buttons
from game.engine.message import Message

_GRACE_MS = 250
"""Most waits are shorter, and a dialog that flashed by would only distract."""


def close_dialogs() -> None:
    """All but the report of a crash."""
    for dialog in document.querySelectorAll("dialog[open]:not(#crash)"):
        dialog.close()


def confirm(
    buttons: Buttons, question: Message, answer: Message, proceed: Callable[[], object], deletes: bool = True
) -> None:
    """Ask before doing something that cannot be undone. `answer` is on the button that goes ahead."""
    dialog = by_id("confirm")

    def confirmed() -> None:
        dialog.close()
        proceed()

    set_text(by_id("confirm-question"), question)
    set_text(by_id("confirm-yes"), answer)
    by_id("confirm-keep").hidden, by_id("confirm-cancel").hidden = not deletes, deletes
    buttons.on("confirm", confirmed)
    dialog.showModal()


class ProgressDialog:
    """For work that keeps the player waiting."""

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
