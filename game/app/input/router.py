"""Decides what each key, pad button and command does, from the screen and from what has the focus."""

from collections.abc import Callable

from game.app.coach.coach import Coach
from game.app.controls.bindings import DEFAULT_PAD, ESCAPE
from game.app.controls.commands import DIRECTIONS, ZOOMS, Command, Device, Intent
from game.app.controls.keys import Keystroke
from game.app.double_press import DoublePressGuard
from game.app.input.device import ActiveDevice
from game.app.input.pad import STICK, PadPress
from game.app.input.page_protocols import BoardControls, EditorControls, Focus, PageControls, ZoomControls
from game.app.input.rebinding import Rebinding
from game.app.lifecycle.launcher import GameLauncher
from game.app.navigation import Screen, ScreenStack
from game.app.settings import SettingsStore
from game.app.view.speech import describe_neighbours

_PRESSES_A_BUTTON = ("Enter", "NumpadEnter", "Space")
_STEERING = (*DIRECTIONS, Command.ROW_START, Command.ROW_END)
# Menus keep these pad buttons whatever is rebound, so that no binding can lock a player out.
MENU_SELECT, MENU_BACK = "0", "1"
LARGE_STEPS = {"4": -10, "5": 10}


class CommandRouter:
    """A command goes to the focused board or control first, then to the screen."""

    def __init__(
        self,
        *,
        page: PageControls,
        game_board: ZoomControls,
        screens: ScreenStack,
        launcher: GameLauncher,
        coach: Coach,
        settings: SettingsStore,
        rebinding: Rebinding,
        device: ActiveDevice,
        now: Callable[[], float],
    ) -> None:
        self._page, self._game_board, self._session = page, game_board, game_board.move_maker.session
        self._screens, self._launcher, self._coach = screens, launcher, coach
        self._settings, self._rebinding, self._device, self._now = settings, rebinding, device, now
        self._guard = DoublePressGuard[bool]()
        """A key or a pad acts wherever the cursor is, so any two of their presses are alike."""
        self._pressed_at = 0.0
        """When the press in hand was made."""
        self._session.ended.connect(lambda finished: self._guard.note(True, self._pressed_at, now()))
        self._session.loaded.connect(lambda view: self._guard.forget())
        self._session.cursor_moved.connect(lambda cell: self._guard.forget())

    def key(self, stroke: Keystroke, repeat: bool = False, made_at: float | None = None) -> bool:
        """A key went down, or repeats, at some time or else just now. False leaves it to the browser."""
        self._pressed_at = self._now() if made_at is None else made_at
        if self._rebinding.slot:
            return repeat or self._rebinding.take_key(stroke)
        if stroke.is_modifier or stroke.shortcut:
            return False
        self._device.set(Device.KEYBOARD)
        if stroke.is_browsers or self._page.has_dialog():
            return False
        if stroke.code == ESCAPE and not self._in_game:
            return repeat or self.run(Command.BACK)
        if self._in_game and self._page.focus() is Focus.NOTHING:
            self._game_board.focus()
        command = Command.PAUSE if stroke.code == ESCAPE else self._settings.current.keys.command_for(stroke.names)
        if board := self._page.focused_board():
            return command is not None and (self._on_board(board, command, repeat) or self._run_held(command, repeat))
        if editor := self._page.focused_editor():
            return command is not None and self._on_editor(editor, command, repeat, drags=stroke.shift)
        # Held down, a key must not press one screen's button after another.
        return repeat if stroke.code in _PRESSES_A_BUTTON else self._key_on_control(command, repeat)

    def pad(self, press: PadPress, made_at: float | None = None) -> None:
        """A pad's button went down, or repeats, at some time or else just now."""
        self._pressed_at = self._now() if made_at is None else made_at
        session, in_dialog = self._session, self._page.has_dialog()
        self._device.set(Device.GAMEPAD)
        session.set_flag_mode(False)  # A pad has no control for it, and could not dig again.
        if self._rebinding.slot:
            if not press.repeat:
                self._rebinding.take_button(press.control)
            return
        if self._in_game and session.takes_moves and not (in_dialog or session.generation.failed):
            self._game_board.focus()
        command = STICK.get(press.control) or self._settings.current.pad.command_for([press.control])
        if board := self._page.focused_board():
            self._pad_on_board(board, command, press.repeat)
        elif editor := self._page.focused_editor():
            if command:
                self._on_editor(editor, command, press.repeat, leaves=True)
        elif in_dialog and press.control == MENU_BACK:
            self._page.close_dialog()
        elif not self._pad_on_control(press, command) and command and not (in_dialog or press.repeat):
            self.run(command)

    def run(self, command: Command) -> bool:
        """Carry out a command that is not aimed at a cell. False if it means nothing on this screen."""
        paused = self._screens.current is Screen.PAUSE
        if command is Command.MUTE:
            self._settings.change(muted=not self._settings.current.muted)
        elif command is Command.NEW_FIELD and (self._in_game or paused):
            self._launcher.new_field()
        elif self._in_game:
            return self._run_in_game(command)
        elif not self._page.run_on_screen(command):
            return (command is Command.BACK or (command is Command.PAUSE and paused)) and self._screens.back()
        return True

    def button_pressed(self, by_pointer: bool) -> None:
        """A key or a pad may have led to a game, where a second press would dig. After Take Back that is the mine."""
        session, view = self._session, self._session.view
        may_be_a_mine = session.clock.running or (view.laid and session.cursor.cell != view.start)
        if not by_pointer and may_be_a_mine and self._page.focused_board() is self._game_board:
            self._guard.note(True, self._pressed_at, self._now())
        else:
            self._guard.forget()

    @property
    def _in_game(self) -> bool:
        return self._screens.current is Screen.GAME

    def _run_held(self, command: Command, repeat: bool) -> bool:
        """Of these only zooming repeats."""
        return (repeat and command not in ZOOMS) or self.run(command)

    def _run_in_game(self, command: Command) -> bool:  # noqa: C901  (One plain case for each command.)
        session = self._session
        match command:
            case Command.BACK if session.generation.busy or session.generation.failed:
                session.generation.cancel()
            case Command.PREVIOUS_STEP | Command.BACK if self._coach.pages.index:
                self._coach.pages.go_back()
            case Command.BACK if self._coach.advice:
                self._coach.dismiss()
            case Command.PAUSE | Command.BACK:
                self._screens.open(Screen.PAUSE)
            case Command.HINT:
                self._coach.go_on()
            case Command.ODDS:
                self._coach.toggle_odds()
            case Command.FLAG_MODE:
                session.set_flag_mode(not session.flag_mode)
            case Command.CLEAR_NOTES:
                session.pencil.clear()
            case Command.FIT:
                self._game_board.fit()
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                self._game_board.zoom(ZOOMS[command])
                self._game_board.scroll_to(session.cursor.cell)
            case _:
                return False
        return True

    def _on_board(self, board: BoardControls, command: Command, repeat: bool) -> bool:
        """False if the command is not one for a board."""
        session = board.move_maker.session
        if command in _STEERING:
            self._steer(board, command)
        elif command is Command.NEIGHBOURS:
            self._page.speak(describe_neighbours(session.view, session.cursor.cell, board.turned))
        elif command not in (Command.DIG, Command.FLAG, Command.NOTE):
            return False
        elif not repeat:
            self._act_at_cursor(board, command)
        return True

    def _on_editor(
        self, editor: EditorControls, command: Command, repeat: bool, drags: bool = False, leaves: bool = False
    ) -> bool:
        """A pad has no Tab key, so it `leaves` the board by its edge."""
        if editor.run(command, repeat, drags):
            return True
        if command not in DIRECTIONS:
            return self._run_held(command, repeat)
        if leaves and not repeat:
            self._page.step_focus(command)
        return True

    def _steer(self, board: BoardControls, command: Command) -> bool:
        moved = board.move_maker.steer(command, board.turned)
        board.scroll_to(board.move_maker.session.cursor.cell)
        return moved

    def _act_at_cursor(self, board: BoardControls, command: Command) -> None:
        cell, is_game = board.move_maker.session.cursor.cell, board is self._game_board
        if is_game and self._guard.just_before(self._pressed_at):
            return
        if is_game and self._session.view.over:
            self._page.focus_result()
        elif not board.shows(cell):
            board.scroll_to(cell)  # No move is made unseen.
        elif command is Command.NOTE:
            board.move_maker.cycle_note()
        else:
            board.move_maker.act(Intent(command, cell), self._pressed_at)

    def _key_on_control(self, command: Command | None, repeat: bool) -> bool:
        focus, sideways = self._page.focus(), command in (Command.LEFT, Command.RIGHT)
        # Up and down leave a slider, or walking down a screen would turn its first slider down.
        if command is None or focus is Focus.TYPING or (focus is Focus.SLIDER and command not in DIRECTIONS):
            return False
        if command not in DIRECTIONS:
            return repeat or self.run(command)
        if self._in_game and self._session.takes_moves:
            self._game_board.focus()
        elif sideways and focus in (Focus.RADIO, Focus.SLIDER):
            return False  # The browser moves along it.
        else:
            self._page.step_focus(command)
        return True

    def _pad_on_board(self, board: BoardControls, command: Command | None, repeat: bool) -> None:
        session = board.move_maker.session
        if command and command in DIRECTIONS:
            # A pad has no Tab key, so it leaves a board by its edge, but never in the middle of the game.
            in_play = board is self._game_board and not self._session.view.over
            if not self._steer(board, command) and not in_play and not repeat:
                self._page.step_focus(command)
        elif command is Command.NOTE and session.view.is_open(session.cursor.cell):
            self._run_held(Command.CLEAR_NOTES, repeat)  # A pad has no button to spare for this.
        elif command and not self._on_board(board, command, repeat):
            self._run_held(command, repeat)

    def _pad_on_control(self, press: PadPress, command: Command | None) -> bool:
        """False if the button means nothing to a control."""
        if press.control in (MENU_SELECT, MENU_BACK):
            if not press.repeat:
                self._page.press_focused() if press.control == MENU_SELECT else self.run(Command.BACK)
            return True
        if press.control in LARGE_STEPS:
            return self._page.adjust(LARGE_STEPS[press.control])
        direction = command if command in DIRECTIONS else DEFAULT_PAD.command_for([press.control])
        if direction is None or direction not in DIRECTIONS:
            return False
        right, _ = DIRECTIONS[direction]
        if not (right and (self._page.adjust(right) or self._page.choose_neighbour(right))):
            self._page.step_focus(direction, wraps=not press.repeat)  # A held direction stops at the end.
        return True
