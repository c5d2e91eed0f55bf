"""Notices when the control that has the focus is hidden or removed, whatever did it."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from game.browser.platform.dom import Js, document, is_displayed, listen, window
from game.browser.platform.timers import later


class FocusWatch:
    """A browser has no event for this, but such a control loses its size."""

    def __init__(self, on_lost: Callable[[], None]) -> None:
        self._on_lost = on_lost
        self._watched: Js | None = None
        # After the frame, since it is an error to observe another control from within the observer.
        self._observer = window.ResizeObserver.new(create_proxy(lambda entries, observer: later(self._check)))
        listen(document, "focusin", lambda event: self._watch(event.target))
        self._watch(document.activeElement)

    def _watch(self, focused: Js) -> None:
        if self._watched is not None:
            self._observer.disconnect()
        # A board looks after its own focus, which moves with every move.
        self._watched = None if focused.hasAttribute("data-cell") else focused
        if self._watched is not None:
            self._observer.observe(focused)

    def _check(self) -> None:
        watched = self._watched
        if watched is not None and not is_displayed(watched) and document.activeElement in (watched, document.body):
            self._on_lost()
