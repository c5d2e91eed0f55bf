"""The solver in Pyodide beside native ms_toollib, taking turns on the same work.

python -m benchmarks.solver [ratios] [waits] [limits] [bias]
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any

import ms_toollib

from benchmarks.solver_work import Shape, Timing, time_field, time_hint, time_odds
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.generator.lay import lay
from game.solver.analysis import analyse
from tests.pyodide.runner import pyodide
from tests.words import preset_title

Call = Callable[..., Any]
EXPERT, CROWDED, HUGE = ("square", 30, 16, 99), ("square", 30, 16, 170), ("square", 100, 100, 2000)


def random_field(shape: Shape, seed: int) -> tuple[Setup, Layout]:
    setup = Setup(CLASSIC_RULES, Grid(SQUARE, shape[1], shape[2]), shape[3])
    layout = finish(lay(setup, setup.grid.middle, Random(seed)))
    assert layout
    return setup, layout


def mid_game(shape: Shape, seed: int) -> Sequence[int | None]:
    """A random field with half its safe cells open: all that is certain is dug, with a lucky guess when nothing is."""
    setup, layout = random_field(shape, seed)
    game, rng, safe = Game(setup, layout), Random(seed), [setup.grid.middle]
    while True:
        for cell in safe:
            game.play(Move(Action.DIG, cell))
        if game.opened * 2 >= setup.grid.size - setup.mines:
            return game.position().clues
        safe = list(finish(analyse(game.position())).safe)
        safe = safe or [rng.choice([cell for cell in game.diggable(tuple(game.grid.cells)) if not game.is_mine(cell)])]


def lattice(shape: Shape) -> list[int | None]:
    """The worst case: a clue at every odd row and column."""
    _, layout = random_field(shape, 0)
    odd = [row % 2 and column % 2 for row, column in map(layout.grid.place, layout.grid.cells)]
    return [clue if odd[cell] and cell not in layout.mines else None for cell, clue in enumerate(layout.clues)]


def timed(function: Call, *arguments: object) -> float:
    began = process_time()
    function(*arguments)
    return (process_time() - began) * 1000


def ratios(call: Call) -> None:
    def field(shape: Shape, theirs: Call, seed: int) -> tuple[Timing, float]:
        return call(time_field, shape, 8 * 30 + 15, seed), timed(theirs, 16, 30, shape[3], 8, 15)

    def odds(shape: Shape, seed: int) -> tuple[Timing, float]:
        clues, width = mid_game(shape, seed), shape[1]
        marks = [10 if clue is None else clue for clue in clues]
        rows = [marks[first : first + width] for first in range(0, len(marks), width)]
        # A run is about a millisecond, which a cold cache would swamp: each side keeps its best of three.
        turns = [
            (call(time_odds, shape, clues), timed(ms_toollib.cal_probability_onboard, rows, shape[3])) for _ in range(3)
        ]
        return min(ours for ours, _ in turns), min(theirs for _, theirs in turns)

    races: list[tuple[str, int, Callable[[int], tuple[Timing, float]]]] = [
        ("Unbiased Expert no-guess field", 400, lambda seed: field(EXPERT, ms_toollib.laymine_solvable, seed)),
        ("30×16 with 170 mines, no-guess", 200, lambda seed: field(CROWDED, ms_toollib.laymine_solvable_adjust, seed)),
        ("Expert odds, mid-game", 200, lambda seed: odds(EXPERT, seed)),
        ("100×100 odds, mid-game", 7, lambda seed: odds(HUGE, seed)),
    ]
    print("| Work | Runs | Ours, ms | ms_toollib, ms | Ratio |\n|---|---|---|---|---|")
    for name, runs, race in races:
        results = [race(seed) for seed in range(runs)]
        assert all(succeeded for (_, _, succeeded), _ in results)
        ours, theirs = median(timing[0] for timing, _ in results), median(ms for _, ms in results)
        print(f"| {name} | {runs} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} |", flush=True)


def waits(call: Call, runs: int = 100) -> None:
    print("| Preset | Median, ms | 99th percentile, ms | Failed |\n|---|---|---|---|")
    for preset in PRESETS:
        grid = preset.grid
        shape = grid.tiling.name, grid.width, grid.height, preset.mines
        results = [call(time_field, shape, Random(~seed).randrange(grid.size), seed) for seed in range(runs)]
        times, failed = sorted(ms for ms, _, _ in results), sum(not laid for _, _, laid in results)
        print(
            f"| {preset_title(preset)} | {median(times):.1f} | {times[runs * 99 // 100 - 1]:.0f} | {failed} |",
            flush=True,
        )


def limits(call: Call) -> None:
    cases = {
        "100×100 with 2,000 mines, no-guess": (time_field, HUGE, 5050, 0),
        "The same against moves": (time_field, HUGE, 5050, 0, "moves"),
        "100×100 with 3,500 mines, no-guess": (time_field, ("square", 100, 100, 3500), 5050, 0),
        "100×100 with 6,000 mines, no-guess": (time_field, ("square", 100, 100, 6000), 5050, 0),
        "30×16 with 300 mines, no-guess": (time_field, ("square", 30, 16, 300), 255, 0),
        "Expert hint, mid-game": (time_hint, EXPERT, mid_game(EXPERT, 0)),
        "100×100 hint, mid-game": (time_hint, HUGE, mid_game(HUGE, 0)),
        "Expert odds, lattice of clues": (time_odds, EXPERT, lattice(EXPERT)),
        "100×100 odds, lattice of clues": (time_odds, HUGE, lattice(HUGE)),
    }
    print("| Work | In all, ms | Longest slice, ms | Outcome |\n|---|---|---|---|")
    for name, case in cases.items():
        # The best of three, since any one run may have a slice that Node's own housekeeping fell in.
        totals, slices, successes = zip(*[call(*case) for _ in range(3)], strict=True)
        print(f"| {name} | {min(totals):.0f} | {min(slices):.1f} | {'done' if all(successes) else 'gives up'} |")


def bias(call: Call) -> None:
    grid, rng = Grid(SQUARE, 30, 16), Random(0)
    edge = {cell for cell in grid.cells if len(grid.neighbours[cell]) < 8}
    print("| Mines on 30×16 | Fields | Mean 3BV | Mines on the edge ÷ an even share |\n|---|---|---|---|")
    for mines, runs in ((99, 3000), (170, 300)):
        setup = Setup(CLASSIC_RULES, grid, mines, no_guess=True)
        layouts = [layout for _ in range(runs) if (layout := finish(lay(setup, grid.middle, rng)))]
        share = mean(len(layout.mines & edge) for layout in layouts) / (len(edge) * mines / (grid.size - 9))
        print(f"| {mines} | {len(layouts)} | {mean(layout.bbbv for layout in layouts):.1f} | {share:.2f} |")


if __name__ == "__main__":
    tables = {table.__name__: table for table in (ratios, waits, limits, bias)}
    with pyodide() as call:
        for name in sys.argv[1:] or tables:
            tables[name](call)
            print()
