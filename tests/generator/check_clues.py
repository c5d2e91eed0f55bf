"""Have the independent checker confirm many puzzles of each kind of clue, over both grids, the sizes and the grades.

python -m tests.generator.check_clues [PUZZLES] [KINDS ...]
"""

import json
import sys
from contextlib import redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from itertools import cycle, product
from unittest.mock import patch

from game.cli.main import main
from game.engine.grades import Grade
from game.engine.presets import PUZZLE_PRESETS
from tests.generator import clue_checker
from tests.generator.geometry_checker import check_geometry
from tests.generator.grade_checker import grade_of_cruxes

KINDS = ("line", "run", "wide", "region", "line,run,wide,region")


def command(words, given=""):
    """Its line of JSON, or None if it found no puzzle."""
    with redirect_stdout(StringIO()) as output, patch("sys.stdin", TextIOWrapper(BytesIO(given.encode()))):
        status = main(words.split())
    assert status in (0, 1)
    return None if status else json.loads(output.getvalue())


def make(kinds, preset, grade, seed):
    field = f"--grid {preset.grid.tiling.name} --size {preset.grid.width}x{preset.grid.height} --mines {preset.mines}"
    return command(f"generate --puzzle --logic {grade} --clues {kinds} {field} --seed {seed}")


def check(made, kinds, grade):
    puzzle, report = made["puzzle"], command("analyse - --json --walkthrough", made["link"])
    assert report["puzzle"] == puzzle, "The link holds another puzzle."
    check_geometry(puzzle, made["grid"], made["width"])
    clue_checker.check_clues(puzzle)
    cruxes = clue_checker.cruxes(puzzle)
    assert cruxes == [(crux["kind"], crux["at"]) for crux in report["cruxes"]], "The cruxes differ."
    assert grade_of_cruxes(cruxes) == report["logic"] == grade, "The grade differs."
    for kind in filter(None, kinds.split(",")):
        assert clue_checker.is_needed(puzzle, kind), f"It does not need {kind}."
    assert clue_checker.check_walkthrough(puzzle, report["walkthrough"]), "The walkthrough stops short."
    assert all(step["argument"] != "exhaustion" for step in report["walkthrough"]), "A step is by exhaustion."


def check_many(kinds, count):
    """Gives how many were not confirmed."""
    wrong, not_made = 0, 0
    for seed, (preset, grade) in zip(range(count), cycle(product(PUZZLE_PRESETS, Grade))):
        name = f"{kinds}, {preset.grid.tiling.name}, {preset.size}, {grade}, seed {seed}"
        if (made := make(kinds, preset, grade, seed)) is None:
            not_made += 1
            print(f"{name}: not made", flush=True)
            continue
        try:
            check(made, kinds, grade)
        except AssertionError as fault:
            wrong += 1
            print(f"{name}: {fault} {made['link']}", flush=True)
    print(f"{kinds}: {count - not_made} of {count} made, and {count - not_made - wrong} confirmed", flush=True)
    return wrong


if __name__ == "__main__":
    puzzles, *chosen = sys.argv[1:] or [100]
    sys.exit(sum(check_many(kinds, int(puzzles)) for kinds in chosen or KINDS) > 0)
