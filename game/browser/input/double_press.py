"""One guard for every change of screen: the second half of a double press never lands on something new."""

from game.app.double_press import DoublePressGuard, PointerPress
from game.browser.platform.dom import Js, closest, element_at, element_under, listen, now, point_of, window

_CONTROLS = "button, label, summary, textarea, input, a, [role=grid]"
_ONCE = ".tool[aria-pressed], .glyph[aria-pressed], label:has([role=switch]), summary, #back-up"


class DoublePresses:
    """It listens ahead of everything else, and so also covers switches, sliders, dialogs and boards."""

    def __init__(self) -> None:
        self._guard = DoublePressGuard[PointerPress]()
        self._down: PointerPress | None = None
        self._ignoring = False
        listen(window, "pointerdown", self._on_down, capture=True)
        listen(window, "pointerup", self._on_done, capture=True)
        listen(window, "click", self._on_done)  # Again, since a new screen may have taken long to build.
        listen(window, "keydown", self._on_key, capture=True)
        for kind in ("mousedown", "click", "contextmenu"):
            listen(window, kind, self._on_sequel, capture=True)

    def _on_down(self, event: Js) -> None:
        point, finger = point_of(event), event.pointerType != "mouse"
        control, first = closest(element_under(event), _CONTROLS), self._guard.just_before(event.timeStamp)
        self._ignoring = (
            first is not None
            and first.is_near(point, finger)
            and (
                (first.control not in (None, control) and first.control != _control_at(first.point))
                or (finger and first.control == control and _acts_once(event.target))
            )
        )
        if self._ignoring:
            _swallow(event)
        else:
            self._down = PointerPress(point, control)
            self._guard.forget()

    def _on_done(self, event: Js) -> None:
        """A drag is never half of a double press."""
        if not self._ignoring and self._down and self._down.is_near(point_of(event)):
            self._guard.note(self._down, event.timeStamp, now())

    def _on_key(self, event: Js) -> None:
        self._guard.forget()
        self._down, self._ignoring = None, False

    def _on_sequel(self, event: Js) -> None:
        """One of the events that follow a press. A key's or a pad's click counts no presses in its `detail`."""
        if self._ignoring and (event.detail or event.type == "contextmenu"):
            _swallow(event)
            self._ignoring = event.type != "click"
        elif event.type == "click" and event.detail == 2 and _acts_once(event.target):
            _swallow(event)


def _control_at(point: tuple[float, float]) -> Js | None:
    return closest(element_at(point), _CONTROLS)


def _acts_once(target: Js) -> bool:
    """A second press would undo the first, or save a second file. With Notes off again, the next note is a dig."""
    return closest(target, _ONCE) is not None


def _swallow(event: Js) -> None:
    event.preventDefault()
    event.stopPropagation()
