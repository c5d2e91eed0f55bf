"""Clues as constraints, and what two of them say together."""

from collections.abc import Iterator, Sequence

from game.engine.work import Work
from game.solver.bits import Cells
from game.solver.budget import INSTALMENT, Budget

Clue = tuple[Cells, int, int]
"""A number's undecided neighbours, how many mines it still needs among them, and the number's own bit.

A plain tuple, since thousands are made for each field. Lists of clues are kept sorted.
"""


def cells_of(clues: Sequence[Clue]) -> Cells:
    touched = 0
    for cells, _, _ in clues:
        touched |= cells
    return touched


def overlaps(clues: Sequence[Clue], budget: Budget) -> Work[list[list[int]]]:
    """For each clue, the indices of those that share a cell with it."""
    sets = [cells for cells, _, _ in clues]
    touching: list[list[int]] = [[] for _ in clues]
    steps, effort = 0, 1 + (sets[-1].bit_length() // 6000 if sets else 0)
    for index, cells in enumerate(sets):
        # The clues are sorted, so once one lies wholly before this one, all earlier ones do.
        lowest, other = cells & -cells, index - 1
        while other >= 0 and sets[other] >= lowest:
            if sets[other] & cells:
                touching[index].append(other)
                touching[other].append(index)
            other -= 1
        steps += (index - other) * effort
        if steps > INSTALMENT:
            steps = yield from budget.pay(steps)
    if budget.spend(steps):
        yield budget.progress
    return touching


def pair_rule(clue: Clue, others: Iterator[Clue]) -> Iterator[tuple[Clue, Cells, Cells]]:
    """Each other clue that decides some cells together with this one, and the mines and safe cells that they decide.

    The shared cells hold at most as many mines as the other clue needs. If this clue then needs every cell that it
    does not share, those are mines, and the other's unshared cells are safe. Two clues prove nothing more than this.
    """
    cells, need, _ = clue
    for other in others:
        shared = cells & other[0]
        if cells != other[0] and need - other[1] == (cells ^ shared).bit_count():
            yield other, cells ^ shared, other[0] ^ shared
