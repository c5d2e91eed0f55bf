from random import Random

import ms_toollib

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE
from game.engine.zini import zini
from tests.drawings import FENCE, PUZZLE, laid
from tests.toollib import board_of


def field(seed):
    """One in ten is of a standard level. The rest are small, from nearly empty to nearly full."""
    rng = Random(seed)
    width, height = rng.randint(1, 12), rng.randint(2, 12)
    mines = max(1, int(width * height * rng.choice((0.05, 0.1, 0.15, 0.2, 0.3, 0.8))))
    if seed % 10 == 0:
        width, height, mines = rng.choice(((9, 9, 10), (16, 16, 40), (30, 16, 99)))
    return Layout(Grid(SQUARE, width, height), frozenset(rng.sample(range(width * height), mines)))


def test_zini_agrees_with_ms_toollib_on_a_thousand_fields():
    fields = [field(seed) for seed in range(1000)]
    assert [zini(layout) for layout in fields] == [ms_toollib.cal_zini(board_of(layout)) for layout in fields]


def test_hexagons_and_puzzles_have_no_zini():
    assert [zini(laid(FENCE, "hex")[1]), zini(laid(PUZZLE)[1])] == [None, None]
