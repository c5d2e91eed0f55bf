"""The dialogs that lie over any screen."""

from collections.abc import Callable

from game.browser.platform.dom import by_id, document, set_text
from game.browser.widgets.buttons import Buttons
from game.engine.message import Message


def close_dialogs() -> None:
    """All but the report of a crash."""
    for dialog in document.querySelectorAll("dialog[open]:not(#crash)"):
        dialog.close()


def confirm(buttons: Buttons, question: Message, answer: Message, proceed: Callable[[], object]) -> None:
    """Ask before doing something that cannot be undone. `answer` is on the button that goes ahead."""
    dialog = by_id("confirm")

    def confirmed() -> None:
        dialog.close()
        proceed()

    set_text(by_id("confirm-question"), question)
    set_text(by_id("confirm-yes"), answer)
    buttons.on("confirm", confirmed)
    dialog.showModal()
