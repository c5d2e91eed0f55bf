"""The best guess beside lowest risk, on the same random Expert fields, which open at row 3, column 3, counted from 0.

    python -m benchmarks.guessing wins [--first SEED] [--fields N]
    python -m benchmarks.guessing speed [--fields N]

`wins` prints running totals, so a long run can be split by seeds and its counts added. `speed` runs in Pyodide.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from math import sqrt
from random import Random
from statistics import median, quantiles

from benchmarks.solver import EXPERT, mid_game
from benchmarks.solver_work import time_guess, time_odds
from game.engine.grid import Grid
from game.engine.position import Position
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.generator.playout import Playout
from game.generator.sampling import sample
from game.solver.analysis import Analysis, analyse
from game.solver.bits import bit_grid, each
from game.solver.budget import Budget
from game.solver.guessing.choice import best_guess
from tests.pyodide.runner import pyodide

BITS, MINES = bit_grid(Grid(SQUARE, *EXPERT[1:3])), EXPERT[3]
START = BITS.bit(3 * BITS.grid.width + 3)

Player = Callable[[Position, Analysis], int]
"""It is given only what a player sees, and names a cell."""


def lowest_risk(position: Position, analysis: Analysis) -> int:
    return min((odds, cell) for cell, odds in enumerate(analysis.odds or ()) if odds is not None)[1]


def advised(position: Position, analysis: Analysis) -> int:
    guess = finish(best_guess(position, analysis))
    assert guess
    return guess.cell


def opened_field(seed: int) -> Playout:
    """Played as far as logic goes."""
    mines = sample(BITS.all & ~BITS.spread(1 << START), MINES, Random(seed))
    playout = Playout(BITS, mines, 1 << START, Budget(10**12))
    finish(playout.clear())
    return playout


def guesses(playout: Playout, player: Player) -> Iterator[Position]:
    """Play on until the field is cleared or a mine is dug, and give each position that needs a guess."""
    while not playout.is_cleared:
        clues: list[int | None] = [None] * BITS.grid.size
        for bit in each(playout.opened):
            clues[BITS.cell_at[bit]] = (BITS.around(bit) & playout.mines).bit_count()
        position = Position(BITS.grid, MINES, tuple(clues))
        analysis = finish(analyse(position))
        if not analysis.safe:
            yield position
        dug = BITS.pack(analysis.safe or [player(position, analysis)])
        if dug & playout.mines:
            return
        playout.decide(dug)
        finish(playout.clear())


def wins(first: int, fields: int) -> None:
    outcomes = Counter[tuple[bool, ...]]()
    print("| Seeds | Best guess | Lowest risk | Difference | Won by both, by the first only, by the second only |")
    print("|---|---|---|---|---|")
    for seed in range(first, first + fields):
        start, won = opened_field(seed), []
        for player in (advised, lowest_risk):
            list(guesses(playout := copy(start), player))
            won.append(playout.is_cleared)
        outcomes[tuple(won)] += 1
        if (played := outcomes.total()) % 500 == 0 or played == fields:
            both, ours, theirs = outcomes[True, True], outcomes[True, False], outcomes[False, True]
            shares = share(both + ours, 0, played), share(both + theirs, 0, played), share(ours, theirs, played)
            print(f"| {first}–{seed} | {' | '.join(shares)} | {both}, {ours}, {theirs} |", flush=True)


def share(ups: int, downs: int, fields: int) -> str:
    """The mean of a score of 1, −1 or 0 for each field, with its 95% interval."""
    mean = (ups - downs) / fields
    return f"{mean:.2%} ± {196 * sqrt(((ups + downs) / fields - mean**2) / fields):.2f}"


def speed(first: int, fields: int) -> None:
    odds, advice, slices = [], [], []
    with pyodide() as call:
        for seed in range(first, first + fields):
            clues = mid_game(EXPERT, seed)
            odds.append(min(call(time_odds, EXPERT, clues)[0] for _ in range(3)))
            for position in guesses(opened_field(seed), advised):
                total, longest, _ = call(time_guess, EXPERT, position.clues)
                advice.append(total)
                slices.append(longest)
    print("| Guesses | Median, ms | ÷ Expert odds | 99th percentile, ms | Longest slice, ms |\n|---|---|---|---|---|")
    figures = median(advice), median(advice) / median(odds), quantiles(advice, n=100)[-1], max(slices)
    print(f"| {len(advice)} | {' | '.join(f'{figure:.0f}' for figure in figures)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["wins", "speed"])
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--fields", type=int, metavar="N")
    args = parser.parse_args()
    if args.measure == "wins":
        wins(args.first, args.fields or 20_000)
    else:
        speed(args.first, args.fields or 100)
