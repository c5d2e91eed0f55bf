"""The keyboard."""

from game.app.input.commands import DIRECTIONS, Command, Device
from game.app.input.keys import Keystroke
from game.app.screens.navigation import Screen
from game.browser.input.focus import step_focus
from game.browser.platform.dom import Js, closest, document, find, listen
from game.browser.play.game_board import GameBoard
from game.browser.shell import Shell

_PRESSES_A_BUTTON = ("Enter", "NumpadEnter", "Space")


class Keyboard:
    def __init__(self, shell: Shell, game_seat: GameBoard) -> None:
        self._shell, self._app, self._game_seat = shell, shell.app, game_seat
        self._used: set[str] = set()
        listen(document, "keydown", self._on_down)
        listen(document, "keyup", self._on_up)

    def _on_down(self, event: Js) -> None:
        if not hasattr(event, "code") or event.isComposing:  # Autofill sends key events with no key.
            return
        stroke = Keystroke(event.code, event.key, event.shiftKey, event.ctrlKey or event.altKey or event.metaKey)
        if self._take(stroke, event.repeat, event.target):
            event.preventDefault()
            self._used.add(stroke.code)

    def _on_up(self, event: Js) -> None:
        # Space presses a button on release, and the focus may have moved to one since it went down.
        if getattr(event, "code", None) in self._used:
            self._used.remove(event.code)
            event.preventDefault()

    def _take(self, stroke: Keystroke, repeat: bool, target: Js) -> bool:
        """Whether the game used the keystroke. If not, it is the browser's."""
        app = self._app
        if app.rebinding.slot:
            return repeat or app.rebinding.take_key(stroke)
        if stroke.is_modifier or stroke.shortcut:
            return False
        app.use(Device.KEYBOARD)
        if stroke.is_browsers or find(document, "dialog[open]") is not None:
            return False
        in_game = app.screens.current is Screen.GAME
        if stroke.code == "Escape" and not in_game:
            return repeat or app.obey(Command.BACK)
        if in_game and closest(target, "button, summary, [role=grid]") is None:
            self._game_seat.board.focus()
        command, seat = app.settings.keys.command_for(stroke.names), self._shell.focused_seat()
        if seat is None:
            return self._take_on_control(stroke, command, repeat, target)
        return command is not None and (seat.obey(command, repeat) or repeat or app.obey(command))

    def _take_on_control(self, stroke: Keystroke, command: Command | None, repeat: bool, target: Js) -> bool:
        if stroke.code in _PRESSES_A_BUTTON:
            return repeat  # Held down, it must not press one screen's button after another.
        if command in (Command.UP, Command.DOWN) and command and closest(target, "[type=range]") is not None:
            return self._step(command, target)  # Or walking down a screen would turn its first slider down.
        if command is None or closest(target, "textarea, input:not([type=radio], [type=checkbox])") is not None:
            return False
        if command in DIRECTIONS:
            return self._step(command, target)
        in_game = self._app.screens.current is Screen.GAME
        return repeat or (in_game and self._game_seat.obey_view(command)) or self._app.obey(command)

    def _step(self, direction: Command, target: Js) -> bool:
        if self._app.screens.current is Screen.GAME and self._app.session.takes_moves:
            self._game_seat.board.focus()
        elif closest(target, "[type=radio]") is not None and direction in (Command.LEFT, Command.RIGHT):
            return False  # The browser moves along the group, and picks as it goes.
        else:
            step_focus(direction)
        return True
