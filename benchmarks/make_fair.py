"""How long Make It Fair takes at Tough in Pyodide, and how often it succeeds, on seeded drawings of about 80 cells.

python -m benchmarks.make_fair [DRAWINGS]
"""

import sys
from statistics import median

from benchmarks.doodles import doodle
from benchmarks.solver_work import time_make_fair, time_puzzle
from game.engine.clues import Extra
from game.formats.interchange.puzzle_codes import write_code
from tests.pyodide.runner import pyodide

ALLOWED = {"Plain numbers": [], "Every kind": [*map(str, Extra)]}

if __name__ == "__main__":
    [count] = map(int, sys.argv[1:] or [100])
    units, runs = [], {name: [] for name in ALLOWED}
    with pyodide() as call:
        for seed, picture in enumerate(map(doodle, range(count))):
            units.append(call(time_puzzle, picture.grid.tiling.name, "medium", "tough", [], seed)[0])
            for name, extras in ALLOWED.items():
                runs[name].append(call(time_make_fair, write_code(picture), extras, seed))
    print(f"A plain medium Tough puzzle takes {median(units):.0f} ms.")
    print("| Clues allowed | Made | Median, ms | Ratio | Longest, s |\n|---|---|---|---|---|")
    for name, timings in runs.items():
        times, made = [total for total, _, _ in timings], sum(is_made for _, _, is_made in timings)
        ratio = median(times) / median(units)
        print(f"| {name} | {made} of {count} | {median(times):.0f} | {ratio:.1f} | {max(times) / 1000:.1f} |")
