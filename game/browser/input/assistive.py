"""Screen readers and voice control, which click a cell or ask for its context menu with no real pointer."""

from game.app.controls.commands import Command, Intent
from game.app.input.clicks import PointerClicks
from game.app.input.resting_hand import RestingHand
from game.browser.board.playable_board import PlayableBoards
from game.browser.platform.dom import Js, closest, document, element_at, listen, point_of, window
from game.engine.tilings.tiling import Point


def is_simulated(event: Js, mouse_at: Point | None = None) -> bool:
    """Whether a `pointerdown` is assistive technology's, in a place that cannot be trusted. A true click follows."""
    if event.width == event.height == event.pressure == 0:  # VoiceOver's.
        return True
    if event.buttons and point_of(event) == mouse_at:  # A real mouse has come to this point.
        return False
    if event.pointerType != "mouse" or closest(event.target, "[data-cell]") is None:
        return False
    # Chromium presses the middle of the cell, even one that is scrolled out of view.
    return not event.buttons or closest(element_at(point_of(event)), "[role=grid]") is None


def accept_assistive_clicks(boards: PlayableBoards, clicks: PointerClicks, hand: RestingHand) -> None:
    """A click digs, or flags in Flag Mode, and a context menu flags."""

    def act(event: Js, command: Command) -> None:
        board, tile = boards.holding(event.target), closest(event.target, "[data-cell]")
        if board and tile is not None and not hand.may_have_clicked(event.timeStamp):
            cell = board.session.view.grid.from_public_number(int(tile.getAttribute("data-cell")))
            board.move_maker.act(Intent(command, cell), event.timeStamp)

    def drop_if_claimed(event: Js) -> None:
        # Wherever it lands: Chromium may move a finger's click from the board's edge to a button beside it.
        by_key = not event.detail and boards.holding(event.target) is None
        if not by_key and clicks.claim_click(event.timeStamp):
            event.preventDefault()
            event.stopPropagation()

    def on_menu(event: Js) -> None:
        if clicks.claims_menu(event.timeStamp):
            event.preventDefault()  # Windows opens it on release, when a winning flag may have put the result there.
        else:
            act(event, Command.FLAG)

    listen(window, "click", drop_if_claimed, capture=True)
    listen(document, "contextmenu", on_menu)
    # Firefox gives a cell an action only if the listener is on its board.
    for grid in document.querySelectorAll("[role=grid]"):
        listen(grid, "click", lambda event: act(event, Command.DIG))
