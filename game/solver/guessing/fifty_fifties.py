"""Find the fifty-fifties that a position has, or may come to have.

A *swap* is two sets of cells, of which one holds mines and the other none. A *witness* is any other cell that
touches more of one set than of the other. If every witness is a mine, no number can ever tell which set is which.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, each, first
from game.solver.budget import Budget
from game.solver.guessing.prospect import Prospect

_MOST_WITNESSES = 1
"""With more, it is too unlikely that all of them are mines."""
_MOST_WITNESSES_TO_GROW = {1: 4, 2: 2}
"""By the number of pairs so far. A further pair may take some witnesses away."""


class Swap(NamedTuple):
    cells: Cells
    """Both sets."""
    loss: float
    """The chance that it is a fifty-fifty and that a guess at it is wrong."""


def find_swaps(prospect: Prospect, opened: Cells, found: list[Swap], budget: Budget) -> Work[None]:
    """Add each as it turns up, so that they can be used even if the budget runs out."""
    bits, _, undecided, _ = prospect.unknowns
    shapes: dict[Cells, tuple[Cells, Cells]] = {}
    for bit, other in _pairs(prospect):
        for one, two, witnesses in _grown(bits, opened, undecided, 1 << bit, 1 << other):
            shapes.setdefault(one | two, (one, witnesses))
        if budget.spend(20 + 2 * bits.effort):
            yield budget.progress
    for cells, (one, witnesses) in sorted(shapes.items(), key=lambda shape: shape[1][1].bit_count()):
        if wrong := (yield from prospect.unknowns.supposing(one | witnesses, cells ^ one).counted(budget)):
            found.append(Swap(cells, wrong.ways / prospect.ways))


def _pairs(prospect: Prospect) -> Iterator[Sequence[int]]:
    """Where a swap may begin: the last two cells of a number, and neighbours that do not lie deep in covered ground."""
    bits, clues, unpaired, _ = prospect.unknowns
    yield from (each(cells) for cells, _, _, _ in clues if cells.bit_count() == 2)
    for bit in each(prospect.rim):
        unpaired ^= 1 << bit
        yield from ((bit, other) for other in each(bits.around(bit) & unpaired))


def _grown(
    bits: BitGrid, opened: Cells, undecided: Cells, one: Cells, two: Cells
) -> Iterator[tuple[Cells, Cells, Cells]]:
    """While an open number tells the sets apart, add a pair of neighbours that evens it out."""
    pairs, free = one.bit_count(), undecided ^ one ^ two
    uneven = _uneven(bits, one, two)
    witnesses = (uneven & free).bit_count()
    if not uneven & opened:
        if witnesses <= _MOST_WITNESSES:
            yield one, two, uneven & free
    elif witnesses <= _MOST_WITNESSES_TO_GROW.get(pairs, -1):
        seen = bits.around(first(uneven & opened))
        more, fewer = (one, two) if (seen & one).bit_count() > (seen & two).bit_count() else (two, one)
        for near in each(seen & free):
            for far in each(bits.around(near) & free & ~seen):
                yield from _grown(bits, opened, undecided, more | 1 << far, fewer | 1 << near)


def _uneven(bits: BitGrid, one: Cells, two: Cells) -> Cells:
    """The cells that touch more of one set than of the other, which have three cells each at most."""
    odd = several = 0
    for cells in (one, two):
        ones = twos = 0
        for near in map(bits.around, each(cells)):
            ones, twos = ones ^ near, twos | ones & near
        odd, several = odd ^ ones, several ^ twos
    return odd | several
