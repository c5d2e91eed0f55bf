"""A browser moves a slider as soon as a finger lands on it. This holds that back until the finger's aim is clear."""

from game.app.input.touch import Swipe, swipe_between
from game.browser.platform.dom import Js, closest, document, listen, point_of, window
from game.browser.widgets.forms import announce_change


class Sliders:
    def __init__(self) -> None:
        self._slider: Js | None = None
        """The one that is being held back."""
        self._start, self._swipe = (0.0, 0.0), Swipe.UNCLEAR
        self._before = self._wanted = ""
        listen(window, "pointerdown", self._on_down, capture=True)
        for slider in document.querySelectorAll("[type=range]"):  # A finger stays with what it landed on.
            listen(slider, "pointermove", self._on_move)
            listen(slider, "pointerup", self._on_up)
            listen(slider, "pointercancel", self._on_scroll)
        for kind in ("input", "change"):
            listen(window, kind, self._on_input, capture=True)
        listen(window, "keydown", self._forget, capture=True)

    def _on_down(self, event: Js) -> None:
        ignored = event.defaultPrevented  # As the second half of a double press.
        held_back = ignored or event.pointerType != "mouse"
        self._slider = closest(event.target, "[type=range]") if held_back else None
        if self._slider is not None:
            self._start, self._swipe = point_of(event), Swipe.ACROSS if ignored else Swipe.UNCLEAR
            self._before = self._wanted = self._slider.value

    def _on_move(self, event: Js) -> None:
        if self._slider is not None and self._swipe is Swipe.UNCLEAR:
            self._swipe = swipe_between(self._start, point_of(event))
            if self._swipe is Swipe.ALONG:
                self._let_through()

    def _on_up(self, event: Js) -> None:
        if self._swipe is Swipe.UNCLEAR:
            self._let_through()

    def _on_scroll(self, event: Js) -> None:
        self._swipe = Swipe.ACROSS

    def _on_input(self, event: Js) -> None:
        if self._slider is not None and event.isTrusted and event.target == self._slider:
            self._wanted, self._slider.value = self._slider.value, self._before
            event.stopPropagation()

    def _forget(self, event: Js) -> None:
        self._slider = None

    def _let_through(self) -> None:
        slider, self._slider = self._slider, None
        if slider is not None and self._wanted != self._before:
            slider.value = self._wanted
            announce_change(slider)
