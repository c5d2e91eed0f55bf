"""What a number still needs, in plain cells. The arguments that a person follows are made of these."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Need(NamedTuple):
    number: int
    """The cell that shows the number."""
    cells: frozenset[int]
    """Its undecided neighbours."""
    mines: int
    """How many mines lie among them."""

    def supposing(self, cells: frozenset[int], are_mines: bool) -> "Need":
        return Need(self.number, self.cells - cells, self.mines - are_mines * len(self.cells & cells))


def cells_in(needs: Iterable[Need]) -> frozenset[int]:
    return frozenset().union(*(need.cells for need in needs))


def mines_in(needs: Iterable[Need]) -> int:
    return sum(need.mines for need in needs)


def apart(needs: Sequence[Need]) -> bool:
    """Whether no two of them share a cell."""
    return sum(len(need.cells) for need in needs) == len(cells_in(needs))
