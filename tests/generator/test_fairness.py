from random import Random

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.work import finish
from game.generator import fairness
from game.generator.fairness import depth_of, needs_no_guess
from game.generator.lay import has_fifty_fifty
from game.solver.bits import bit_grid
from tests.drawings import laid
from tests.solver.checker import play
from tests.solver.positions import ALL_TILINGS


@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=repr)
def test_fairness_and_depth_agree_with_the_checker(tiling):
    rng, depths, fifty_fifties = Random(0), set(), 0
    for _ in range(400):
        grid = Grid(tiling, rng.randint(5, 8), rng.randint(4, 6))
        start = rng.randrange(grid.size)
        allowed = sorted(set(grid.cells) - {start, *grid.neighbours[start]})
        layout = Layout(grid, frozenset(rng.sample(allowed, rng.randint(1, len(allowed) // 3))), start)
        depth = play(layout, measure=grid.size)
        assert finish(depth_of(layout)) == depth
        assert finish(needs_no_guess(layout)) == (depth is not None)
        if has_fifty_fifty(bit_grid(grid), bit_grid(grid).pack(layout.mines)):
            assert depth is None
            fifty_fifties += 1
        depths.add(depth)
    assert depths >= {None, 0, 1, 2}
    assert fifty_fifties


def test_a_start_may_show_a_number():
    assert finish(needs_no_guess(laid("S*.")[1]))
    assert not finish(needs_no_guess(laid("*S.")[1]))


def test_a_field_is_not_called_fair_without_a_start_or_past_the_budget(monkeypatch):
    assert not finish(needs_no_guess(laid("..*.")[1]))
    assert finish(needs_no_guess(laid("S.*.")[1]))
    monkeypatch.setattr(fairness, "STEPS", 1)
    assert not finish(needs_no_guess(laid("S.*.")[1]))
