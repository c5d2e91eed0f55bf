"""What is printed on a pad's buttons. Bindings go by a button's place, which is the same on every make."""

import re
from enum import Enum, auto

from game.engine.message import Message


class PadMake(Enum):
    XBOX = auto()
    """And any other, since most copy its letters."""
    NINTENDO = auto()
    PLAYSTATION = auto()


_NAMES = {
    PadMake.NINTENDO: r"(^|vendor: )0?57e\b|joy-con|^pro controller",
    PadMake.PLAYSTATION: r"(^|vendor: )0?54c\b|dualshock|dualsense",
}
"""Chromium and Firefox give the vendor's number, each in its own way. Safari gives only the product's name."""
_PRINTED = {
    PadMake.NINTENDO: {"0": "B", "1": "A", "2": "Y", "3": "X", "4": "L", "5": "R", "6": "ZL", "7": "ZR"}
    | {"8": "−", "9": "+", "16": "HOME"},
    PadMake.PLAYSTATION: {"0": "✕", "1": "○", "2": "□", "3": "△", "4": "L1", "5": "R1", "6": "L2", "7": "R2"}
    | {"9": "OPTIONS", "16": "PS"},
}


def make_of(name: str, standard: bool) -> PadMake:
    """From the browser's name for a pad. Without the standard mapping, its buttons could be in any order."""
    makes = (make for make, pattern in _NAMES.items() if standard and re.search(pattern, name.lower()))
    return next(makes, PadMake.XBOX)


def pad_label(button: str, make: PadMake = PadMake.XBOX) -> Message:
    printed = _PRINTED.get(make, {}).get(button)
    return Message("pad-print", printed=printed) if printed else Message("pad-button", button=button)
