"""What a player chooses before a game."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.errors import BadInput
from game.engine.grid import MAX_SIDE, Grid
from game.engine.rules import Rules
from game.engine.tilings.tiling import Tiling

MIN_FRESH_SIDE = 4
_CLEAR_CELLS = 9


class Limit(StrEnum):
    FREE = "free"
    TIME = "time"
    MOVES = "moves"


@dataclass(frozen=True)
class Setup:
    rules: Rules
    grid: Grid
    mines: int
    limit: Limit = Limit.FREE
    doubled: bool = False
    """The limit is twice as generous."""
    no_guess: bool = False
    """A fresh field is to need no guess. Whether a laid field does is for its record to say."""

    def __post_init__(self) -> None:
        if not 1 <= self.mines < self.grid.size:
            raise BadInput("impossible-mine-count", mines=self.mines)
        if self.limit is not Limit.FREE and not self.rules.has_limits:
            raise BadInput("rules-without-limits", rules=self.rules.name)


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
