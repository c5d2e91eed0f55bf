"""The strip above the counters and the buttons below the board."""

from game.app.controls.commands import Command, Device
from game.app.input.device import ActiveDevice
from game.app.lifecycle.again import Again, what_new_field_gives
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.view.counters import keeps_tools_folded
from game.app.view.titles import field_grade, field_kind, game_title, handicap, time_to_beat
from game.browser.board.game_board import GameBoard
from game.browser.platform.dom import (
    Js,
    by_id,
    document,
    root,
    set_attribute_text,
    set_label,
    set_pressed,
    set_text,
    show_text,
)
from game.browser.widgets.control_prompts import follow_controls
from game.engine.message import Message
from game.engine.moves import Outcome, Status

_PAD_SHORTCUTS = {
    "hint": Command.HINT,
    "press-on": Command.HINT,
    "odds": Command.ODDS,
    "pencil": Command.NOTE,
    "pause-button": Command.PAUSE,
}
"""A pad cannot leave the board during play, so these buttons show what stands in for them."""


class Toolbar:
    def __init__(
        self, board: GameBoard, settings: SettingsStore, device: ActiveDevice, record_book: RecordBook
    ) -> None:
        self._board, self._session, self._settings, self._device = board, board.session, settings, device
        self._record_book, self._unfolded = record_book, False
        self._status: Status | None = None
        self._session.loaded.connect(lambda view: self._fold())
        self._session.loaded.connect(lambda view: self._draw())
        self._session.changed.connect(self._draw)
        self._session.moved.connect(self._on_move)
        self._session.pencil.changed.connect(self._draw_pencil)
        settings.changed.connect(lambda current: self._draw_device())
        device.changed.connect(lambda current: self._draw_device())
        board.laid_out.connect(lambda: self._offer(by_id("fit"), board.viewport.camera.can_fit))
        follow_controls(by_id("prompts"), (by_id("dig-mode"), by_id("flag-mode")), self._session, device, settings)
        self._draw()
        self._fold()
        self._draw_device()

    def unfold(self) -> None:
        """Show Odds and Notes for the rest of the visit."""
        self._unfolded = True
        self._fold()
        self._board.focus()

    def _fold(self) -> None:
        has_played = bool(self._record_book.summary.categories)
        folded = not self._unfolded and keeps_tools_folded(self._session.view.setup, has_played)
        by_id("game").toggleAttribute("data-folded", folded)

    def _on_move(self, outcome: Outcome) -> None:
        if self._session.view.status is not self._status:
            self._draw()

    def _draw(self) -> None:
        view, info = self._session.view, self._session.info
        self._status, title = view.status, game_title(view.setup, info, view.about)
        by_id("game").setAttribute("data-rules", view.rules.name)
        set_text(by_id("field-title"), title)
        by_id("field-title").toggleAttribute("data-authored", bool(view.about.title or view.about.author))
        set_label(self._board.tiles.element, Message("board-label", title=title, grid=view.grid.tiling.name))
        show_text(by_id("field-grade"), field_grade(view.setup, self._session.grade))
        # A field that was made to a grade needs no guess, and a phone has no room to say both.
        show_text(by_id("field-kind"), None if view.setup.logic else field_kind(view.setup, info, view.laid))
        by_id("field-kind").toggleAttribute("data-fair", info.fair)
        show_text(by_id("assisted"), handicap(info))
        show_text(by_id("time-to-beat"), time_to_beat(info))
        same = what_new_field_gives(view.setup, info.source) is Again.SAME_FIELD
        set_label(by_id("face"), Message("face-label", same_mines=same))
        by_id("extreme-tools").hidden = not view.rules.has_limits
        self._offer(by_id("start-timer"), view.status is Status.READY)
        for name in ("hint", "odds", "pencil", "more-tools"):
            self._offer(by_id(name), not view.over)
        self._offer(by_id("modes"), not view.over or view.rules.has_limits)
        self._draw_pencil()

    def _draw_pencil(self) -> None:
        pencil = self._session.pencil
        by_id("game").toggleAttribute("data-pencil", pencil.in_hand is not None)
        set_pressed(by_id("pencil"), pencil.in_hand is not None)
        for button in by_id("notes").children:
            set_pressed(button, button.getAttribute("data-with") == pencil.in_hand)
        self._offer(by_id("clear-notes"), bool(pencil.notes) and not self._session.view.over)

    def _draw_device(self) -> None:
        device, make, settings = self._device.current, self._device.pad_make, self._settings.current
        for holder in (root, by_id("prompts")):
            holder.setAttribute("data-device", device.value)
        if device is Device.GAMEPAD:
            for name, command in _PAD_SHORTCUTS.items():
                set_attribute_text(by_id(name), "data-pad", settings.pad.labelled_for(make).labels(command)[0])
        for button in document.querySelectorAll("[data-with=mute]"):
            set_pressed(button, settings.muted)

    def _offer(self, button: Js, offered: bool) -> None:
        """A button with nothing to do goes, but keeps its place, so that no other slides under a finger."""
        if not offered and button.contains(document.activeElement):
            self._board.focus()
        button.toggleAttribute("data-idle", not offered)
