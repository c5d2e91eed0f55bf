"""Turns key events into keystrokes for the router."""

from game.app.controls.keys import Keystroke
from game.app.input.router import CommandRouter
from game.browser.platform.dom import Js, document, listen


class Keyboard:
    def __init__(self, router: CommandRouter) -> None:
        self._router = router
        self._used: set[str] = set()
        listen(document, "keydown", self._on_down)
        listen(document, "keyup", self._on_up)

    def _on_down(self, event: Js) -> None:
        if not hasattr(event, "code") or event.isComposing:  # Autofill sends key events with no key.
            return
        stroke = Keystroke(event.code, event.key, event.shiftKey, event.ctrlKey or event.altKey or event.metaKey)
        if self._router.key(stroke, event.repeat, event.timeStamp):
            event.preventDefault()
            self._used.add(stroke.code)

    def _on_up(self, event: Js) -> None:
        # Space presses a button on release, and the focus may have moved to one since it went down.
        if getattr(event, "code", None) in self._used:
            self._used.remove(event.code)
            event.preventDefault()
