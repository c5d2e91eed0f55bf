from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.app.coach.walkthrough import walkthrough
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.moves import Action, Move, Status
from game.engine.presets import PUZZLE_PRESETS, puzzle_preset
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.generator.fairness import grade_of_field, needed_extras
from game.generator.puzzles import make_puzzle, puzzle_setup
from game.generator.shapes import pick_holes
from game.solver.arguments import Exhaustion
from tests.app.coach.signs import check_signs
from tests.solver.clue_puzzles import begin

KINDS = [*((extra,) for extra in Extra), tuple(Extra)]
EACH_PUZZLE = pytest.mark.parametrize(
    ("grid", "grade", "extras"),
    [
        (grid, grade, extras)
        for grid in TILINGS
        for grade in (Grade.GENTLE, Grade.TRICKY, Grade.TOUGH)
        for extras in KINDS
    ],
    ids=lambda value: "+".join(value) if isinstance(value, tuple) else value,
)


@cache
def made(grid, grade, extras):
    return finish(make_puzzle(puzzle_setup(puzzle_preset(TILINGS[grid], "small"), grade, extras), Random(1)))


@EACH_PUZZLE
def test_a_puzzle_has_its_grade_needs_its_kinds_and_has_no_idle_clue(grid, grade, extras):
    layout = made(grid, grade, extras)
    assert (finish(grade_of_field(layout)), finish(needed_extras(layout)), layout.extras) == (grade, extras, extras)
    for spot in layout.spots:
        fewer = replace(layout, spots=tuple(other for other in layout.spots if other != spot))
        assert finish(grade_of_field(fewer)) is not grade


@EACH_PUZZLE
def test_the_coach_walks_through_it_with_true_pages_and_never_tries_every_arrangement(grid, grade, extras):
    layout = made(grid, grade, extras)
    steps = finish(walkthrough(layout))
    for step, position, pages in steps:
        assert not isinstance(step.argument, Exhaustion)
        assert layout.mines >= {*step.mines}
        for page in pages:
            check_signs(page, position)
    game = begin(layout)
    for cell in (cell for shown in steps for cell in shown.step.safe):
        game.play(Move(Action.DIG, cell))
    assert game.status is Status.WON


@pytest.mark.parametrize("preset", PUZZLE_PRESETS, ids=lambda preset: f"{preset.grid.tiling} {preset.size}")
def test_each_size_comes_in_several_shapes_that_fill_its_grid(preset):
    grid, rng = preset.grid.with_margin, Random(0)
    shapes = {pick_holes(grid, preset.mines, rng) for _ in range(60)}
    assert len(shapes) >= 3
    assert grid.margin_places in shapes
    for holes in shapes:
        rows, columns = zip(*(grid.place(cell) for cell in grid.cells if cell not in holes), strict=True)
        assert (len({*rows}), len({*columns})) == (preset.grid.height, preset.grid.width)
