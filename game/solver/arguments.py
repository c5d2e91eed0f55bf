"""The kinds of argument that a person can follow. Each step of a proof carries the plainest one that fits it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.solver.needs import Need, apart, cells_in, mines_in
from game.solver.patterns import Pattern
from game.solver.supposition import Supposition


class AlreadyKnown(NamedTuple):
    """The game itself has shown what the cell is."""


class EachAlone(NamedTuple):
    """One number that is satisfied, or one or more that need all their cells."""

    needs: Sequence[Need]


class RunAlone(NamedTuple):
    """A joined run must cover some cells or cannot reach them, or a cell would join mines that lie apart."""

    need: Need


class Overlap(NamedTuple):
    """The rule for two numbers, or for two teams of numbers. Within a team no cell is shared.

    The shared cells hold at most as many mines as the smaller team needs. The larger team can then get enough only if
    all its other cells are mines, and that leaves the smaller team's other cells safe.
    """

    larger: Sequence[Need]
    smaller: Sequence[Need]
    pattern: Pattern | None = None

    @property
    def mines(self) -> frozenset[int]:
        return cells_in(self.larger) - cells_in(self.smaller)

    @property
    def safe(self) -> frozenset[int]:
        return cells_in(self.smaller) - cells_in(self.larger)


class UsedUp(NamedTuple):
    """These numbers share no cell, and need all the mines that are left. Every other cell is safe."""

    needs: Sequence[Need]


class LeftOver(NamedTuple):
    """These numbers can take so few of the mines that are left that every other cell is a mine."""

    needs: Sequence[Need]


class Exhaustion(NamedTuple):
    """No plainer argument was found, so the player is asked to try every arrangement."""

    needs: Sequence[Need]


Argument = AlreadyKnown | EachAlone | RunAlone | Overlap | UsedUp | LeftOver | Supposition | Exhaustion


def find_overlap(needs: Sequence[Need]) -> Overlap | None:
    teams: tuple[list[Need], list[Need]] = [needs[0]], []
    rest, turn = list(needs[1:]), 0
    while rest:
        reached = cells_in(teams[turn])
        joining = [need for need in rest if need.cells & reached]
        if not joining:
            return None
        rest, turn = [need for need in rest if not need.cells & reached], 1 - turn
        teams[turn].extend(joining)
    if all(map(apart, teams)):
        for overlap in (Overlap(*teams), Overlap(teams[1], teams[0])):
            if mines_in(overlap.larger) - mines_in(overlap.smaller) == len(overlap.mines):
                return overlap
    return None


def find_count(needs: Sequence[Need], undecided: frozenset[int], mines_left: int) -> UsedUp | LeftOver | None:
    """An argument that decides every cell that these numbers do not touch."""
    if apart(needs) and mines_in(needs) == mines_left:
        return UsedUp(needs)
    return LeftOver(needs) if mines_in(needs) + len(undecided - cells_in(needs)) == mines_left else None
