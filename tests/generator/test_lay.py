from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES
from game.engine.setup import Limit, Setup
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.generator import lay as laying
from game.generator.lay import lay
from tests.generator.clear_presets import cleared_field, follow_hints
from tests.solver.checker import play
from tests.solver.positions import ALL_TILINGS
from tests.words import preset_title

EXPERT = Grid(SQUARE, 30, 16)


def fields(grid, mines, count, start=None, no_guess=True, depth=None):
    setup, rng = Setup(CLASSIC_RULES, grid, mines, no_guess=no_guess), Random(0)
    return [finish(lay(setup, grid.middle if start is None else start, rng, depth)) for _ in range(count)]


@pytest.mark.parametrize("preset", PRESETS, ids=preset_title)
def test_the_checker_clears_every_preset_and_hints_win_it_within_the_move_limit(preset):
    cleared_field(preset, 0)
    cleared_field(preset, 1)
    assert follow_hints(*cleared_field(preset, 2, Limit.MOVES)).status is Status.WON


def test_the_move_limit_turns_away_only_fields_that_hints_would_lose():
    free, counted = (
        Setup(EXTREME_RULES, Grid(SQUARE, 6, 6), 4, limit, no_guess=True) for limit in (Limit.FREE, Limit.MOVES)
    )
    outcomes = Counter()
    for seed in range(150):
        first, accepted = (finish(lay(setup, 0, Random(seed))) for setup in (free, counted))
        won = follow_hints(counted, first).status is Status.WON
        assert (accepted == first) == won
        assert won or follow_hints(counted, accepted).status is Status.WON
        outcomes[won] += 1
    assert outcomes[True] > outcomes[False] > 0


@pytest.mark.parametrize("no_guess", [True, False])
def test_every_field_that_will_do_is_equally_likely(no_guess):
    grid = Grid(SQUARE, 4, 4)
    allowed = set(grid.cells) - {0, *grid.neighbours[0]}
    layouts = [Layout(grid, frozenset(mines), 0) for mines in combinations(allowed, 3)]
    wanted = {layout for layout in layouts if layout.bbbv > 1 and not (no_guess and play(layout) is None)}
    drawn = Counter(fields(grid, 3, 20 * len(wanted), 0, no_guess))
    assert set(drawn) == wanted
    chi_squared = sum((count - 20) ** 2 / 20 for count in drawn.values())
    assert chi_squared < len(wanted) + 4 * (2 * len(wanted)) ** 0.5


@pytest.mark.parametrize("start", [0, EXPERT.middle])
def test_expert_is_drawn_and_never_repaired(start, monkeypatch):
    monkeypatch.setattr(laying, "STEPS", 1)
    assert all(fields(EXPERT, 99, 100, start))


def test_repair_is_fair_and_does_not_sweep_mines_to_the_edges():
    layouts = fields(EXPERT, 170, 30)
    assert all(len(layout.mines) == 170 and not layout.clues[EXPERT.middle] for layout in layouts)
    assert all(play(layout) is not None for layout in layouts[:5])
    edge = {cell for cell in EXPERT.cells if len(EXPERT.neighbours[cell]) < 8}
    assert 0.85 < mean(len(layout.mines & edge) / len(edge) for layout in layouts) / (170 / 471) < 1.15


@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=repr)
@pytest.mark.parametrize(("mines", "depth"), [(14, 3), (32, 0)])
def test_any_tiling_can_be_made_deep_or_crowded(tiling, mines, depth):
    (layout,) = fields(Grid(tiling, 10, 9), mines, 1, depth=depth)
    assert play(layout, measure=depth) >= depth


@pytest.mark.parametrize("no_guess", [True, False])
def test_the_first_dig_wins_only_where_hardly_any_field_avoids_it(no_guess):
    assert all(layout.bbbv > 1 for layout in fields(Grid(SQUARE, 9, 9), 1, 20, no_guess=no_guess))
    (full,) = fields(Grid(SQUARE, 4, 4), 7, 1, no_guess=no_guess)
    assert full.mines == {0, 1, 2, 3, 4, 8, 12}
    (empty,) = fields(Grid(HEX, 100, 100), 1, 1, no_guess=no_guess)
    assert len(empty.mines) == 1


@pytest.mark.parametrize(("grid", "mines", "depth"), [(Grid(SQUARE, 100, 100), 6000, 0), (Grid(SQUARE, 4, 4), 7, 9)])
def test_what_cannot_be_made_is_given_up_with_steady_progress(grid, mines, depth, monkeypatch):
    monkeypatch.setattr(laying, "STEPS", 100_000)
    setup = Setup(CLASSIC_RULES, grid, mines, no_guess=True)
    progress = list(lay(setup, grid.middle, Random(0), depth))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < 0.9 < progress[-1] <= 1
    assert finish(lay(setup, grid.middle, Random(0), depth)) is None
