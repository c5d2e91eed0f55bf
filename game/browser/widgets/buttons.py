"""One listener for every button. `data-do` names what a button does, and `data-with` what it does it to."""

from collections.abc import Callable

from game.app.signal import Signal
from game.browser.platform.dom import Js, closest, document, listen, optional
from game.engine.errors import BadInput
from game.engine.message import Message


class Buttons:
    def __init__(self, warn: Callable[[Message], None], load: Callable[[str], object]) -> None:
        """`load` makes the part of the page that handles a button, if none does yet."""
        self._warn, self._load = warn, load
        self._handlers: dict[str, Callable[[str], object]] = {}
        self.pressed: Signal[[Js, Js]] = Signal()
        """A button has done its work: the button, and the click."""
        listen(document, "click", self._on_click)

    def on(self, name: str, handler: Callable[[], object]) -> None:
        """If the handler raises BadInput, the player is told."""
        self._handlers[name] = lambda subject: handler()

    def on_each(self, name: str, handler: Callable[[str], object]) -> None:
        """The same, for buttons that differ by their `data-with`."""
        self._handlers[name] = handler

    def _on_click(self, event: Js) -> None:
        button = closest(event.target, "[data-do]")
        if button is None:
            return
        if (name := button.getAttribute("data-do")) not in self._handlers:
            self._load(name)
        try:
            self._handlers[name](optional(button.getAttribute("data-with")) or "")
        except BadInput as cause:
            self._warn(cause.message)
        self.pressed.emit(button, event)
