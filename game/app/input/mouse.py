"""A mouse gesture runs from the first button down to the last one up. Each press in it makes at most one move."""

from collections.abc import Callable

from game.app.controls.commands import Command, Intent

LEFT, RIGHT, MIDDLE = 1, 2, 4
_ALONE = {LEFT: Command.DIG, RIGHT: Command.FLAG}


def with_modifier(is_open: bool) -> Command:
    """What a dig becomes with Shift, Alt or Cmd. Other games flag or chord with them, and the cell tells which."""
    return Command.CHORD if is_open else Command.FLAG


class Mouse:
    """Fed with the buttons that are down and the cell under the pointer, None when it is off the board."""

    def __init__(self, slid_off: Callable[[Command], None] = lambda command: None) -> None:
        """`slid_off` is told of each press that is let go beside the board."""
        self._slid_off = slid_off
        self.left_chords = True
        self._began_on_open = False
        self._buttons = 0
        self._command: Command | None = None
        """What the latest press asks for, until that is done."""
        self._cell: int | None = None

    @property
    def active(self) -> bool:
        return bool(self._buttons)

    @property
    def aim(self) -> Intent | None:
        """What a release would do now."""
        if self._command is None or self._cell is None:
            return None
        return Intent(self._command, self._cell, may_chord=self.left_chords)

    def press(self, buttons: int, cell: int, flags: bool = False, is_open: bool = False) -> Intent | None:
        """The first button went down, on a cell. `flags` says that it is a right click by another name."""
        self.cancel()
        if flags:
            # A Mac follows Ctrl+click with a context menu and may never send the release.
            return Intent(Command.FLAG, cell)
        self._cell, self._began_on_open = cell, is_open
        self._hold(buttons)
        return None

    def update(self, buttons: int, cell: int | None) -> Intent | None:
        """The pointer moved, or a further button went down, or one came up."""
        if not self._buttons:
            return None
        intent = None
        if self._command is Command.FLAG and self._began_on_open and not buttons & ~self._buttons:
            cell = self._cell  # It has nothing to flag, and is no click of its own if a chord follows.
        if self._command is Command.FLAG and not self._began_on_open and cell not in (None, self._cell):
            # A fast hand moves on with the button still down, often to chord beside the flag: the "1.5 click".
            intent, self._command = self.aim, None
        self._cell = cell
        if self._buttons & ~buttons:
            if self._command and cell is None:
                self._slid_off(self._command)
            intent, self._command = intent or self.aim, None
        self._hold(buttons)
        return intent

    def modify(self) -> None:
        """Shift, Alt or Cmd is down, so the press in hand must not dig."""
        if self._command is Command.DIG:
            self._command = with_modifier(self._began_on_open)

    def cancel(self) -> None:
        self._buttons, self._command = 0, None

    def _hold(self, buttons: int) -> None:
        buttons &= LEFT | RIGHT | MIDDLE
        if buttons & ~self._buttons:
            self._command = _ALONE.get(buttons, Command.CHORD)
        self._buttons = buttons
