from dataclasses import replace
from random import Random

import ms_toollib
import pytest

from benchmarks.solver import EXPERT, mid_game
from game.engine.grid import Grid
from game.engine.position import Position
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.solver.analysis import analyse
from tests.solver.checker import brute_force
from tests.solver.positions import ALL_TILINGS, drawn, lattice, scattered
from tests.words import refused


def assert_as_brute_force(position):
    hits, total = brute_force(position)
    if not total:
        with refused("contradictory"):
            finish(analyse(position))
        return False
    analysis = finish(analyse(position))
    assert analysis.exact
    assert analysis.odds == tuple(hits[cell] / total if cell in hits else None for cell in position.grid.cells)
    assert analysis.safe == tuple(cell for cell in hits if not hits[cell])
    assert analysis.mines == tuple(cell for cell in hits if hits[cell] == total)
    return True


@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=repr)
def test_odds_and_certainties_equal_brute_force_to_the_last_digit(tiling):
    assert all(assert_as_brute_force(scattered(tiling, seed)) for seed in range(400))


@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=repr)
def test_a_position_is_refused_just_when_no_arrangement_fits(tiling):
    fits = []
    for seed in range(400):
        position, rng = scattered(tiling, seed), Random(seed)
        clues, cell = list(position.clues), rng.randrange(position.grid.size)
        if clues[cell] is not None:
            clues[cell] = abs(clues[cell] + rng.choice((-2, -1, 1)))
        changed = replace(position, clues=tuple(clues), mines=position.mines + rng.choice((0, 0, 1, -1)))
        fits.append(assert_as_brute_force(changed))
    assert 50 < sum(fits) < 350


def test_many_regions_share_the_mine_count():
    # Each pair of 1s holds one mine or two, and three such regions make an uneven tree of products.
    assert assert_as_brute_force(drawn("H1H1HH1H1HH1H1HHHH", 5))


@pytest.mark.parametrize("seed", range(15))
def test_expert_odds_agree_with_ms_toollib(seed):
    clues = tuple(mid_game(EXPERT, seed))
    marks = [10 if clue is None else clue for clue in clues]
    rows, _ = ms_toollib.cal_probability_onboard([marks[first : first + 30] for first in range(0, 480, 30)], 99)
    theirs = [
        odds if clue is None else None for clue, odds in zip(clues, (x for row in rows for x in row), strict=True)
    ]
    assert finish(analyse(Position(Grid(SQUARE, 30, 16), 99, clues))).odds == pytest.approx(theirs, abs=1e-9)


def test_the_count_alone_can_settle_hundreds_of_regions():
    # Between rows of defused mines, each H7H7H of a strip holds one mine or two, and there is just one for each.
    wall, strip = "D" * 100, "H7H7H" * 20
    analysis = finish(analyse(drawn(" ".join([wall, strip] * 20 + [wall]), 2100 + 400)))
    assert analysis.exact
    assert (len(analysis.mines), len(analysis.safe)) == (2100 + 400, 800)


@pytest.mark.parametrize(
    ("drawing", "mines", "cause"),
    [
        ("3H 11", 1, "the 3 at row 1, column 1 has 1 covered neighbour"),
        ("0H1 011", 1, "at row 1, column [13] cannot be satisfied"),
        ("HH 12", 2, "at row 2, column [12] cannot be satisfied"),
        ("1H1H1H", 1, "squared with 1 mine in all"),
        ("1HH", 3, "squared with 3 mines in all"),
    ],
)
def test_a_contradiction_names_its_cause(drawing, mines, cause):
    with refused(cause):
        finish(analyse(drawn(drawing, mines)))


def test_past_the_budget_there_are_no_odds_and_only_what_was_proved():
    position, mines = lattice(11)
    whole, cut_short = finish(analyse(position)), finish(analyse(position, steps=500))
    assert whole.exact
    assert (cut_short.exact, cut_short.odds) == (False, None)
    assert set() < set(cut_short.safe) <= set(whole.safe)
    assert set(cut_short.mines) <= set(whole.mines) <= mines


def test_the_worst_case_gives_up_in_slices_and_keeps_what_is_plain():
    position, mines = lattice(100)
    work, progress = analyse(position), []
    with pytest.raises(StopIteration) as stop:  # noqa: PT012
        while True:
            progress.append(next(work))
    analysis = stop.value.value
    assert not analysis.exact
    assert analysis.safe
    assert mines.isdisjoint(analysis.safe)
    assert mines.issuperset(analysis.mines)
    assert len(progress) > 100
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1
