"""Telling the player things: in a notice that shows for a while, or to screen readers alone."""

from collections.abc import Callable
from math import inf

from game.app.screens.notice_texts import NoticeTexts
from game.browser.platform.dom import Js, by_id, document, focus, listen, now, optional
from game.browser.platform.language import translate
from game.browser.platform.timers import Timer, later
from game.engine.message import Message

_WARNING_MS, _NEWS_MS, _MS_PER_LETTER = 8000, 2500, 50
_UNDO_MS = 8000


class Notices:
    def __init__(self) -> None:
        self._box, self._alert, self._news, self._live = map(by_id, ("notice", "alert", "news", "live"))
        self._texts = NoticeTexts()
        self._timer = Timer(self._expire)
        self._said = ""
        self._undo: Callable[[], object] | None = None
        self._lasts: Callable[[], bool] = lambda: False
        self._came_from: Js | None = None
        listen(self._box, "focusin", self._on_focus)
        listen(document, "input", lambda event: self.drop_stale())

    def warn(self, message: Message) -> None:
        """Something went wrong. It shows for a while, or until the player moves on."""
        self._warn(translate(message), kept_until=-inf)

    def warn_until_read(self, message: Message) -> None:
        """For trouble that the player did not cause, and might otherwise click past."""
        text = translate(message)
        self._warn(text, kept_until=now() + _reading_ms(text))

    def tell(self, message: Message) -> None:
        """Something went well."""
        self._tell(translate(message), undo=None)
        self._open(_reading_ms(self._texts.warnings + self._texts.news))

    def offer_undo(
        self, message: Message, button: Message, undo: Callable[[], object], lasts: Callable[[], bool] = lambda: False
    ) -> None:
        """Something was done that the player may not have meant. The offer outstays its time while `lasts` holds."""
        by_id("undo").textContent, self._lasts = translate(button), lasts
        self._tell(translate(message), undo)
        self._open(_UNDO_MS)

    def withdraw_undo(self) -> None:
        if self._undo:
            self._undo = None
            self._texts.drop_news()
            self._draw()

    def drop_stale(self) -> None:
        """The player has moved on."""
        self._texts.drop_stale(now())
        self._draw()

    def undo(self) -> None:
        undo = self._undo
        self.dismiss()
        if undo:
            undo()

    def dismiss(self) -> None:
        self._texts, self._undo = NoticeTexts(), None
        self._draw()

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
            self._texts.drop_warnings()
            self._draw()
            self._timer.start(_NEWS_MS)
        else:
            self.dismiss()

    def _on_focus(self, event: Js) -> None:
        self._came_from = optional(event.relatedTarget)

    def _warn(self, text: str, kept_until: float) -> None:
        self._texts.warn(text, kept_until)
        self._alert.textContent = ""  # So that a screen reader says a repeat again.
        self._open(_WARNING_MS + _MS_PER_LETTER * len(self._texts.warnings))

    def _tell(self, text: str, undo: Callable[[], object] | None) -> None:
        self._texts.tell(text, now(), kept_until=inf if undo else -inf)  # Whoever makes an offer withdraws it.
        self._undo, self._news.textContent = undo, ""

    def _open(self, milliseconds: int) -> None:
        self._draw()
        self._timer.start(milliseconds)
        later(self._texts.mark_drawn)

    def _draw(self) -> None:
        warnings, news = self._texts.warnings, self._texts.news
        if not (warnings or news) and self._came_from is not None and self._box.contains(document.activeElement):
            focus(self._came_from, scroll=False)
        for line, words in ((self._alert, warnings), (self._news, news)):
            if line.textContent != words:
                line.textContent = words
        by_id("undo").hidden = self._undo is None
        self._box.toggleAttribute("data-open", bool(warnings or news))


def _reading_ms(text: str) -> int:
    return _NEWS_MS + _MS_PER_LETTER * len(text)
