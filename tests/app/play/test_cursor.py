import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.controls.commands import DIRECTIONS, Command
from game.app.play.cursor import Cursor
from game.engine.grid import Grid
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.engine.strategies import grids


def walk(grid, start, steps):
    cursor, cells = Cursor(grid, start), []
    for step in steps.split():
        cursor.step(*DIRECTIONS[Command(step)])
        cells.append(cursor.cell)
    return cells


@pytest.mark.parametrize(
    ("tiling", "start", "steps", "cells"),
    [
        (SQUARE, 5, "up up left left down down down down", [1, 1, 0, 0, 4, 8, 12, 12]),
        (SQUARE, 7, "right down", [7, 11]),
        (HEX, 2, "down down down", [5, 10, 13]),
        (HEX, 2, "down up", [5, 2]),
        (HEX, 2, "down right down", [5, 6, 10]),
        (HEX, 0, "down down down", [4, 8, 12]),
        (HEX, 5, "up up down", [1, 1, 5]),
    ],
)
def test_steps(tiling, start, steps, cells):
    assert walk(Grid(tiling, 4, 4), start, steps) == cells


@given(grids, st.lists(st.sampled_from(list(DIRECTIONS.values())), max_size=20))
def test_a_step_goes_to_a_neighbour_or_nowhere(grid, steps):
    cursor = Cursor(grid, grid.middle)
    for step in steps:
        before = cursor.cell
        moved = cursor.step(*step)
        assert cursor.cell in (grid.neighbours[before] if moved else [before])


def test_steps_on_a_turned_field_follow_the_screen_and_home_and_end_the_row():
    rig = Rig().open(FENCE)
    seen = []
    for command in (Command.DOWN, Command.LEFT, Command.ROW_END, Command.UP, Command.RIGHT, Command.ROW_START):
        rig.app.move_maker.steer(command, turned=True)
        seen.append(rig.session.cursor.cell)
    assert seen == [1, 7, 11, 10, 4, 0]


@st.composite
def shapes(draw):
    """A grid, and its empty holes."""
    grid = draw(grids)
    return grid, frozenset(grid.cells) - draw(st.frozensets(st.sampled_from(grid.cells), min_size=1))


@given(shapes(), st.data())
def test_the_arrows_reach_every_place_of_any_shape_and_no_empty_hole(shape, data):
    grid, holes = shape
    reached = [Cursor(grid, data.draw(st.sampled_from(grid.cells)), holes).cell]
    for place in reached:
        for step in DIRECTIONS.values():
            cursor = Cursor(grid, place, holes)
            assert cursor.step(*step) == (cursor.cell != place)
            if cursor.cell not in reached:
                reached.append(cursor.cell)
    assert set(reached) == set(grid.cells) - holes


def test_it_crosses_a_hole_in_a_straight_line():
    cursor, cells = Cursor(Grid(SQUARE, 3, 3), 1, frozenset({4, 8})), []
    for step in ("down", "left", "up", "right", "down"):
        cursor.step(*DIRECTIONS[Command(step)])
        cells.append(cursor.cell)
    assert (cells, cursor.row) == ([7, 6, 3, 5, 7], [6, 7])
