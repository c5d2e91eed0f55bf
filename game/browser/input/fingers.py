"""Fingers on a board: taps, holds with their ring and vibration, drags and pinches."""

from math import inf

from game.app.controls.commands import Intent
from game.app.input.mouse import with_modifier
from game.app.input.touch import Touch, TouchTarget, allowed_drift
from game.app.settings import SettingsStore
from game.browser.board.game_board import GameBoard
from game.browser.board.playable_board import PlayableBoard
from game.browser.platform.dom import Js, by_id, now, point_of, window
from game.browser.platform.timers import Timer, later

_VIBRATION_MS = 18


def has_modifier(event: Js) -> bool:
    return bool(event.shiftKey or event.altKey or event.metaKey or event.ctrlKey)


def is_alone(event: Js) -> bool:
    """A finger that lands while another rests anywhere on the screen is a second finger. A pen never is."""
    return bool(event.isPrimary or event.pointerType == "pen")


class Fingers:
    def __init__(self, settings: SettingsStore, game_board: GameBoard) -> None:
        self._settings, self._game_board = settings, game_board
        self._board: PlayableBoard = game_board
        self._touch = Touch()
        # After a frame, because a busy page may still have to deliver a release that came in time.
        self._hold_timer = Timer(lambda: later(self._hold))
        self._ring = by_id("hold-ring")
        self._shown: Intent | None = None
        self.forget_last_tap = self._touch.taps.forget
        game_board.session.loaded.connect(lambda view: self.forget_last_tap())
        game_board.session.changed.connect(self.forget_last_tap)

    @property
    def active(self) -> bool:
        return self._touch.active

    def down(self, event: Js, board: PlayableBoard, cell: int | None) -> None:
        if event.isPrimary and event.pointerType == "touch":
            self._touch.reset()
        if not self.active:
            self._board = board
        x, y = point_of(event)
        target = self._target(cell, event.timeStamp) if cell is not None and is_alone(event) else None
        self._touch.down(event.pointerId, (x, y), target)
        if target and target.hold_ms < inf:
            self._hold_timer.start(target.hold_ms + 1)
            self._ring.style.cssText = f"left:{x}px;top:{y}px;--hold:{target.hold_ms}ms"
        self._show_aim()

    def move(self, event: Js) -> None:
        point = point_of(event)
        slide = self._touch.move(event.pointerId, point, self._board.tiles.cell_at(point) if self._touch.aim else None)
        if slide and self._board is self._game_board:
            self._game_board.viewport.slide(*slide)
        self._show_aim()

    def up(self, event: Js) -> None:
        point = point_of(event)
        if intent := self._touch.up(event.pointerId, point, self._board.tiles.cell_at(point), event.timeStamp):
            if has_modifier(event):
                intent = Intent(with_modifier(self._board.session.view.is_open(intent.cell)), intent.cell)
            self._board.move_maker.act(intent, event.timeStamp)
        self._lifted()

    def lose(self, event: Js) -> None:
        self._touch.lose(event.pointerId)
        self._lifted()

    def drop(self) -> None:
        """Forget the fingers that are down, as if they had never landed."""
        self._touch.reset()
        self._lifted()

    def cancel(self) -> None:
        self._touch.cancel()
        self._show_aim()

    def _target(self, cell: int, landed_at: float) -> TouchTarget:
        move_maker, camera = self._board.move_maker, self._game_board.viewport.camera
        drift = allowed_drift(camera.cell, pans=self._board is self._game_board and camera.pans)
        return TouchTarget(cell, landed_at, move_maker.hold_ms(cell), move_maker.hold_is_final(cell), drift)

    def _lifted(self) -> None:
        self._show_aim()
        if not self.active:
            self._ring.removeAttribute("data-hold")
            self._game_board.viewport.end_zoom()

    def _hold(self) -> None:
        move_maker, session = self._board.move_maker, self._board.session
        intent, moves = self._touch.tick(now()), session.view.moves
        if intent:
            move_maker.act(intent)
        self._show_aim()
        aim = self._touch.aim
        if session.view.moves != moves:
            self._cue("done")
        elif aim and aim.held and not session.view.is_open(aim.cell) and move_maker.pressed(aim):
            self._cue("ready")

    def _cue(self, stage: str) -> None:
        self._ring.setAttribute("data-hold", stage)
        navigator = window.navigator
        # Before the page's first tap has ended, asking to vibrate is refused with an error in the console.
        allowed = not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
        if self._settings.current.vibration and allowed and hasattr(navigator, "vibrate"):
            navigator.vibrate(_VIBRATION_MS)

    def _show_aim(self) -> None:
        aim, session = self._touch.aim, self._board.session
        if aim != self._shown:
            self._shown = aim
            self._board.show_pressed(aim)
            may_hold = self._settings.current.hold_to_flag and session.takes_moves
            waiting = may_hold and aim is not None and not aim.held and not session.view.is_open(aim.cell)
            self._ring.setAttribute("data-hold", "waiting" if waiting else "")
