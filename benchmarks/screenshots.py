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
    readings, puzzles = defaultdict(list), defaultdict(list)
    with pyodide() as call:
        for seed in range(parser.parse_args().rounds):
            board = painted(game_rows(30, 16, 99, seed), [*SKINS][seed % len(SKINS)], 24 + seed % 3 * 12)
            desktop = on_desktop(board, seed=seed)
            for kind, picture in (("PNG", desktop), ("JPEG", as_jpeg(desktop, 85))):
                width, height, rgba = pixels_of(picture)
                readings[kind].append(call(time_screenshot, width, height, b64encode(zlib.compress(rgba, 1)).decode()))
            for tiling in TILINGS:
                puzzles[tiling].append(call(time_puzzle, tiling, "medium", "tough", [], seed)[0])
    print(", ".join(f"A {tiling} puzzle: {median(made):.0f} ms" for tiling, made in puzzles.items()))
    for kind, timings in readings.items():
        times, slices, read_well = zip(*timings, strict=True)
        assert all(read_well)
        ratios = ", ".join(f"{median(times) / median(made):.1f} {tiling} puzzles" for tiling, made in puzzles.items())
        print(f"{kind}: {median(times):.0f} ms, or {ratios}. First: {times[0]:.0f} ms. Slice: {median(slices):.0f} ms.")
