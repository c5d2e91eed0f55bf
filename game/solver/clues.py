"""Clues as constraints, and what one or two of them say."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import comb
from operator import and_, itemgetter, or_
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import Cells, each
from game.solver.budget import INSTALMENT, Budget


class RunRule(NamedTuple):
    """What a clue that is more than a plain number says of how its mines lie."""

    joined: bool | None = None
    """None if it says nothing of that."""
    spans: tuple[Cells, ...] = ()
    """Each way to finish one unbroken run. The mines must be one of these if joined, and none of them if apart."""


ONLY_A_COUNT = RunRule()

Constraint = tuple[Cells, int, int, RunRule | None]
"""A clue's undecided cells, how many mines it still needs among them, its own bit, and its rule.

Only a plain number has no rule. It is a bare tuple, since thousands are made for each field. Lists are kept sorted.
"""


def are_plain(clues: Iterable[Constraint]) -> bool:
    return not any(map(itemgetter(3), clues))


def count_ways(clue: Constraint) -> int:
    """How many arrangements of its cells satisfy it."""
    cells, need, _, rule = clue
    joined, spans = rule or ONLY_A_COUNT
    return len(spans) if joined else comb(cells.bit_count(), need) - len(spans)


def narrowed(clue: Constraint, mines: Cells, safe: Cells) -> Constraint:
    """What is left of it once these cells are known."""
    cells, need, bit, rule = clue
    found, known = cells & mines, cells & (mines | safe)
    if rule and rule.spans:
        spans = tuple([span ^ found for span in rule.spans if span & known == found])
        rule = RunRule(rule.joined, spans) if spans or rule.joined else ONLY_A_COUNT
    return cells ^ known, need - found.bit_count(), bit, rule


def forced_by(clue: Constraint) -> tuple[Cells, Cells] | None:
    """All the mines and safe cells that one clue decides alone. None if nothing can satisfy it."""
    cells, need, _, rule = clue
    size = cells.bit_count()
    if not 0 <= need <= size:
        return None
    if rule is None or rule.joined is None:
        return cells if need == size else 0, 0 if need else cells
    if rule.joined:
        return (reduce(and_, rule.spans), cells ^ reduce(or_, rule.spans)) if rule.spans else None
    ways, joined = comb(size, need), len(rule.spans)
    if ways == joined:
        return None
    # A cell is decided if every arrangement that has it the other way is one unbroken run.
    with_mine, mines, safe = ways * need // size, 0, 0
    for bit in each(cells) if min(with_mine, ways - with_mine) <= joined else ():
        covering = sum([span >> bit & 1 for span in rule.spans])
        mines |= (joined - covering == ways - with_mine) << bit
        safe |= (covering == with_mine) << bit
    return mines, safe


def cells_of(clues: Sequence[Constraint]) -> Cells:
    touched = 0
    for cells, _, _, _ in clues:
        touched |= cells
    return touched


def overlaps(clues: Sequence[Constraint], budget: Budget) -> Work[list[list[int]]]:
    """For each clue, the indices of those that share a cell with it."""
    sets = [cells for cells, _, _, _ in clues]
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


def pair_rule(clue: Constraint, others: Iterator[Constraint]) -> Iterator[tuple[Constraint, Cells, Cells]]:
    """Each other clue that decides some cells together with this one, and the mines and safe cells that they decide.

    The shared cells hold at most as many mines as the other clue needs. If this clue then needs every cell that it
    does not share, those are mines, and the other's unshared cells are safe. Two counts prove nothing more than this.
    """
    cells, need, _, _ = clue
    for other in others:
        shared = cells & other[0]
        if cells != other[0] and need - other[1] == (cells ^ shared).bit_count():
            yield other, cells ^ shared, other[0] ^ shared


class Contradiction(Exception):
    """No arrangement fits the number at `bit` and those around it. If `bit` is None, none fits the mine count."""

    def __init__(self, bit: int | None = None) -> None:
        self.bit = bit
