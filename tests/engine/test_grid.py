from math import dist

import pytest
from hypothesis import given

from game.engine.grid import Grid
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from tests.engine.strategies import grids
from tests.words import refused


def test_a_square_has_eight_neighbours_and_fewer_at_the_edge():
    neighbours = Grid(SQUARE, 4, 3).neighbours
    assert neighbours[5] == (0, 1, 2, 4, 6, 8, 9, 10)
    assert neighbours[0] == (1, 4, 5)
    assert neighbours[7] == (2, 3, 6, 10, 11)


def test_a_hexagon_has_six_and_odd_rows_lean_right():
    neighbours = Grid(HEX, 4, 4).neighbours
    assert neighbours[5] == (1, 2, 4, 6, 9, 10)
    assert neighbours[9] == (4, 5, 8, 10, 12, 13)


@given(grids)
def test_neighbours_are_symmetric(grid):
    pairs = {(cell, other) for cell in grid.cells for other in grid.neighbours[cell]}
    assert pairs == {(other, cell) for cell, other in pairs}


@given(grids)
def test_neighbours_are_the_cells_whose_outlines_touch(grid):
    def touch(cell, other):
        return any(dist(here, there) < 1e-6 for here in grid.outline(cell) for there in grid.outline(other))

    cell = grid.middle
    assert list(grid.neighbours[cell]) == [other for other in grid.cells if other != cell and touch(cell, other)]


@given(grids)
def test_cells_are_regular_and_one_wide(grid):
    corners = grid.outline(grid.middle)
    sides = [dist(corner, corners[index - 1]) for index, corner in enumerate(corners)]
    reaches = [dist(corner, grid.centre(grid.middle)) for corner in corners]
    assert (min(sides), min(reaches)) == pytest.approx((max(sides), max(reaches)))
    assert max(corners)[0] - min(corners)[0] == pytest.approx(1)


@given(grids)
def test_the_extent_holds_every_outline_exactly(grid):
    xs, ys = zip(*[corner for cell in grid.cells for corner in grid.outline(cell)], strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *grid.extent))


@pytest.mark.parametrize(("width", "height", "middle"), [(9, 9, 40), (30, 16, 255), (1, 1, 0), (100, 100, 5050)])
def test_the_middle(width, height, middle):
    assert Grid(SQUARE, width, height).middle == middle


@pytest.mark.parametrize(("width", "height"), [(0, 5), (5, 0), (101, 5), (5, 101)])
def test_a_side_is_1_to_100(width, height):
    with refused(f"1 to 100 cells a side, not {width}×{height}"):
        Grid(SQUARE, width, height)


@pytest.mark.parametrize("tiling", [SQUARE, HEX], ids=str)
def test_a_point_belongs_to_the_cell_whose_outline_holds_it(tiling):
    grid = Grid(tiling, 9, 40)
    for cell in grid.cells:
        x, y = grid.centre(cell)
        for corner_x, corner_y in grid.outline(cell):
            assert grid.cell_at((x + 0.98 * (corner_x - x), y + 0.98 * (corner_y - y))) == cell
    across, down = grid.extent
    assert {grid.cell_at(point) for point in [(-0.01, 0.6), (0.5, -0.01), (across + 0.01, 1.5), (2, down + 9)]} == {
        None
    }
