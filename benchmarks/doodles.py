"""Seeded drawings of about 80 cells, such as people make: strokes, blobs, outlines and scatters, often mirrored."""

from math import dist
from random import Random

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.generator.shapes import pick_holes

LEAST_MINED, MOST_MINED = 0.22, 0.45
GRIDS = (Grid(SQUARE, 9, 9), Grid(HEX, 10, 9), Grid(SQUARE, 11, 8), Grid(HEX, 11, 8))


def doodle(seed: int) -> Layout:
    rng, grid = Random(seed), GRIDS[seed % len(GRIDS)]
    draw, is_mirrored = (stroke, blob, outline, scatter)[seed // len(GRIDS) % 4], rng.random() < 0.5
    holes, share = pick_holes(grid, 1, rng), rng.uniform(LEAST_MINED, MOST_MINED - 0.05)
    mines: set[int] = set()
    while len(mines) < share * (grid.size - len(holes)):
        drawn = draw(grid, rng)
        more = mines | (drawn | {mirror_image(grid, cell) for cell in drawn if is_mirrored}) - holes
        mines = more if len(more) <= MOST_MINED * (grid.size - len(holes)) else set()
    return Layout(grid, frozenset(mines), holes=holes)


def mirror_image(grid: Grid, cell: int) -> int:
    row, column = grid.place(cell)
    return row * grid.width + max(0, grid.width - 1 - column - (grid.tiling is HEX and row % 2))


def stroke(grid: Grid, rng: Random) -> set[int]:
    cells = [rng.choice(grid.cells)]
    for _ in range(rng.randint(3, 7)):
        onward = sorted(grid.neighbours[cells[-1]], key=lambda cell: -dist(grid.centre(cell), grid.centre(cells[0])))
        cells.append(rng.choice(onward[:3]))
    return set(cells)


def blob(grid: Grid, rng: Random) -> set[int]:
    return ring(grid, rng.choice(grid.cells), 0, rng.uniform(1.1, 1.9))


def outline(grid: Grid, rng: Random) -> set[int]:
    radius = rng.uniform(1.2, 3)
    return ring(grid, rng.choice(grid.cells), radius - 0.5, radius + 0.5)


def scatter(grid: Grid, rng: Random) -> set[int]:
    return set(rng.sample(grid.cells, 3))


def ring(grid: Grid, centre: int, inner: float, outer: float) -> set[int]:
    return {cell for cell in grid.cells if inner <= dist(grid.centre(cell), grid.centre(centre)) <= outer}
