"""What every page is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.app.app import App
from game.browser.audio.cue_player import CuePlayer
from game.browser.board.playable_board import PlayableBoard
from game.browser.platform.dom import Js, by_id, closest, document
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.notices import Notices


@dataclass
class Shell:
    app: App
    buttons: Buttons
    notices: Notices
    sounds: CuePlayer
    seats: dict[str, PlayableBoard] = field(default_factory=dict)
    """By the id of the board. Pointers, keys and pads play whichever seats are entered here."""

    def seat_at(self, target: Js) -> PlayableBoard | None:
        board = closest(target, "[role=grid]")
        return None if board is None else self.seats.get(board.id)

    def focused_seat(self) -> PlayableBoard | None:
        return self.seat_at(document.activeElement)

    def close_dialogs(self) -> None:
        for dialog in document.querySelectorAll("dialog[open]:not(#crash)"):
            dialog.close()

    def confirm(self, question: str, verb: str, proceed: Callable[[], object]) -> None:
        """Ask before doing something that cannot be undone."""
        dialog = by_id("confirm")

        def confirmed() -> None:
            dialog.close()
            proceed()

        by_id("confirm-question").textContent = question
        by_id("confirm-yes").textContent = verb
        self.buttons.on("confirm", confirmed)
        self.buttons.on("decline", dialog.close)
        dialog.showModal()
