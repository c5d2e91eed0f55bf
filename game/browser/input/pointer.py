"""Finds the board and the cell that a pointer is on, and hands its events to the mouse or the fingers."""

from math import exp, inf

from game.app.input.commands import Command, Device, Intent
from game.app.input.mouse import Mouse
from game.app.screens import Screen
from game.browser.dom import Js, closest, document, listen, now, optional, window
from game.browser.input.fingers import Fingers
from game.browser.play.game_seat import GameSeat
from game.browser.seat import Seat
from game.browser.shell import Shell

_CLICK_FOLLOWS_MS = 1000
_WHEEL_LINE, _WHEEL_NOTCH, _WHEEL_PER_ZOOM = 33, 25, 120
"""In pixels. A trackpad's pinch comes in small steps, and a wheel's notch is capped to feel like a few of them."""


class Pointer:
    def __init__(self, shell: Shell, game_seat: GameSeat) -> None:
        self._shell, self._app, self._echo = shell, shell.app, shell.buttons.echo
        self._game_seat, self._viewport = game_seat, game_seat.viewport
        self._seat: Seat = game_seat
        """The board that the gesture began on."""
        self._mouse = Mouse()
        self._fingers = Fingers(shell.app.preferences, game_seat, self._guard_result)
        self._aim: Intent | None = None
        self._point, self._released_at = (0.0, 0.0), -inf

        listen(document, "pointerdown", self._on_down)
        listen(document, "pointermove", self._on_move)
        listen(document, "pointerup", self._on_up)
        listen(document, "pointercancel", self._on_cancel)
        listen(document, "click", self._on_click)
        listen(window, "blur", lambda event: self._cancel())
        for kind in ("contextmenu", "mousedown", "dragstart", "gesturestart"):
            listen(document, kind, self._keep_from_browser)
        # Whatever touch-action says, iOS zooms on fast taps, and Chromium spends the tap after a flick on stopping it.
        for kind in ("touchend", "touchmove"):
            listen(self._viewport.element, kind, self._keep_from_browser, passive=False)
        listen(self._viewport.element, "wheel", self._on_wheel, passive=False)
        self._app.screens.changed.connect(self._cancel)
        self._app.table.leaving.connect(self._cancel)
        shell.buttons.pressed.connect(self._after_button)

    def _on_down(self, event: Js) -> None:
        # A pen taps like a finger, but with its side button or its eraser it clicks.
        finger = event.pointerType != "mouse" and event.button <= 0
        self._app.use(Device.TOUCH if finger else Device.MOUSE)
        self._cancel()
        seat = self._shell.seat_at(event.target)
        if seat is None and not self._viewport.element.contains(event.target):
            return
        self._seat, self._point = seat or self._game_seat, (event.clientX, event.clientY)
        cell = None if self._echo.is_echo(self._point, now(), finger) else self._cell(event.target)
        if cell is not None and event.isPrimary:
            self._seat.table.point_at(cell)
            self._seat.board.focus()
        if finger:
            self._fingers.down(event, self._seat, cell)
        elif cell is not None:
            self._act(self._mouse.press(event.buttons, cell, flags=event.ctrlKey or event.pointerType == "pen"))

    def _on_move(self, event: Js) -> None:
        if self._mouse.active and event.pointerType == "mouse":
            # A move with no button down, and none that changed, means that the release was never delivered.
            if event.buttons == 0 and event.button == -1:
                self._mouse.cancel()
            self._act(self._mouse.update(event.buttons, self._cell(event.target)))
        elif self._fingers.active:
            self._fingers.move(event)

    def _on_up(self, event: Js) -> None:
        self._point, self._released_at = (event.clientX, event.clientY), event.timeStamp
        if event.pointerType == "mouse":
            self._act(self._mouse.update(event.buttons, self._cell(event.target)))
        else:
            self._fingers.up(event)

    def _on_cancel(self, event: Js) -> None:
        self._fingers.lose(event)
        self._cancel()

    def _on_click(self, event: Js) -> None:
        """A screen reader or voice control clicks a cell with no pointer."""
        if event.detail or event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS:
            return
        if seat := self._shell.seat_at(event.target):
            self._seat = seat
            if (cell := self._cell(event.target)) is not None:
                seat.hand.act(Intent(Command.DIG, cell))

    def _on_wheel(self, event: Js) -> None:
        if event.ctrlKey:
            event.preventDefault()
            self._cancel()
            pixels = max(-_WHEEL_NOTCH, min(event.deltaY * (_WHEEL_LINE if event.deltaMode else 1), _WHEEL_NOTCH))
            self._viewport.zoom_at((event.clientX, event.clientY), exp(-pixels / _WHEEL_PER_ZOOM))

    def _keep_from_browser(self, event: Js) -> None:
        """No context menu, selection, page zoom or loss of focus on a board, or in the middle of a gesture."""
        on_field = self._viewport.element.contains(event.target) or closest(event.target, "[role=grid]") is not None
        # Windows opens the menu on release, by when a winning flag may have put the result under the pointer.
        late_menu = event.type == "contextmenu" and self._echo.is_echo(self._point, now(), finger=False)
        if (on_field or late_menu or self._mouse.active) and event.cancelable:
            event.preventDefault()

    def _act(self, intent: Intent | None) -> None:
        if intent:
            self._seat.hand.act(intent)
            self._guard_result()
        if self._mouse.aim != self._aim:
            self._aim = self._mouse.aim
            self._seat.show_pressed(self._aim)

    def _guard_result(self) -> None:
        """The result's buttons may appear just where the last move was made."""
        if self._seat is self._game_seat and self._seat.table.game.over:
            self._echo.expect(self._point, now())

    def _after_button(self, button: Js, event: Js) -> None:
        if not event.detail or self._app.screens.current is not Screen.GAME:
            return
        if not button.getClientRects().length:  # It has gone, and the board may be where it was.
            self._echo.expect((event.clientX, event.clientY), now())
        # Or the next Space would press this button again, rather than plant a flag.
        if closest(button, "#game") is not None and not self._app.table.game.over:
            self._game_seat.board.focus()

    def _cancel(self) -> None:
        self._mouse.cancel()
        self._act(None)
        self._fingers.cancel()

    def _cell(self, target: Js) -> int | None:
        cell = optional(target.getAttribute("data-cell")) if self._seat.board.element.contains(target) else None
        return None if cell is None else int(cell)
