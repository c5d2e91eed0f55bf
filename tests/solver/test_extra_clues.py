from dataclasses import replace

import pytest

from game.engine.clues import ClueKind, ClueSpot
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.solver.analysis import Contradictory, analyse
from game.solver.proof import prove_cell
from tests.solver.clue_puzzles import arrangements, begin, random_layout
from tests.words import refused

EACH_GRID = pytest.mark.parametrize("tiling", TILINGS.values(), ids=str)


@EACH_GRID
def test_odds_and_certain_cells_agree_with_brute_force(tiling):
    undecided = 0
    for seed in range(60):
        position = begin(random_layout(tiling, seed, given=seed % 4)).position()
        every, covered = arrangements(position), [cell for cell, clue in enumerate(position.clues) if clue is None]
        odds = {cell: sum(cell in mines for mines in every) / len(every) for cell in covered}
        analysis = finish(analyse(position))
        assert {cell: analysis.odds[cell] for cell in covered} == pytest.approx(odds)
        assert analysis.safe == tuple(cell for cell in covered if odds[cell] == 0)
        assert analysis.mines == tuple(cell for cell in covered if odds[cell] == 1)
        assert finish(analyse(position, with_odds=False)) == replace(analysis, odds=None)
        undecided += len(every) > 1
    assert undecided > 30


@EACH_GRID
def test_every_certain_cell_has_a_proof_whose_steps_follow_from_their_own_clues(tiling):
    for seed in range(12):
        position = begin(random_layout(tiling, seed, width=4, mines=5, given=2)).position()
        analysis = finish(analyse(position))
        for cell in {*analysis.safe, *analysis.mines} - position.defused:
            steps, mines, safe = finish(prove_cell(position, cell)), set(position.defused), set()
            assert cell in steps[-1].mines + steps[-1].safe
            for step in steps:
                known = replace(position, defused=frozenset(mines))
                fitting = [each for each in arrangements(known, step.clues, step.uses_mine_count) if not each & safe]
                assert fitting
                assert all(each >= {*step.mines} and each.isdisjoint(step.safe) for each in fitting)
                mines, safe = mines.union(step.mines), safe.union(step.safe)


def line_of(length, mines):
    grid = Grid(TILINGS["square"], length, 2).with_margin
    spot = ClueSpot(length, ClueKind.LINE, direction=4)
    return Layout(grid, frozenset(mines), holes=grid.margin_places, spots=(spot,))


def test_a_clue_can_count_any_number_of_cells():
    analysis = finish(analyse(begin(line_of(39, range(26))).position()))
    assert (analysis.odds[0], analysis.safe) == (pytest.approx(2 / 3), tuple(range(40, 79)))


def test_a_large_covered_puzzle_gets_its_odds_cheaply_and_a_larger_one_is_refused():
    grid = Grid(TILINGS["square"], 40, 40).with_margin
    mines, spot = frozenset(range(0, 1600, 7)) - grid.margin_places, ClueSpot(40, ClueKind.LINE, direction=4)
    odds = finish(analyse(begin(Layout(grid, mines, holes=grid.margin_places, spots=(spot,))).position(), 50_000)).odds
    assert (odds[0], odds[41]) == pytest.approx((6 / 40, (len(mines) - 6) / 1560))
    with refused("at most 40 cells"):
        line_of(41, [0])


def test_a_clue_that_no_mines_fit_is_a_contradiction():
    position = begin(line_of(4, [0, 1])).position()
    with pytest.raises(Contradictory):
        finish(analyse(replace(position, mines=1)))


def test_past_the_budget_the_analysis_says_so_and_keeps_what_it_has():
    position = begin(random_layout(TILINGS["square"], 3, 12, 12, 50)).position()
    short, whole = finish(analyse(position, steps=300)), finish(analyse(position, with_odds=False))
    assert (short.is_complete, short.odds, whole.is_complete) == (False, None, True)
    assert {*short.safe} <= {*whole.safe}
    assert {*short.mines} <= {*whole.mines}


@EACH_GRID
def test_a_position_holds_no_clue_that_is_still_covered(tiling):
    game = begin(layout := random_layout(tiling, 1, given=1))
    hidden = {clue.place for clue in layout.extra_clues} - layout.open_at_start - layout.found
    assert hidden
    assert [game.position().clue_at(place) for place in hidden] == [None] * len(hidden)
