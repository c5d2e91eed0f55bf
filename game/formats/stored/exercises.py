"""An exercise as a drawing: its rows, apart by spaces, with a sign for each cell. The lessons are written so too."""

import re
from itertools import compress, count

from game.engine.errors import BadInput
from game.engine.exercise import Exercise
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.tiling import Tiling

_SIGNS: dict[str, tuple[bool, ...]] = {
    # Mine, silent, dug, flagged, target
    ".": (False, False, True, False, False),
    "~": (False, True, True, False, False),
    "#": (False, False, False, False, False),
    "?": (False, False, False, False, True),
    "W": (False, False, False, True, True),
    "*": (True, False, False, False, False),
    "!": (True, False, False, False, True),
    "F": (True, False, False, True, False),
}
_BY_MEANING = {meaning: sign for sign, meaning in _SIGNS.items()}


def read_exercise(tiling: Tiling, drawing: str) -> Exercise:
    rows = drawing.split(" ")
    if not re.fullmatch(r"[.~#?W*!F ]+", drawing) or len(set(map(len, rows))) > 1:
        raise BadInput("exercise-garbled")
    meanings = [_SIGNS[sign] for sign in "".join(rows)]
    mines, silent, *others = (frozenset(compress(count(), kind)) for kind in zip(*meanings, strict=True))
    return Exercise(Layout(Grid(tiling, len(rows[0]), len(rows)), mines, silent=silent), *others)


def write_exercise(exercise: Exercise) -> str:
    grid, kinds = exercise.layout.grid, (exercise.layout.mines, exercise.layout.silent, *exercise[1:])
    signs = "".join(_BY_MEANING[tuple(cell in cells for cells in kinds)] for cell in grid.cells)
    return " ".join(signs[first : first + grid.width] for first in range(0, grid.size, grid.width))
