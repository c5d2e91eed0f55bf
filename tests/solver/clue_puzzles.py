"""Small random puzzles with every kind of clue, and their arrangements by brute force."""

from itertools import combinations
from random import Random

from game.engine.clues import ClueKind, ClueSpot, counted_cells, line_directions
from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup


def random_layout(tiling, seed, width=5, height=4, mines=6, given=4):
    rng, grid = Random(seed), Grid(tiling, width, height).with_margin
    while True:
        cells = rng.sample(sorted(set(grid.cells) - grid.margin_places), width * height)
        holes, mined, safe = grid.margin_places | {*cells[:2]}, cells[2 : 2 + mines], cells[2 + mines :]
        legend, *stands = rng.sample(sorted(holes), 6)
        spots = [ClueSpot(legend, ClueKind.REGION, region=frozenset(rng.sample(cells[2:], 6)))]
        for place in stands:
            lines = [ClueSpot(place, ClueKind.LINE, rng.random() < 0.5, way) for way in line_directions(tiling)]
            spots += [max(lines, key=lambda line: len(counted_cells(line, grid, holes)))]
        spots += [ClueSpot(mine, ClueKind.WIDE) for mine in mined[:2]]
        spots += [ClueSpot(cell, ClueKind.NEAR, tells_run=True) for cell in safe[1:6]]
        spots = tuple(sorted(spot for spot in spots if counted_cells(spot, grid, holes)))
        sets = frozenset(safe[:given]), frozenset(safe[-2:]), frozenset(holes)
        try:
            return Layout(grid, frozenset(mined), None, *sets, spots, found=frozenset(mined[:1]))
        except BadInput:
            continue  # Its given cells have flooded all the rest.


def begin(layout):
    return Game(Setup(PUZZLE_RULES, layout.grid, len(layout.mines)), layout)


def runs_of(clue, mines):
    marks = "".join("*" if cell in mines else " " for cell in clue.sequence)
    runs = len(marks.split())
    return runs - (clue.is_ring and runs > 1 and marks[0] == marks[-1] == "*")


def fits(clue, mines):
    has_count = sum(cell in mines for cell in clue.sequence) == clue.mines
    return has_count and (clue.run is None or (runs_of(clue, mines) == 1) == (clue.run == "joined"))


def arrangements(position, places=None, counted=True):
    """Every set of mines that fits the clues at these places, or else all on show, and perhaps the mine count."""
    clues = list(filter(None, map(position.clue_at, position.grid.cells if places is None else places)))
    covered = {cell for cell, clue in enumerate(position.clues) if clue is None} - position.defused
    if not counted:
        covered &= {cell for clue in clues for cell in clue.cells}
    sizes = [position.mines - len(position.defused)] if counted else range(len(covered) + 1)
    every = (position.defused.union(mines) for size in sizes for mines in combinations(sorted(covered), size))
    return [mines for mines in every if all(fits(clue, mines) for clue in clues)]
