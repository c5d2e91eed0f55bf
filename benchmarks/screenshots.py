"""Reading a 1080p screenshot of Expert in Pyodide, against making a plain medium Tough puzzle.

    python -m benchmarks.screenshots [--rounds N]

The two take turns, so that a busy machine slows them alike. Decoding is the browser's work, and is not counted.
"""

import argparse
import zlib
from base64 import b64encode
from collections import defaultdict
from statistics import median

from benchmarks.solver_work import time_puzzle, time_screenshot
from game.engine.tilings import TILINGS
from tests.painting import SKINS, as_jpeg, game_rows, on_desktop, painted, pixels_of
from tests.pyodide.runner import pyodide

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=24)
    readings, puzzles = [], defaultdict(list)
    with pyodide() as call:
        for seed in range(parser.parse_args().rounds):
            board = painted(game_rows(30, 16, 99, seed), [*SKINS][seed % len(SKINS)], 24 + seed % 3 * 12)
            width, height, rgba = pixels_of(as_jpeg(on_desktop(board, seed=seed), 85))
            readings.append(call(time_screenshot, width, height, b64encode(zlib.compress(rgba, 1)).decode()))
            for tiling in TILINGS:
                puzzles[tiling].append(call(time_puzzle, tiling, "medium", "tough", [], seed)[0])
    times, slices, read_well = zip(*readings, strict=True)
    assert all(read_well)
    print(f"Reading: {median(times):.0f} ms, the first time {times[0]:.0f} ms. Longest slice: {median(slices):.0f} ms.")
    for tiling, made in puzzles.items():
        print(f"A {tiling} puzzle: {median(made):.0f} ms. Ratio: {median(times) / median(made):.1f}")
