"""Drops and pastes, on any screen."""

from collections.abc import Callable

from game.browser.platform.dom import Js, closest, document, listen, now, optional

_TEXT_FIELDS = "textarea, input[type=number], input[type=text]"
_MIDDLE_BUTTON, _MIDDLE_PASTE_MS = 1, 200


def accept_transfers(open_transfer: Callable[[Js], None]) -> None:
    """`open_transfer` is given the DataTransfer, unless it is text on its way into a text field."""
    deaf_until = 0.0

    def take(event: Js, transfer: Js | None) -> None:
        if transfer is not None and (transfer.files.length or closest(event.target, _TEXT_FIELDS) is None):
            event.preventDefault()  # Or the browser would leave the game, to show the file.
            open_transfer(transfer)

    def on_release(event: Js) -> None:
        # On Linux the middle button, which chords, also pastes whatever was last selected.
        nonlocal deaf_until
        if event.button == _MIDDLE_BUTTON:
            deaf_until = now() + _MIDDLE_PASTE_MS

    def on_paste(event: Js) -> None:
        if now() >= deaf_until:
            take(event, optional(event.clipboardData))

    listen(document, "dragover", lambda event: event.preventDefault())
    listen(document, "drop", lambda event: take(event, optional(event.dataTransfer)))
    listen(document, "paste", on_paste)
    listen(document, "auxclick", on_release)
