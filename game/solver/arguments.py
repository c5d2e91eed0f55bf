"""The shapes of argument that a person can follow. Each is tried on a step's clues, to find words for it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.solver.bits import Cells
from game.solver.clues import Clue, cells_of


class OverlapArgument(NamedTuple):
    """The two-clue rule, for two teams of clues. Within a team no cell is shared; either team may be empty.

    The givers can put at most their own need into the shared cells, which leaves the takers needing every other cell.
    """

    larger: list[Clue]
    smaller: list[Clue]
    mines: Cells
    safe: Cells


class Implication(NamedTuple):
    """A link in a chain of consequences: a number that has all its mines, or else has no cell to spare."""

    bit: int
    has_mines: bool


def need_of(clues: Sequence[Clue]) -> int:
    return sum(need for _, need, _ in clues)


def apart(clues: Sequence[Clue]) -> bool:
    """Whether no two of the clues share a cell."""
    return sum(cells for cells, _, _ in clues) == cells_of(clues)


def overlap_argument(clues: Sequence[Clue]) -> OverlapArgument | None:
    teams: tuple[list[Clue], list[Clue]] = [clues[0]], []
    rest, turn = list(clues[1:]), 0
    while rest:
        reached = cells_of(teams[turn])
        joining = [clue for clue in rest if clue[0] & reached]
        if not joining:
            return None
        rest, turn = [clue for clue in rest if not clue[0] & reached], 1 - turn
        teams[turn].extend(joining)
    if not all(map(apart, teams)):
        return None
    for larger, smaller in (teams, teams[::-1]):
        taken, given = cells_of(larger), cells_of(smaller)
        if need_of(larger) - need_of(smaller) == (taken & ~given).bit_count():
            return OverlapArgument(larger, smaller, taken & ~given, given & ~taken)
    return None


def refute(clues: Sequence[Clue], mines: Cells, safe: Cells) -> list[Implication]:
    """Follow a supposition one clue at a time, up to the number that it breaks. Empty if it breaks none."""
    implications: list[Implication] = []
    while True:
        decided = mines | safe
        states = [(cells & ~decided, need - (cells & mines).bit_count(), bit) for cells, need, bit in clues]
        for cells, need, bit in states:
            if not 0 <= need <= cells.bit_count():
                return [*implications, Implication(bit, need < 0)]
        for cells, need, bit in states:
            if cells and need in (0, cells.bit_count()):
                mines, safe = (mines | cells, safe) if need else (mines, safe | cells)
                implications.append(Implication(bit, not need))
                break
        else:
            return []
