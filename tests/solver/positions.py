"""Positions for the solver's tests: drawn, or made at random."""

from dataclasses import replace
from random import Random

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE


def _around_triangle(row, column):
    base = 1 if (row + column) % 2 == 0 else -1
    offsets = [(down, right) for down in (-1, 0, 1) for right in range(-2, 3)]
    return tuple((down, right) for down, right in offsets if (down or right) and (down != -base or abs(right) < 2))


# Twelve neighbours, which lie differently from one column to the next. The solver has never heard of it.
TRIANGLES = replace(SQUARE, name="triangles", around=_around_triangle)
ALL_TILINGS = (SQUARE, HEX, TRIANGLES)


def drawn(drawing, mines, tiling=SQUARE):
    """Rows apart by spaces: H is covered, F flagged, D defused and S known to be safe."""
    rows, marks = drawing.split(), "".join(drawing.split())
    flags, defused, safe = (frozenset(cell for cell, mark in enumerate(marks) if mark == kind) for kind in "FDS")
    clues = tuple(int(mark) if mark.isdigit() else None for mark in marks)
    return Position(Grid(tiling, len(rows[0]), len(rows)), mines, clues, flags, defused, safe)


def scattered(tiling, seed, **options):
    return scattered_with_mines(tiling, seed, **options)[0]


def scattered_with_mines(tiling, seed, sides=(1, 5), most_covered=12):
    """A random layout with any of its safe cells open, flags anywhere, and now and then Extreme's known cells."""
    rng = Random(seed)
    grid = Grid(tiling, rng.randint(max(2, sides[0]), sides[1]), rng.randint(*sides))
    most = min(most_covered, grid.size)
    covered = rng.sample(grid.cells, rng.randint(max(2, most * 2 // 3), most))
    mines = frozenset(covered[: rng.randint(1, max(1, len(covered) * 3 // 5))])
    clues = tuple(None if cell in covered else clue for cell, clue in enumerate(Layout(grid, mines).clues))
    flags = frozenset(rng.sample(covered, 2))
    known = frozenset(rng.sample(covered, 2) if seed % 4 == 0 else ())
    return Position(grid, len(mines), clues, flags - known, known & mines, known - mines), mines


def lattice(side, seed=0):
    """The hardest kind: a clue at every odd row and column. Gives the mines too."""
    grid = Grid(SQUARE, side, side)
    numbered = {cell for cell in grid.cells if all(index % 2 for index in grid.place(cell))}
    mines = frozenset(Random(seed).sample(sorted(set(grid.cells) - numbered), grid.size // 5))
    clues = tuple(clue if cell in numbered else None for cell, clue in enumerate(Layout(grid, mines).clues))
    return Position(grid, len(mines), clues), mines
