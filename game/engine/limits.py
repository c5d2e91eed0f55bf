"""Extreme's limits on moves and on time."""

from game.engine.layout import Layout
from game.engine.setup import Limit, Setup

MISS_PENALTY_MS = 10_000


def par(layout: Layout) -> int:
    """The moves that it takes to open every safe cell and defuse every mine, with no chord."""
    return layout.bbbv + len(layout.mines)


def move_limit(setup: Setup, layout: Layout) -> int | None:
    """Par × 1.25, rounded up; None unless the game is against moves."""
    if setup.limit is not Limit.MOVES:
        return None
    return -(-par(layout) * 5 // 4) * (2 if setup.doubled else 1)


def time_limit_ms(setup: Setup, layout: Layout) -> int | None:
    """Two seconds for each move of par, rounded up to ten seconds; None unless the game is against the clock."""
    if setup.limit is not Limit.TIME:
        return None
    return -(-par(layout) // 5) * 10_000 * (2 if setup.doubled else 1)
