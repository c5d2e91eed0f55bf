"""The place beside or below the board where the result, the coach and the laying of a field are shown."""

from game.app.view.camera import Camera
from game.browser.platform.dom import by_id, document, focus, root, window
from game.browser.platform.timers import Timer, on_resize
from game.browser.play.game_board import GameBoard

_SIDE_REMS = 18
_GUARD_MS = 500
"""A fast player makes a few more presses before seeing that the game is over."""
_LAYING_GRACE_MS = 200
"""Most fields are laid sooner than this, and a card that flashed by would only distract."""


class CardPanel:
    def __init__(self, seat: GameBoard) -> None:
        self._seat, self._generation = seat, seat.session.generation
        self._screen, self._stage, self._panel = by_id("game"), by_id("stage"), by_id("panel")
        self._grace = Timer(self._show_laying)
        self._waiting = False
        self._guard = Timer(lambda: self._panel.removeAttribute("data-guarded"))
        seat.session.ended.connect(self._guard_buttons)
        seat.viewport.opening.connect(lambda: self._keep_room(0))
        seat.viewport.changed.connect(self._choose_place)
        self._generation.changed.connect(self._on_laying)
        on_resize(self._stage, self.give_back_room)

    @property
    def is_beside(self) -> bool:
        return bool(self._stage.hasAttribute("data-roomy"))

    def show(self, name: str, shown: bool) -> None:
        """Show or hide a card. Its room is kept, so that the board never moves after a move."""
        card = by_id(name)
        if card.hidden != shown:
            return
        if not shown:
            self._keep_room(self._panel.offsetHeight)
        focused, card.hidden = document.activeElement, not shown
        # The card has gone, or on a small screen has taken a button's place.
        if self._screen.contains(focused) and not focused.getClientRects().length:
            self._seat.board.focus()
        # At once, rather than when the browser next looks, so that nothing is aimed at a board about to move.
        self._seat.viewport.measure()

    def give_back_room(self) -> None:
        """For when the player is not aiming at the board."""
        self._keep_room(0)
        self._seat.viewport.measure()

    def _guard_buttons(self) -> None:
        self._panel.setAttribute("data-guarded", "")
        self._guard.start(_GUARD_MS)

    def _keep_room(self, height: int) -> None:
        self._panel.style.setProperty("--kept-height", f"{height}px")

    def _choose_place(self) -> None:
        """Beside the board, if there is room without moving it."""
        camera, stage = self._seat.viewport.camera, self._stage
        width, height = stage.clientWidth, stage.clientHeight
        # The board as it would be with no panel below it, or the choice would feed back into itself.
        unhindered = Camera(camera.grid, (width, height), finger=False, usual_cell=camera.usual_cell)
        board = max(camera.cell, unhindered.close_cell) * camera.extent[0]
        rem = float(window.getComputedStyle(root).fontSize.removesuffix("px"))
        self._panel.style.setProperty("--board-width", f"{board}px")
        stage.toggleAttribute("data-roomy", (width - board) / 2 >= _SIDE_REMS * rem)

    def _on_laying(self) -> None:
        generation = self._generation
        if generation.busy:
            by_id("laying-progress").value = generation.progress
            if not self._waiting:
                self._grace.start(_LAYING_GRACE_MS)
        else:
            self.show("laying", False)
        self._waiting = generation.busy
        self.show("unfair", generation.failed)
        if generation.failed:
            focus(by_id("settle-for-random"))

    def _show_laying(self) -> None:
        self.show("laying", self._generation.busy)
