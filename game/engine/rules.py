"""The rules of the three games and of puzzles, each as one value of `Rules`."""

from dataclasses import dataclass

from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.tilings.tiling import Tiling


@dataclass(frozen=True, repr=False)
class Rules:
    name: str
    usual_tiling: Tiling = SQUARE
    """The grid that is offered first. Any rules work on any grid."""
    won_by_opening: bool = False
    """Opening every safe cell wins."""
    won_by_flagging: bool = False
    """Flagging exactly the mines wins."""
    flags_are_capped: bool = False
    """There are only as many flags as mines."""
    flags_defuse: bool = False
    """A flag is checked at once and cannot be removed: it either defuses a mine or is a miss."""
    flood_lifts_flags: bool = False
    loss_opens_all: bool = False
    has_limits: bool = False
    """Moves are counted on screen, and the game can be played against them or against the clock."""

    def __repr__(self) -> str:
        return self.name


CLASSIC_RULES = Rules("classic", won_by_opening=True)
HEX_RULES = Rules(
    "hex",
    usual_tiling=HEX,
    won_by_opening=True,
    won_by_flagging=True,
    flags_are_capped=True,
    flood_lifts_flags=True,
    loss_opens_all=True,
)
EXTREME_RULES = Rules("extreme", won_by_flagging=True, flags_defuse=True, has_limits=True)
RULES = {rules.name: rules for rules in (CLASSIC_RULES, HEX_RULES, EXTREME_RULES)}
"""The games that lay fields of their own, and that a link can name."""

PUZZLE_RULES = Rules("puzzle", won_by_opening=True)
ALL_RULES = RULES | {PUZZLE_RULES.name: PUZZLE_RULES}


def usual_rules(tiling: Tiling) -> Rules:
    """The rules for a field that names none, such as one from a file."""
    return next((rules for rules in RULES.values() if rules.usual_tiling is tiling), CLASSIC_RULES)
