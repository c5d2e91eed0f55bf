"""What a player chooses before a game."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.clues import Extra, check_size_for_extras
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.grid import MAX_SIDE, Grid
from game.engine.layout import Layout
from game.engine.rules import PUZZLE_RULES, Rules
from game.engine.tilings.tiling import Tiling

MIN_FRESH_SIDE = 4
_CLEAR_CELLS = 9


class Limit(StrEnum):
    FREE = "free"
    TIME = "time"
    MOVES = "moves"


class Mistakes(StrEnum):
    """What a dig on a mine does. The values are stored, and appear in links."""

    FATAL = "fatal"
    COUNTED = "counted"
    """The mine shows as found, and play goes on."""
    STRICT = "strict"
    """It is refused, and so is every other dig that the numbers do not prove safe."""


@dataclass(frozen=True)
class Setup:
    rules: Rules
    grid: Grid
    mines: int
    limit: Limit = Limit.FREE
    doubled: bool = False
    """The limit is twice as generous."""
    no_guess: bool = False
    """Asks for a fresh field that needs no guess. For a field that is already laid, the game's record tells."""
    logic: Grade | None = None
    """The grade that the field must have. None accepts any field."""
    mistakes: Mistakes = Mistakes.FATAL
    extras: tuple[Extra, ...] = ()
    """A puzzle's kinds of clue, in their own order. An endless puzzle must need each."""
    clears_obvious: bool = False
    """A number is chorded for the player once its flags are complete, and are proved by the numbers on show."""
    relaxed: bool = False
    """It is a game of Relax, which has no clock."""

    def __post_init__(self) -> None:
        if not 1 <= self.mines < self.grid.size:
            raise BadInput("impossible-mine-count", mines=self.mines)
        if self.extras:
            check_size_for_extras(self.grid)
        if self.limit is not Limit.FREE and not self.rules.has_limits:
            raise BadInput("rules-without-limits", rules=self.rules.name)
        if self.mistakes is not Mistakes.FATAL and self.rules.flags_defuse:
            raise BadInput("rules-always-fatal", rules=self.rules.name)

    @property
    def needs_fair_field(self) -> bool:
        return self.logic is not None or self.mistakes is Mistakes.STRICT


def setup_for(layout: Layout, rules: Rules) -> Setup:
    """For a field that is already laid. A puzzle gets its own strict rules, but a plain one can be Extreme."""
    if layout.is_extended or (layout.is_puzzle and not rules.flags_defuse):
        return Setup(PUZZLE_RULES, layout.grid, len(layout.mines), mistakes=Mistakes.STRICT, extras=layout.extras)
    return Setup(rules, layout.grid, len(layout.mines))


def most_mines(tiling: Tiling, cells: int) -> int:
    """A fresh field keeps enough cells clear for the first dig and its neighbours to be safe anywhere."""
    return cells - max(_CLEAR_CELLS, 1 + tiling.most_neighbours)


def fresh_grid(tiling: Tiling, width: int, height: int, mines: int) -> Grid:
    """The grid for a field whose mines are still to be laid, or BadInput if they could not be laid fairly."""
    for side, cells in (("width", width), ("height", height)):
        if not MIN_FRESH_SIDE <= cells <= MAX_SIDE:
            raise BadInput("side-out-of-range", side=side, least=MIN_FRESH_SIDE, most=MAX_SIDE, cells=cells)
    most = most_mines(tiling, width * height)
    if not 1 <= mines <= most:
        raise BadInput("too-many-mines", width=width, height=height, most=most, mines=mines)
    return Grid(tiling, width, height)
