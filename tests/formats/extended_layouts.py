"""Layouts with holes and every kind of clue, made at random. They are sound, but need not be fair."""

from dataclasses import replace
from random import Random

from game.engine.clues import ClueKind, ClueSpot, counted_cells, line_directions
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.tilings import TILINGS

_ABOUTS = [About(), About("A & B #1", "作者", "One line.\n<b>And</b> 100% another 💣", True), About(turned=False)]


def extended_layout(seed, width=7, height=6):
    rng = Random(seed)
    grid = Grid(TILINGS[rng.choice(["square", "hex"])], width, height, margin=rng.random() < 0.5)
    inner = [cell for cell in grid.cells if cell not in grid.margin_places]
    rng.shuffle(inner)
    holes, mines, safe = frozenset(inner[:6]) | grid.margin_places, frozenset(inner[6::2]), inner[7::2]
    spots = [ClueSpot(cell, ClueKind.NEAR, True) for cell in safe[4 : rng.randint(4, 7)]]
    spots += [ClueSpot(cell, ClueKind.WIDE) for cell in rng.sample(sorted(mines), rng.randint(0, 3))]
    spots += [
        ClueSpot(inner[n], ClueKind.REGION, region=frozenset(inner[6 + n :: 3])) for n in range(rng.randint(0, 2))
    ]
    for hole in inner[2:6]:
        line = ClueSpot(hole, ClueKind.LINE, rng.random() < 0.5, rng.choice(line_directions(grid.tiling)))
        spots += [line] if counted_cells(line, grid, holes) else []
    layout = Layout(grid, mines, rng.choice([None, safe[0]]), frozenset(safe[1:3]), frozenset(safe[2:4]), holes)
    found = frozenset(rng.sample(sorted(mines), rng.randint(0, 2)))
    return replace(layout, spots=tuple(sorted(spots)), found=found, about=rng.choice(_ABOUTS))
