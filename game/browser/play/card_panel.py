"""The place beside the board, or over its lower edge, where the result, the coach and the laying of a field show."""

from game.app.play.field_generation import describe_failure
from game.app.view.camera import Camera
from game.browser.board.game_board import GameBoard
from game.browser.platform.dom import (
    Js,
    by_id,
    document,
    find,
    focus,
    is_displayed,
    js_object,
    listen,
    now,
    root,
    set_text,
    window,
)
from game.browser.platform.timers import Timer, later, on_resize

_SIDE_REMS = 18
_GUARD_MS = 500
"""A fast player makes a few more presses before seeing that the game is over."""
_LAYING_GRACE_MS = 200
"""Most fields are laid sooner than this, and a card that flashed by would only distract."""


class CardPanel:
    def __init__(self, board: GameBoard) -> None:
        self._board, self._generation = board, board.session.generation
        self._screen, self._stage, self._panel = by_id("game"), by_id("stage"), by_id("panel")
        self._grace = Timer(self._show_laying)
        self._waiting = False
        self._guard = Timer(lambda: self._panel.removeAttribute("data-guarded"))
        self._guarded: list[Js] = []
        self._guarded_until = 0.0
        listen(self._screen, "click", self._drop_if_early, capture=True)
        board.viewport.opening.connect(self._clear)
        board.viewport.changed.connect(self._choose_place)
        self._generation.changed.connect(self._on_generation)
        on_resize(self._panel, self._measure)
        on_resize(self._stage, self._measure)
        for card in self._panel.children:  # After the frame, since an observer must not resize what it observes.
            on_resize(card, lambda: later(lambda: self._make_room(afresh=False)))
        listen(window, "resize", lambda event: self._make_room(afresh=True))
        listen(self._stage, "pointerleave", self._on_leave)
        listen(by_id("result-details"), "toggle", self._on_details)

    def show(self, name: str, shown: bool) -> None:
        """Show or hide a card. The board keeps its size, and does not move when a card goes."""
        card, focused = by_id(name), document.activeElement
        if card.hidden and not shown:
            return
        card.hidden = not shown
        self._make_room(afresh=not shown)
        # The card has gone, or on a small screen has taken the place of a button or of the result.
        if self._screen.contains(focused) and not is_displayed(focused):
            self._board.focus()
        self._measure()  # At once, so that the view can move clear of the card.

    def show_result(self) -> None:
        if not self._stage.hasAttribute("data-roomy"):
            by_id("result-details").open = False  # Left open, it would squeeze every later board.
        by_id("review").after(by_id("coach"))  # The review is a part of the one card.
        self.show("result", True)
        self._panel.setAttribute("data-guarded", "")
        parts = map(by_id, ("result", "extreme-tools"))
        self._guarded = [part for part in parts if window.getComputedStyle(part).pointerEvents == "none"]
        self._guarded_until = now() + _GUARD_MS
        self._guard.start(_GUARD_MS)  # Last, or the buttons would look ready while their presses are still dropped.

    def _drop_if_early(self, click: Js) -> None:
        """A busy page can deliver a press after the guard has lifted, though it was made before."""
        early = click.detail and click.timeStamp < self._guarded_until
        if early and any(part.contains(click.target) for part in self._guarded):
            click.preventDefault()
            click.stopPropagation()

    def _clear(self) -> None:
        """A new game has all the room."""
        by_id("result").hidden = True
        by_id("result").after(by_id("coach"))
        self._make_room(afresh=True)
        self._board.viewport.camera.cover(0)
        self._board.viewport.camera.settle()

    def _make_room(self, afresh: bool) -> None:
        """If the cards are cut off, other parts give way. They stay away from page to page, so that no button jumps."""
        panel, screen = self._panel, self._screen
        if afresh:
            screen.removeAttribute("data-crowded")
        if find(panel, ".card:not([hidden])") is None or find(panel, "#result:not([hidden]) [open]") is not None:
            return  # The result's details are meant to be scrolled.
        for degree in ("somewhat", "very"):
            if screen.getAttribute("data-crowded") != "very" and panel.scrollHeight > panel.clientHeight + 1:
                screen.setAttribute("data-crowded", degree)

    def _measure(self) -> None:
        viewport = self._board.viewport
        if viewport.element.clientHeight:
            viewport.measure()
            view, cards = viewport.element.getBoundingClientRect(), self._panel.getBoundingClientRect()
            over = cards.height and cards.left < view.right and not self._stage.hasAttribute("data-roomy")
            viewport.cover(view.bottom - cards.top if over else 0)

    def _on_details(self, event: Js) -> None:
        if event.target.open:
            event.target.scrollIntoView(js_object(block="nearest"))

    def _on_leave(self, event: Js) -> None:
        """A mouse cannot drag the board down again, and now it is aiming at no cell."""
        if event.pointerType == "mouse" and not (event.buttons or self._board.session.view.over):
            self._board.viewport.settle()

    def _choose_place(self) -> None:
        """Beside the board, if there is room without moving it."""
        camera, stage = self._board.viewport.camera, self._stage
        width, height = stage.clientWidth, stage.clientHeight
        # The board as it would be with no figures below it, or the choice would feed back into itself.
        unhindered = Camera(
            camera.grid, (width, height), finger=False, usual_cell=camera.usual_cell, framing=camera.framing
        )
        board_width = max(camera.cell, unhindered.close_cell) * camera.extent[0]
        rem = float(window.getComputedStyle(root).fontSize.removesuffix("px"))
        for part in (self._panel, by_id("live-figures")):  # On the stage, it would restyle every tile.
            part.style.setProperty("--board-width", f"{board_width}px")
        stage.toggleAttribute("data-roomy", (width - board_width) / 2 >= _SIDE_REMS * rem)

    def _on_generation(self) -> None:
        generation = self._generation
        if generation.busy:
            by_id("laying-progress").value = generation.progress
            if not self._waiting:
                self._grace.start(_LAYING_GRACE_MS)
        else:
            self.show("laying", False)
        self._waiting = generation.busy
        if generation.failed:
            cause, offer = describe_failure(generation.failed)
            set_text(by_id("unfair-text"), cause)
            set_text(by_id("accept-easier"), offer)
        self.show("unfair", generation.failed is not None)
        if generation.failed:
            focus(by_id("accept-easier"))

    def _show_laying(self) -> None:
        self.show("laying", self._generation.busy)
