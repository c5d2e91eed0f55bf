"""A move is data, and so is the engine's answer to it."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Action(StrEnum):
    DIG = "dig"
    FLAG = "flag"
    CHORD = "chord"
    WAIT = "wait"
    """Only time passes. It changes nothing unless the time has run out."""
    UNPROVED = "unproved"
    """A dig, or on an open cell a chord, that strict play refused. It only counts a mistake."""
    UNPROVED_FLAG = "unproved-flag"
    """The same for a flag, where flags are moves."""
    CLEAR = "clear"
    """A chord that Clear the Obvious made for the player. It is not counted as a move."""


CHORDS = (Action.CHORD, Action.CLEAR)


def refused(action: Action) -> Action:
    """What a game's history holds of a move that was refused."""
    return Action.UNPROVED_FLAG if action in (Action.FLAG, Action.UNPROVED_FLAG) else Action.UNPROVED


class Move(NamedTuple):
    action: Action
    cell: int
    at: int = 0
    """Milliseconds on the game's clock."""


class Event(Enum):
    DIG = auto()
    FLOOD = auto()
    FLAG = auto()
    UNFLAG = auto()
    DEFUSE = auto()
    MISS = auto()
    REFUSED = auto()
    UNPROVED = auto()
    FOUND = auto()
    """A mine was dug, and the game goes on."""
    BLAST = auto()
    TIMEOUT = auto()


class Outcome(NamedTuple):
    event: Event
    cell: int
    changed: Sequence[int] = ()
    """Every cell whose state changed."""
    opened: Sequence[int] = ()
    """The safe cells that the move opened, nearest first."""
    reflagged: Sequence[int] = ()
    """The cells that gained or lost a flag, so that the numbers beside them may need redrawing."""

    @property
    def is_move(self) -> bool:
        """Whether it goes into the game's history."""
        return bool(self.changed) or self.event is Event.UNPROVED


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Loss(StrEnum):
    MINE = auto()
    MOVES = auto()
    TIME = auto()


class CellState(StrEnum):
    """What the player sees on a cell."""

    COVERED = auto()
    OPEN = auto()
    FLAG = auto()
    DEFUSED = auto()
    MISS = auto()
    FOUND = auto()
    """A mine that was dug as a counted mistake. It acts as a flag that cannot be removed."""
    # The rest appear only after a loss.
    MINE = auto()
    EXPLODED = auto()
    WRONG_FLAG = auto()
    EXPOSED = auto()
    """A safe cell that the end of the game opened, which a win by flags does too."""
