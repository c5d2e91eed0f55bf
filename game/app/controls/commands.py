"""What a player can ask for, on whichever device."""

from enum import StrEnum
from typing import NamedTuple


class Device(StrEnum):
    MOUSE = "mouse"
    TOUCH = "touch"
    KEYBOARD = "keyboard"
    GAMEPAD = "gamepad"


class Command(StrEnum):
    """The values are stored with the player's bindings."""

    DIG = "dig"
    FLAG = "flag"
    CHORD = "chord"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ROW_START = "row-start"
    ROW_END = "row-end"
    PAUSE = "pause"
    BACK = "back"
    NEW_FIELD = "new-field"
    HINT = "hint"
    PREVIOUS_STEP = "previous-step"
    ODDS = "odds"
    FLAG_MODE = "flag-mode"
    NOTE = "note"
    CLEAR_NOTES = "clear-notes"
    NEIGHBOURS = "neighbours"
    MUTE = "mute"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    FIT = "fit"


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
"""Steps right and down, as seen on screen."""
ZOOMS = {Command.ZOOM_IN: 1.25, Command.ZOOM_OUT: 0.8}


class Intent(NamedTuple):
    """A dig, flag or chord aimed at a cell."""

    command: Command
    cell: int
    held: bool = False
    """A finger rested on the cell, which swaps digging and flagging."""
    may_chord: bool = True
    """A dig on a number chords. The player can switch that off for the mouse, which has other ways to chord."""
