"""The page, as the command router sees it."""

from collections.abc import Callable

from game.app.controls.commands import Command
from game.app.input.page_protocols import EditorControls, Focus
from game.browser.board.playable_board import PlayableBoard, PlayableBoards
from game.browser.input import focus as focusing
from game.browser.platform.dom import by_id, closest, document, find, focus, is_displayed
from game.engine.message import Message

_KINDS = {
    "[role=grid]": Focus.BOARD,
    "[type=radio]": Focus.RADIO,
    "[type=range]": Focus.SLIDER,
    "button, summary, [type=checkbox]": Focus.BUTTON,
    "input, textarea": Focus.TYPING,
}


class DomControls:
    """`PageControls` says what each method does."""

    step_focus = staticmethod(focusing.step_focus)
    press_focused = staticmethod(focusing.press_focused)
    adjust = staticmethod(focusing.adjust)
    choose_neighbour = staticmethod(focusing.choose_neighbour)

    def __init__(
        self,
        boards: PlayableBoards,
        editors: list[EditorControls],
        speak: Callable[[Message], None],
        run: Callable[[Command], bool],
    ) -> None:
        self._boards, self._editors, self._speak, self._run = boards, editors, speak, run

    def focus(self) -> Focus:
        focused = document.activeElement
        return next((kind for part, kind in _KINDS.items() if closest(focused, part) is not None), Focus.NOTHING)

    def focused_board(self) -> PlayableBoard | None:
        return self._boards.holding(document.activeElement)

    def focused_editor(self) -> EditorControls | None:
        return next((board for board in self._editors if board.has_focus), None)

    def has_dialog(self) -> bool:
        return find(document, "dialog[open]") is not None

    def close_dialog(self) -> None:
        document.querySelector("dialog[open]").close()

    def focus_result(self) -> None:
        """On a phone on its side, the open details take the place of the main button."""
        main = by_id("result").querySelector(".primary:not([hidden])")
        focus(main if is_displayed(main) else by_id("result-details").firstElementChild)

    def run_on_screen(self, command: Command) -> bool:
        return self._run(command)

    def speak(self, message: Message) -> None:
        self._speak(message)
