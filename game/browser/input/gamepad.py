"""Controllers. The browser sends no event for a press, so they are polled, but only while one is connected."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from game.app.controls.commands import Device
from game.app.controls.pad_labels import make_of
from game.app.input.device import ActiveDevice
from game.app.input.pad import Pads, right_stick
from game.app.input.pad_layouts import PadSnapshot
from game.app.input.router import CommandRouter
from game.browser.platform.dom import Js, js_object, listen, now, optional, window
from game.browser.platform.timers import Frames

_PAN_PIXELS_PER_MS = 1.1
_LONGEST_FRAME_MS = 50


class Gamepads:
    def __init__(
        self,
        router: CommandRouter,
        device: ActiveDevice,
        *,
        pan: Callable[[float, float], None],
        on_press: Callable[[], None],
        on_unplug: Callable[[], None],
    ) -> None:
        """`pan` is given the right stick's pixels, and `on_unplug` is called when the pad in use has gone."""
        self._router, self._device, self._pan, self._on_press, self._on_unplug = (
            router,
            device,
            pan,
            on_press,
            on_unplug,
        )
        self._pads = Pads()
        self._frames = Frames(self._poll)
        self._polled_at = 0.0
        self._slot: int | None = None
        """The pad that was last pressed."""
        self._ignoring = False
        listen(window, "gamepadconnected", self._on_connect)
        listen(window, "gamepaddisconnected", self._on_disconnect)
        if _connected():
            self._on_connect(None)

    def ignore_held(self) -> None:
        """What is down now was aimed at something that has gone, and does nothing more until it has been let go."""
        self._ignoring = True
        self._pads.ignore_held()

    def rumble(self) -> None:
        """Shake the pad that is in the player's hands, if one is."""
        if self._device.current is Device.GAMEPAD:
            for pad in _connected():
                if self._slot in (None, pad.index):
                    _rumble(pad)

    def _on_connect(self, event: Js) -> None:
        self._take_up(_slot_of(event))
        if self._poll(now()):
            self._frames.start()

    def _on_disconnect(self, event: Js) -> None:
        gone = _slot_of(event)
        others = [pad for pad in _connected() if pad.index != gone]
        if self._slot == gone or not others:
            self._slot = None
            self._on_unplug()
        if not others and self._device.current is Device.GAMEPAD:
            self._device.set(Device.KEYBOARD)

    def _take_up(self, slot: int | None) -> None:
        """Show the buttons of the pad in this slot, or of any pad."""
        for pad in _connected():
            if slot in (None, pad.index):
                self._device.set_pad(make_of(getattr(pad, "id", ""), pad.mapping == "standard"))

    def _poll(self, time: float) -> bool:
        pads, self._ignoring = [_snapshot(pad) for pad in _connected()], False
        for press in self._pads.poll(pads, time):
            if not self._ignoring:
                self._slot = press.slot
                self._take_up(press.slot)
                self._on_press()
                self._router.pad(press, self._polled_at)  # It may have gone down just after the last poll.
        distance, self._polled_at = min(time - self._polled_at, _LONGEST_FRAME_MS) * _PAN_PIXELS_PER_MS, time
        right, down = right_stick(self._pads.latest)
        if right or down:
            self._pan(right * distance, down * distance)
        return bool(pads)


def _connected() -> list[Js]:
    try:
        return [pad for pad in window.navigator.getGamepads() if optional(pad) is not None and pad.connected]
    except (JsException, AttributeError):  # Forbidden by the embedding page, or missing on plain HTTP.
        return []


def _slot_of(event: Js) -> int | None:
    return getattr(getattr(event, "gamepad", None), "index", None)


def _snapshot(pad: Js) -> PadSnapshot:
    buttons = [button.value or float(button.pressed) for button in pad.buttons]
    return PadSnapshot(pad.index, pad.mapping == "standard", buttons, list(pad.axes))


def _rumble(pad: Js) -> None:
    with suppress(JsException, AttributeError):
        effect = js_object(duration=350, strongMagnitude=0.9, weakMagnitude=0.5)
        # Settled, so that a pad that cannot rumble is not reported as an unhandled error.
        window.Promise.allSettled(window.Array.of(pad.vibrationActuator.playEffect("dual-rumble", effect)))
