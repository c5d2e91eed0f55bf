"""Combine the regions by the mine count. It is all done in whole numbers, so rounding cannot make a cell certain."""

from collections.abc import Sequence
from math import comb, perm
from operator import mul
from typing import NamedTuple

from game.engine.work import Work
from game.solver.backtracking import certain_cells, mine_count_clue
from game.solver.bits import Cells
from game.solver.budget import INSTALMENT, Budget
from game.solver.clues import Constraint, Contradiction, are_plain, cells_of
from game.solver.regions import solve, split, sweep, weigh


class Arrangements(NamedTuple):
    mines: Cells
    safe: Cells
    odds: list[tuple[Cells, float]]
    """The chance of a mine in each cell of each box that is not certain."""
    outside_odds: float
    """The same for the cells that touch no clue."""
    fewest: int
    most: int
    """How many mines the regions could hold if the mine count were ignored."""
    ways: int
    """How many arrangements there are in all."""


def solve_all(clues: Sequence[Constraint], budget: Budget) -> Work[tuple[Cells, Cells]]:
    """The mines and the safe cells that follow from the clues, without the mine count."""
    mines = safe = 0
    for group in (yield from split(clues, budget)):
        found, cleared = yield from solve(group, budget)
        mines, safe = mines | found, safe | cleared
    return mines, safe


def solve_with_count(
    clues: Sequence[Constraint], undecided: Cells, mines_left: int, budget: Budget
) -> Work[tuple[Cells, Cells]]:
    """The same, when the undecided cells hold this many mines."""
    if not are_plain(clues):
        return (yield from certain_cells([*clues, mine_count_clue(undecided, mines_left)], budget))
    arrangements = yield from count_in(clues, undecided, mines_left, budget)
    return arrangements.mines, arrangements.safe


def count_in(clues: Sequence[Constraint], undecided: Cells, mines_left: int, budget: Budget) -> Work[Arrangements]:
    """All that follows from plain numbers when the undecided cells, theirs included, hold this many mines."""
    if not are_plain(clues):
        raise ValueError("The sweep has no room for a larger clue, and knows no runs.")
    regions, series, odds, fewest, fixed = [], [], [], 0, 1
    for group in (yield from split(clues, budget)):
        cells, need, _, _ = clues[group.members[0]]
        if len(group.members) == 1 and 0 < need < cells.bit_count():  # A clue by itself, as one in four is.
            odds.append((cells, need / cells.bit_count()))
            fewest, fixed = fewest + need, fixed * comb(cells.bit_count(), need)
            continue
        region = yield from sweep(group, budget)
        span = range(min(region.ways), max(region.ways) + 1)
        regions.append((region, span))
        fewest += span.start
        # A region with a fixed number of mines is independent of the others.
        if len(span) > 1:
            series.append([region.ways.get(mines, 0) for mines in span])
        else:
            fixed *= region.ways[span.start]

    levels = yield from _multiply(series or [[1]], budget)
    together, spare, outside = levels[-1][0], mines_left - fewest, undecided ^ cells_of(clues)
    weights = outside_ways(outside.bit_count(), spare, len(together))
    shares = list(map(mul, together, weights))
    if not any(shares):
        raise Contradiction
    found, full = sum(map(mul, shares, range(spare, spare - len(shares), -1))), sum(shares) * outside.bit_count()
    mines, safe = outside if found == full else 0, 0 if found else outside

    region_weights = iter((yield from _weights_of_leaves(levels, weights, budget)))
    for region, span in regions:
        by_mines = dict(enumerate(next(region_weights), span.start)) if len(span) > 1 else {span.start: 1}
        part = yield from weigh(region, by_mines, budget)
        mines, safe = mines | part.mines, safe | part.safe
        odds += part.odds
    # The weights are only proportions, so one true count of the outside cells gives their scale.
    most_outside = min(spare, outside.bit_count())
    ways = fixed * sum(shares) * comb(outside.bit_count(), most_outside) // weights[spare - most_outside]
    return Arrangements(mines, safe, odds, found / (full or 1), fewest, fewest + len(together) - 1, ways)


def outside_ways(cells: int, mines: int, length: int) -> list[int]:
    """Weights in proportion to the ways of putting `mines`, then one fewer, and so on, into `cells` cells.

    Only the proportions matter, and they take far fewer digits than the binomials themselves.
    """
    weights = [0] * length
    least, most = max(mines - length + 1, 0), min(mines, cells)
    if least <= most:
        weight = perm(most, most - least)
        for placed in range(least, most + 1):
            weights[mines - placed] = weight
            weight = weight * (cells - placed) // (placed + 1)
    return weights


def _multiply(series: list[list[int]], budget: Budget) -> Work[list[list[list[int]]]]:
    """Multiply polynomials in pairs, then those in pairs, down to one. Gives every level of that tree."""
    levels = [series]
    while len(series) > 1:
        products = []
        for one, other in zip(series[::2], series[1::2], strict=False):
            margin = [0] * (len(other) - 1)
            products.append((yield from _sliding_products(other[::-1], margin + one + margin, budget)))
        series = products + series[2 * len(products) :]
        levels.append(series)
    return levels


def _weights_of_leaves(levels: list[list[list[int]]], weights: list[int], budget: Budget) -> Work[list[list[int]]]:
    """For each leaf of the tree, how much each of its numbers of mines weighs, given all the other leaves."""
    above = [weights]
    for series in reversed(levels[:-1]):
        below = []
        for place in range(len(series)):
            sibling = series[place ^ 1] if place ^ 1 < len(series) else [1]
            below.append((yield from _sliding_products(sibling, above[place // 2], budget)))
        above = below
    return above


def _sliding_products(short: list[int], long: list[int], budget: Budget) -> Work[list[int]]:
    """The dot product of `short` with each stretch of `long`."""
    products, steps = [], 0
    for place in range(len(long) - len(short) + 1):
        product = 0
        for factor in short:
            product += factor * long[place]
            place += 1
        products.append(product)
        steps += len(short) * (1 + product.bit_length() ** 2 // 1_000_000)
        if steps > INSTALMENT:
            steps = yield from budget.pay(steps)
    if budget.spend(steps):
        yield budget.progress
    return products
