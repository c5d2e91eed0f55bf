"""Controllers. The browser sends no event for a press, so they are polled, but only while one is connected."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.app.input.bindings import DEFAULT_PAD
from game.app.input.commands import DIRECTIONS, Command, Device
from game.app.input.pad import STICK, PadPress, Pads, PadSnapshot, right_stick
from game.app.screens.navigation import Screen
from game.browser.board.playable_board import PlayableBoard
from game.browser.input.focus import adjust, choose_neighbour, pan_scene, press_focused, step_focus
from game.browser.platform.dom import Js, document, find, js_object, listen, now, optional, window
from game.browser.platform.timers import Frames
from game.browser.play.game_board import GameBoard
from game.browser.shell import Shell

_PAN_PIXELS_PER_MS = 1.1
_LONGEST_FRAME_MS = 50
# Menus keep these whatever is rebound, so that no binding can lock a player out.
_SELECT, _BACK = "0", "1"
_LARGE_STEPS = {"4": -10, "5": 10}


class Gamepad:
    def __init__(self, shell: Shell, game_seat: GameBoard) -> None:
        self._shell, self._app, self._game_seat = shell, shell.app, game_seat
        self._pads = Pads()
        self._frames = Frames(self._poll)
        self._polled_at = 0.0
        self._slot: int | None = None
        """The pad that was last pressed."""
        self._scenes = 0
        listen(window, "gamepadconnected", self._on_connect)
        listen(window, "gamepaddisconnected", self._on_disconnect)
        self._app.screens.changed.connect(self._on_new_scene)
        self._app.session.ended.connect(self._on_end)
        if _connected():
            self._on_connect(None)

    def _on_connect(self, event: Js) -> None:
        self._app.show_controls_of(Device.GAMEPAD)
        if self._poll(now()):
            self._frames.start()

    def _on_disconnect(self, event: Js) -> None:
        gone = getattr(getattr(event, "gamepad", None), "index", None)
        others = [pad for pad in _connected() if pad.index != gone]
        if self._slot == gone or not others:
            self._slot = None
            self._app.interrupt()
        if not others and self._app.device is Device.GAMEPAD:
            self._app.show_controls_of(Device.KEYBOARD)

    def _on_new_scene(self) -> None:
        self._scenes += 1
        self._pads.ignore_held()

    def _on_end(self) -> None:
        if self._app.session.game.loss and self._app.device is Device.GAMEPAD and self._app.settings.vibration:
            for pad in _connected():
                if self._slot in (None, pad.index):
                    _rumble(pad)

    def _poll(self, time: float) -> bool:
        pads = [_snapshot(pad) for pad in _connected()]
        scene = self._scenes
        for press in self._pads.poll(pads, time):
            if scene == self._scenes:
                self._take(press)
        distance, self._polled_at = min(time - self._polled_at, _LONGEST_FRAME_MS) * _PAN_PIXELS_PER_MS, time
        right, down = right_stick(pads)
        if (right or down) and self._app.screens.current is Screen.GAME:
            self._game_seat.viewport.pan(right * distance, down * distance)
        elif right or down:
            pan_scene(right * distance, down * distance)
        return bool(pads)

    def _take(self, press: PadPress) -> None:
        app, self._slot = self._app, press.slot
        app.use(Device.GAMEPAD)
        self._shell.sounds.speaker.wake()
        if app.rebinding.slot:
            if not press.repeat:
                app.rebinding.take_button(press.control)
                self._pads.ignore_held()
            return
        dialog = find(document, "dialog[open]")
        if dialog is None and app.screens.current is Screen.GAME and app.session.takes_moves:
            self._game_seat.claim_focus()
        command = STICK.get(press.control) or app.settings.pad.command_for([press.control])
        if seat := self._shell.focused_seat():
            self._take_on_board(seat, command, press)
        elif dialog is not None and press.control == _BACK:
            dialog.close()
        elif not self._take_on_control(press, command) and command and dialog is None and not press.repeat:
            app.obey(command)

    def _take_on_board(self, seat: PlayableBoard, command: Command | None, press: PadPress) -> None:
        if command in DIRECTIONS and command:
            # A pad has no Tab key, so it leaves a board by its edge, but never in the middle of the game.
            in_play = seat is self._game_seat and not seat.session.game.over
            if not seat.steer(command) and not in_play and not press.repeat:
                step_focus(command)
        elif command and not seat.obey(command, press.repeat) and not press.repeat:
            self._app.obey(command)

    def _take_on_control(self, press: PadPress, command: Command | None) -> bool:
        if press.control in (_SELECT, _BACK):
            if not press.repeat:
                press_focused() if press.control == _SELECT else self._app.obey(Command.BACK)
            return True
        if press.control in _LARGE_STEPS:
            return adjust(_LARGE_STEPS[press.control])
        direction = command if command in DIRECTIONS else DEFAULT_PAD.command_for([press.control])
        if direction is None or direction not in DIRECTIONS:
            return False
        right, _ = DIRECTIONS[direction]
        if not (right and (adjust(right) or choose_neighbour(right))):
            step_focus(direction)
        return True


def _connected() -> list[Js]:
    try:
        return [pad for pad in window.navigator.getGamepads() if optional(pad) is not None and pad.connected]
    except (JsException, AttributeError):  # Forbidden by the embedding page, or missing on plain HTTP.
        return []


def _snapshot(pad: Js) -> PadSnapshot:
    buttons = [button.value or float(button.pressed) for button in pad.buttons]
    return PadSnapshot(pad.index, pad.mapping == "standard", buttons, list(pad.axes))


def _rumble(pad: Js) -> None:
    with suppress(JsException, AttributeError):
        effect = js_object(duration=350, strongMagnitude=0.9, weakMagnitude=0.5)
        # Settled, so that a pad that cannot rumble is not reported as an unhandled error.
        window.Promise.allSettled(window.Array.of(pad.vibrationActuator.playEffect("dual-rumble", effect)))
