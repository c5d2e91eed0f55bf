"""Copies of one game. Tabs and backups each hold their own, and all have the game's id."""

from game.engine.record import Record


def is_copy(one: Record, other: Record) -> bool:
    return (one.id, one.endings) == (other.id, other.endings)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game after the same moves, and perhaps more. The clock makes no difference."""
    same_field = earlier.layout is None or earlier.layout == later.layout
    return is_copy(earlier, later) and same_field and earlier.moves == later.moves[: len(earlier.moves)]


def same_mines(one: Record, other: Record) -> bool:
    """Under any rules, since a game of one kind shows the mines to a game of another."""
    if one.layout is None or other.layout is None:
        return False
    return (one.layout.mines, one.layout.grid.size) == (other.layout.mines, other.layout.grid.size)
