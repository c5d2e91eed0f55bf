"""What the coach draws on a board. A message holds the marks that it speaks of, so words and picture agree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.engine.clues import Clue
from game.engine.grid import Grid
from game.engine.message import Message

STYLES = 6
"""How many pairs of a colour and a shape there are."""


class MarkKind(StrEnum):
    NUMBER = "number"
    BROKEN = "broken"
    """A number that a supposition has broken."""
    GROUP = "group"
    """A number's undecided cells."""
    SHARED = "shared"
    SAFE = "safe"
    MINE = "mine"
    IF_SAFE = "if-safe"
    IF_MINE = "if-mine"
    LOOK = "look"
    ASK = "ask"
    GUESS = "guess"
    DOUBTED_FLAG = "doubted-flag"


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    grid: Grid
    cells: tuple[int, ...]
    styles: tuple[int, ...] = ()
    """The style of its number, or of the two numbers or teams that share its cells."""
    number: int | None = None
    """What a number shows."""
    mines: int | None = None
    """The count to write on it."""
    at_most: bool = False
    clue: Clue | None = None
    """What a number is the count of, if it is more than a plain number. Its sign shows that, and its cells stay lit."""
    faint: bool = False
    """The cells were settled earlier or do not matter here, so the sign is drawn smaller and no sentence names it."""

    def __len__(self) -> int:
        return len(self.cells)


def mark(kind: MarkKind, grid: Grid, cells: Iterable[int], faint: bool = False) -> Mark:
    return Mark(kind, grid, tuple(sorted(cells)), faint=faint)


def marks_in(value: object) -> Iterator[Mark]:
    """Every mark in a message or in one of its values, however deeply nested."""
    if isinstance(value, Mark):
        yield value
    elif isinstance(value, Message | list):
        for part in value.values.values() if isinstance(value, Message) else value:
            yield from marks_in(part)
