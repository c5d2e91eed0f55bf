"""What the player sees of a game, which is all that the solver is given."""

from collections.abc import Set
from dataclasses import dataclass

from game.engine.clues import Clue, plain_clue
from game.engine.grid import Grid

SILENT = -1
"""The clue of a safe cell that shows no number. It equals no count, not even 0, so it never floods or chords."""


@dataclass(frozen=True)
class Position:
    grid: Grid
    mines: int
    """How many mines the whole field holds, defused ones included."""
    clues: tuple[int | None, ...]
    """For each cell its number or SILENT, or None while it is covered."""
    flags: frozenset[int] = frozenset()
    """The player's flags. They may be wrong, so they prove nothing."""
    defused: frozenset[int] = frozenset()
    """Covered cells that the game has confirmed as mines."""
    known_safe: frozenset[int] = frozenset()
    """Covered cells that the game has confirmed as safe: misses, and the start cell."""
    holes: frozenset[int] = frozenset()
    """Places with no cell. In `clues` they are SILENT."""
    has_extras: bool = False
    """The puzzle has more than plain numbers, whether or not any such clue is on show yet."""
    extra_clues: tuple[Clue, ...] = ()
    """The clues on show that are more than a plain number. One on an open cell has its count in `clues` too."""

    def clue_at(self, place: int) -> Clue | None:
        """Any clue that is on show there."""
        if extra := next((clue for clue in self.extra_clues if clue.place == place), None):
            return extra
        number = self.clues[place]
        return None if number is None or number == SILENT else plain_clue(self.grid, self.holes, place, number)


def silenced(clues: tuple[int | None, ...], cells: Set[int]) -> tuple[int | None, ...]:
    """With the numbers on these cells left out. The cells stay open."""
    return tuple(SILENT if cell in cells and clue is not None else clue for cell, clue in enumerate(clues))
