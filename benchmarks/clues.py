"""What lines, wide clues, runs and regions cost in Pyodide, and what they cost plain fields.

    python -m benchmarks.clues [--against CHECKOUT] [--levels FOLDER] [--rounds N]

The things that are compared take turns, so that a busy machine slows them alike.
"""

import argparse
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.solver import EXPERT, Call, mid_game
from benchmarks.solver_work import time_field, time_odds, time_puzzle, time_slowest_hint
from game.engine.clues import Extra
from game.engine.tilings import TILINGS
from tests.pyodide.runner import pyodide

KINDS = {"plain": [], **{extra.value: [extra.value] for extra in Extra}, "all four": [*map(str, Extra)]}


def plain_fields(ours: Call, theirs: Call, rounds: int) -> None:
    times = defaultdict(list)
    for seed in range(5 * rounds):
        clues = mid_game(EXPERT, seed)
        for call in (ours, theirs)[:: 1 if seed % 2 else -1]:
            times["A fair Expert field", call].append(min(call(time_field, EXPERT, 255, seed)[0] for _ in range(3)))
            times["Expert odds", call].append(min(call(time_odds, EXPERT, clues)[0] for _ in range(3)))
    print("| Work | Ours, ms | The other checkout, ms | Ratio |\n|---|---|---|---|")
    for name in dict.fromkeys(name for name, _ in times):
        own, other = median(times[name, ours]), median(times[name, theirs])
        print(f"| {name} | {own:.2f} | {other:.2f} | {own / other:.2f} |")


def puzzles(call: Call, rounds: int) -> float:
    """Gives the time to make a plain medium Tough puzzle, on the grid where that is quicker."""
    times = defaultdict(list)
    for seed, tiling, grade, kind in product(range(rounds), TILINGS, ("tricky", "tough"), KINDS):
        milliseconds, _, is_made = call(time_puzzle, tiling, "medium", grade, KINDS[kind], seed)
        assert is_made
        times[tiling, grade, kind].append(milliseconds)
    _, *kinds = KINDS
    print(f"| Medium puzzle | Plain, ms | {' | '.join(kinds)} | Any of them |\n|{'---|' * (len(KINDS) + 2)}")
    for tiling, grade in product(TILINGS, ("tricky", "tough")):
        plain, each = median(times[tiling, grade, "plain"]), [times[tiling, grade, kind] for kind in kinds]
        ratios = (f"{median(some) / plain:.1f}" for some in (*each, [ms for some in each for ms in some]))
        print(f"| {tiling} {grade} | {plain:.0f} | {' | '.join(ratios)} |")
    return min(median(times[tiling, "tough", "plain"]) for tiling in TILINGS)


def hints(call: Call, folder: Path, unit: float) -> None:
    print("| Level | Slowest hint, ms | ÷ a plain medium Tough puzzle | Longest slice, ms |\n|---|---|---|---|")
    for path in sorted(folder.glob("*.hexcells")):
        slowest, longest, _ = min(call(time_slowest_hint, path.read_text(encoding="utf-8")) for _ in range(3))
        print(f"| {path.stem} | {slowest:.0f} | {slowest / unit:.2f} | {longest:.0f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout, such as an earlier release")
    parser.add_argument("--levels", type=Path, metavar="FOLDER", help="a folder of Hexcells levels")
    parser.add_argument("--rounds", type=int, default=41)
    args = parser.parse_args()
    with pyodide() as call:
        if args.against:
            with pyodide(args.against.resolve()) as other:
                plain_fields(call, other, args.rounds)
        unit = puzzles(call, args.rounds)
        if args.levels:
            hints(call, args.levels, unit)
