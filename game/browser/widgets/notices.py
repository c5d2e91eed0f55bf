"""Telling the player things: in a notice that shows for a while, or to screen readers alone."""

from collections.abc import Callable

from game.browser.platform.dom import Js, by_id, document, focus, listen, optional
from game.browser.platform.language import translate
from game.browser.platform.timers import Timer
from game.engine.message import Message

_WARNING_MS, _NEWS_MS, _MS_PER_LETTER = 8000, 2500, 50
_UNDO_MS = 8000
_MOST_WARNINGS = 3


class Notices:
    def __init__(self) -> None:
        self._box, self._alert, self._news, self._live = map(by_id, ("notice", "alert", "news", "live"))
        self._warnings: list[str] = []
        self._timer = Timer(self._expire)
        self._said = ""
        self._undo: Callable[[], object] | None = None
        self._lasts: Callable[[], bool] = lambda: False
        self._came_from: Js | None = None
        listen(self._box, "focusin", self._on_focus)

    def warn(self, message: Message) -> None:
        """Something went wrong. Earlier warnings that still show are kept, so that one cannot hide another."""
        text = translate(message)
        self._warnings = [*(old for old in self._warnings if old != text), text][-_MOST_WARNINGS:]
        self._alert.textContent = "\n".join(self._warnings)
        self._open(_WARNING_MS + _MS_PER_LETTER * sum(map(len, self._warnings)))

    def tell(self, message: Message) -> None:
        """Something went well."""
        self.dismiss()
        self._news.textContent = text = translate(message)
        self._open(_NEWS_MS + _MS_PER_LETTER * len(text))

    def offer_undo(
        self, message: Message, button: Message, undo: Callable[[], object], lasts: Callable[[], bool] = lambda: False
    ) -> None:
        """Something was done that the player may not have meant. The offer outstays its time while `lasts` holds."""
        self.dismiss()
        by_id("undo").textContent = translate(button)
        self._news.textContent, self._undo, by_id("undo").hidden = translate(message), undo, False
        self._lasts = lasts
        self._open(_UNDO_MS)

    def withdraw_undo(self) -> None:
        if self._undo:
            self.dismiss()

    def undo(self) -> None:
        undo = self._undo
        self.dismiss()
        if undo:
            undo()

    def dismiss(self) -> None:
        if self._came_from is not None and self._box.contains(document.activeElement):
            focus(self._came_from, scroll=False)
        self._warnings, self._undo, by_id("undo").hidden = [], None, True
        self._alert.textContent = self._news.textContent = ""
        self._box.removeAttribute("data-open")

    def forget(self) -> None:
        """All that has been told so far."""
        self.dismiss()
        self._live.textContent = by_id("undo").textContent = ""

    def speak(self, message: Message) -> None:
        """To screen readers alone."""
        words = translate(message)
        # A live region says nothing when its text is unchanged.
        self._said = words + "\N{NO-BREAK SPACE}" if words == self._said else words
        self._live.textContent = self._said

    def _expire(self) -> None:
        if self._box.contains(document.activeElement):
            self._timer.start(_NEWS_MS)  # It must not go from under a key that is about to be pressed.
        elif self._undo and self._lasts():
            self._warnings, self._alert.textContent = [], ""
            self._timer.start(_NEWS_MS)
        else:
            self.dismiss()

    def _on_focus(self, event: Js) -> None:
        self._came_from = optional(event.relatedTarget)

    def _open(self, milliseconds: int) -> None:
        self._box.setAttribute("data-open", "")
        self._timer.start(milliseconds)
