"""The strip above the counters and the buttons below the board."""

from game.app.input.prompts import prompts
from game.app.view import readout
from game.browser.platform.dom import Js, by_id, document, element, root
from game.browser.play.game_board import GameBoard
from game.browser.shell import Shell
from game.engine.moves import Outcome, Status


class Toolbar:
    def __init__(self, shell: Shell, seat: GameBoard) -> None:
        self._app, self._session, self._seat = shell.app, shell.app.session, seat
        self._status: Status | None = None
        self._session.loaded.connect(self._draw_game)
        self._session.changed.connect(self._draw_game)
        self._session.moved.connect(self._on_move)
        for news in (self._app.controls_changed, self._session.loaded, self._session.changed, self._session.ended):
            news.connect(self._draw_controls)
        seat.viewport.changed.connect(lambda: self._offer(by_id("fit"), seat.viewport.camera.can_fit))
        self._draw_game()
        self._draw_controls()

    def _on_move(self, outcome: Outcome) -> None:
        if self._session.game.status is not self._status:
            self._draw_game()

    def _draw_game(self) -> None:
        game, notes = self._session.game, self._session.notes
        self._status = game.status
        by_id("field-title").textContent = title = readout.title(notes)
        self._seat.board.element.setAttribute("aria-label", f"{title}, {game.grid.tiling.name} grid")
        by_id("field-kind").textContent = readout.kind(notes)
        by_id("field-kind").toggleAttribute("data-fair", notes.fair)
        by_id("assisted").hidden = not notes.assisted
        by_id("extreme-tools").hidden = not game.rules.has_limits
        self._offer(by_id("start-timer"), game.status is Status.READY)
        for name in ("hint", "odds"):
            self._offer(by_id(name), not game.over)
        self._offer(by_id("modes"), not game.over or game.rules.has_limits)

    def _draw_controls(self) -> None:
        app = self._app
        pairs = prompts(app.device, app.settings, self._session.flag_mode, self._session.game.over)
        by_id("prompts").replaceChildren(*[element("span", element("kbd", key), f" {does}") for key, does in pairs])
        for holder in (root, by_id("prompts")):
            holder.setAttribute("data-device", app.device.value)
        for name, lit in (("dig-mode", not self._session.flag_mode), ("flag-mode", self._session.flag_mode)):
            by_id(name).setAttribute("aria-pressed", str(lit).lower())
        for button in document.querySelectorAll("[data-with=mute]"):
            button.setAttribute("aria-pressed", str(app.settings.muted).lower())

    def _offer(self, button: Js, offered: bool) -> None:
        """A button with nothing to do goes, but keeps its place, so that no other slides under a finger."""
        if not offered and button.contains(document.activeElement):
            self._seat.board.focus()
        button.toggleAttribute("data-idle", not offered)
