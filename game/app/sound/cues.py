"""The events that have a sound."""

from enum import StrEnum, auto


class Cue(StrEnum):
    DIG = auto()
    FLOOD = auto()
    FLAG = auto()
    UNFLAG = auto()
    DEFUSE = auto()
    MISS = auto()
    REFUSED = auto()
    VICTORY = auto()
    DEFEAT = auto()
    SELECT = auto()
    TICK = auto()
    """One of the countdown's last ten seconds."""
