"""What checking a drawing after a stroke costs in Pyodide, beside making a plain medium Tough puzzle.

    python -m benchmarks.maker [--rounds N]

The two take turns, so that a busy machine slows them alike.
"""

import argparse
from collections import defaultdict
from statistics import median, quantiles

from benchmarks.maker_work import time_strokes
from benchmarks.solver_work import time_puzzle
from game.engine.clues import Extra
from game.engine.tilings import TILINGS
from tests.pyodide.runner import pyodide

KINDS = {"Plain numbers": [], "Every kind of clue": [*map(str, Extra)]}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=41)
    units, checks = defaultdict(list), defaultdict(list)
    with pyodide() as call:
        for seed in range(parser.parse_args().rounds):
            for tiling in TILINGS:
                units[tiling].append(call(time_puzzle, tiling, "medium", "tough", [], seed)[0])
            for name, extras in KINDS.items():
                checks[name] += call(time_strokes, extras, seed)
    unit = min(map(median, units.values()))
    print(f"A plain medium Tough puzzle takes {unit:.0f} ms, on the grid where it is quicker.\n")
    print("| Drawing | Checks | Median, ms | Median ÷ that | 95th percentile ÷ that |\n|---|---|---|---|---|")
    for name, times in checks.items():
        slow = quantiles(times, n=20)[-1]
        print(f"| {name} | {len(times)} | {median(times):.1f} | {median(times) / unit:.3f} | {slow / unit:.3f} |")
