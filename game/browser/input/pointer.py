"""Finds the board and the cell that a pointer is on, and hands its events to the mouse or the fingers."""

from functools import partial

from game.app.controls.commands import Device, Intent
from game.app.input.clicks import PointerClicks
from game.app.input.device import ActiveDevice
from game.app.input.mouse import Mouse
from game.app.input.resting_hand import RestingHand
from game.app.navigation import ScreenStack
from game.app.settings import SettingsStore
from game.browser.board.game_board import GameBoard
from game.browser.board.playable_board import PlayableBoard, PlayableBoards
from game.browser.input.assistive import accept_assistive_clicks, is_simulated
from game.browser.input.fingers import Fingers, has_modifier, is_alone
from game.browser.platform.dom import Js, closest, document, element_under, listen, point_of, window
from game.engine.tilings.tiling import Point

_FIELDS = "#viewport, [role=grid]"


class Pointer:
    def __init__(
        self,
        boards: PlayableBoards,
        game_board: GameBoard,
        screens: ScreenStack,
        settings: SettingsStore,
        device: ActiveDevice,
    ) -> None:
        self._boards, self._device, self._settings = boards, device, settings
        self._game_board, self._viewport = game_board, game_board.viewport
        self._board: PlayableBoard = game_board
        """The board that the gesture began on."""
        self._mouse = Mouse(lambda command: self._board.move_maker.slide_off(command))
        self._fingers = Fingers(settings, game_board)
        self._clicks, self._hand = PointerClicks(), RestingHand()
        self._aim: Intent | None = None
        self._simulated = False
        self._mouse_at: Point | None = None

        listen(document, "pointerdown", self._on_down)
        listen(document, "pointermove", self._on_move)
        listen(document, "pointerup", self._on_up)
        listen(document, "pointercancel", self._on_cancel)
        listen(window, "blur", self._on_blur)
        for kind in ("contextmenu", "mousedown", "dragstart", "gesturestart"):
            listen(document, kind, self._keep_from_browser)
        # Whatever touch-action says, iOS zooms on fast taps, and Chromium spends the tap after a flick on stopping it.
        listen(self._viewport.element, "touchmove", self._keep_from_browser, passive=False)
        listen(self._viewport.element, "touchend", self._on_touch_end, passive=False)
        listen(self._viewport.element, "wheel", self._on_wheel, passive=False)
        listen(self._viewport.element, "scroll", lambda event: self._hover_again(), passive=True)
        game_board.laid_out.connect(self._hover_again)
        accept_assistive_clicks(boards, self._clicks, self._hand)
        screens.changed.connect(lambda screen: self._cancel())
        game_board.session.loaded.connect(lambda view: self._cancel())

    def _on_down(self, event: Js) -> None:
        self._simulated = is_simulated(event, self._mouse_at)
        if self._simulated:
            self._clicks.press(on_board=False)
            return
        kind = event.pointerType
        if kind != "mouse" and self._land_resting_hand(event):
            return
        # A pen taps like a finger, but with its side button or its eraser it clicks.
        finger, point = kind != "mouse" and event.button <= 0, point_of(event)
        self._device.set(Device.TOUCH if finger else Device.MOUSE)
        self._cancel()
        field = closest(under := element_under(event), _FIELDS)
        self._clicks.press(on_board=field is not None or closest(event.target, _FIELDS) is not None)
        if field is None or closest(field, "[data-editable]") is not None:
            self._fingers.forget_last_tap()
            return
        board = self._boards.holding(field)
        self._board, cell = board or self._game_board, board.tiles.cell_under(point, under) if board else None
        if cell is not None and is_alone(event):
            self._board.session.point_at(cell)
            if not self._board.tiles.has_focus:
                self._board.focus()
        if cell in self._board.session.view.holes:
            cell = None  # A press that begins on a line's clue must not dig where it ends.
        if finger:
            self._fingers.down(event, self._board, cell)
        elif cell is not None:
            flags, is_open = event.ctrlKey or kind == "pen", self._board.session.view.is_open(cell)
            self._mouse.left_chords = self._settings.current.left_chord
            intent = self._mouse.press(event.buttons, cell, flags, is_open)
            if has_modifier(event):
                self._mouse.modify()
            self._act(intent)

    def _on_move(self, event: Js) -> None:
        if event.pointerType != "mouse":
            if event.pointerType == "pen" and not event.buttons and self._hand.pen_hovers(event.timeStamp):
                self._drop_touches(event)
            if self._fingers.active and not self._hand.owns(event.pointerId):
                self._fingers.move(event)
            return
        if self._mouse.active:
            # A move with no button down, and none that changed, means that the release was never delivered.
            if event.buttons == 0 and event.button == -1:
                self._mouse.cancel()
            self._act(self._mouse.update(event.buttons, self._cell_under_mouse(event)), event.timeStamp)
        self._hover(event)

    def _hover_again(self) -> None:
        """The field may have scrolled or grown under a mouse that lies still."""
        self._game_board.hover.look_again(self._game_board.tiles.cell_at)

    def _hover(self, event: Js) -> None:
        self._mouse_at = point = point_of(event)
        under = self._boards.holding(target := event.target)
        for board in self._boards:
            board.hover.move(point, partial(board.tiles.cell_under, target=target) if board is under else _no_cell)
        if self._game_board.session.trace.wants_place:
            self._note_place(point)

    def _note_place(self, point: Point) -> None:
        if place := self._game_board.tiles.place_at(point):
            self._game_board.session.trace.note_place(place)

    def _on_up(self, event: Js) -> None:
        is_mouse, made_at = event.pointerType == "mouse", event.timeStamp
        if not is_mouse and self._lift_resting_hand(event):
            return
        self._clicks.release(made_at, will_click=event.button == 0)
        if is_mouse:
            cell = self._cell_under_mouse(event)
            # Due or not, so that a replay shows the mouse on the cell that it clicks.
            self._note_place(point_of(event))
            if has_modifier(event):
                self._mouse.modify()
            self._act(self._mouse.update(event.buttons, cell), made_at)
        else:
            self._fingers.up(event)

    def _on_touch_end(self, event: Js) -> None:
        if event.cancelable and not self._simulated:
            event.preventDefault()
            self._clicks.claim_click(event.timeStamp)  # There will be none now.

    def _on_cancel(self, event: Js) -> None:
        if not self._lift_resting_hand(event):
            self._fingers.lose(event)
            self._on_blur(event)

    def _drop_touches(self, event: Js) -> None:
        """They have turned out to be a resting hand."""
        self._fingers.drop()
        self._clicks.release(event.timeStamp, will_click=False)

    def _land_resting_hand(self, event: Js) -> bool:
        """A pointer has come. False if it is not the hand's."""
        if event.pointerType == "touch":
            self._hand.touch_lands(event.pointerId, event.timeStamp, event.isPrimary)
        elif event.pointerType == "pen" and self._hand.pen_lands():
            self._drop_touches(event)
        return self._hand.owns(event.pointerId)

    def _lift_resting_hand(self, event: Js) -> bool:
        """A pointer has gone. False if it was not the hand's."""
        resting = self._hand.owns(event.pointerId)
        self._hand.touch_lifts(event.pointerId, event.timeStamp)
        if event.pointerType == "pen":
            self._hand.pen_lifts()
        return resting

    def _on_blur(self, event: Js) -> None:
        self._clicks.release(event.timeStamp, will_click=True)
        self._cancel()

    def _on_wheel(self, event: Js) -> None:
        view = self._viewport.element
        if event.ctrlKey:
            self._cancel()
            self._viewport.zoom_by_wheel(event)
        elif abs(event.deltaX) > abs(event.deltaY) and view.scrollWidth <= view.clientWidth:
            event.preventDefault()  # With nothing to scroll, Safari ignores overscroll-behavior and goes Back.

    def _keep_from_browser(self, event: Js) -> None:
        """No context menu, selection, page zoom or loss of focus on a board, or in the middle of a gesture."""
        if (self._mouse.active or closest(event.target, _FIELDS) is not None) and event.cancelable:
            event.preventDefault()

    def _act(self, intent: Intent | None, pressed_at: float | None = None) -> None:
        if intent:
            self._board.move_maker.act(intent, pressed_at)
        if self._mouse.aim != self._aim:
            self._aim = self._mouse.aim
            self._board.show_pressed(self._aim)

    def _cancel(self) -> None:
        self._mouse.cancel()
        self._act(None)
        self._fingers.cancel()

    def _cell_under_mouse(self, event: Js) -> int | None:
        tiles, target = self._board.tiles, event.target
        cell = tiles.cell_under(point_of(event), target) if tiles.element.contains(target) else None
        return None if cell in tiles.view.holes else cell


def _no_cell(point: Point) -> None:
    return None
