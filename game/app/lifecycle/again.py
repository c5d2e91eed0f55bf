"""What follows a game when the player asks for another."""

from enum import Enum, auto

from game.engine.errors import BadInput
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup, fresh_grid
from game.engine.source import Source, SourceKind


class Again(Enum):
    FRESH_FIELD = auto()
    SAME_FIELD = auto()
    NEXT_PUZZLE = auto()


def what_new_field_gives(setup: Setup, source: Source) -> Again:
    """Only an endless puzzle has others like it, and a field from elsewhere may have no room for fresh mines."""
    if setup.rules is PUZZLE_RULES:
        return Again.NEXT_PUZZLE if setup.logic and not source.name else Again.SAME_FIELD
    try:
        fresh_grid(setup.grid.tiling, setup.grid.width, setup.grid.height, setup.mines)
    except BadInput:
        return Again.SAME_FIELD
    return Again.FRESH_FIELD


def what_play_again_gives(setup: Setup, source: Source) -> Again:
    """The campaign or a pack goes on, and a daily is played again."""
    if source.kind in (SourceKind.CAMPAIGN, SourceKind.PACK):
        return Again.NEXT_PUZZLE
    return Again.SAME_FIELD if source.day else what_new_field_gives(setup, source)
