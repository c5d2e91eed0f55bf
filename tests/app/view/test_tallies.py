from itertools import combinations
from random import Random

import pytest

from game.app.view.player_view import PlayerView
from game.app.view.tallies import Standing, clue_on_show, tally, trial_tallies
from game.engine.clues import Extra, Run
from game.engine.game import Game
from game.engine.moves import Action, CellState
from game.engine.notes import CellNote
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from tests.app.view.mixed_puzzle import LEGEND, LINE, MIXED, NEAR, WIDE, view_after
from tests.drawings import PUZZLE, game_of
from tests.formats.extended_layouts import extended_layout

MINE, SAFE, QUESTION = CellNote
UNMET, MET, BROKEN = Standing


@pytest.mark.parametrize(
    ("flags", "expected"),
    [((), (UNMET, 2)), ((0,), (UNMET, 1)), ((0, 1), (MET, 0)), ((2, 3), (MET, 0)), ((0, 2), (BROKEN, 0))],
)
def test_a_clue_is_met_by_any_flags_that_give_its_count_and_its_run(flags, expected):
    view = view_after(*[(Action.FLAG, cell) for cell in flags], layout=MIXED.without(Extra.WIDE))
    assert tally(clue_on_show(view, LINE), view, {}) == expected


def test_a_zero_is_met_only_when_its_cells_are_open():
    zero = clue_on_show(view_after(), LEGEND)._replace(sequence=(3,), mines=0)
    assert [tally(zero, view, {}).standing for view in (view_after(), view_after((Action.DIG, 3)))] == [UNMET, MET]


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ({2: QUESTION}, {}),
        ({2: MINE}, {LINE: (UNMET, 1), LEGEND: (MET, 0)}),
        ({2: MINE, 3: MINE}, {LINE: (MET, 0), LEGEND: (BROKEN, -1)}),
        ({1: SAFE}, {LINE: (UNMET, 2), NEAR: (BROKEN, 2)}),
    ],
)
def test_trial_notes_are_answered_by_the_clues_on_show_that_count_them(notes, expected):
    assert trial_tallies(view_after(), notes) == expected


def test_a_wide_clue_answers_only_once_it_is_found():
    assert clue_on_show(view_after(), WIDE) is None
    assert trial_tallies(view_after((Action.FLAG, WIDE)), {6: MINE})[WIDE] == (MET, 0)


def test_plain_numbers_answer_too():
    view = PlayerView(game_of(PUZZLE))
    assert trial_tallies(view, {1: SAFE}) == {0: (BROKEN, 1), 5: (UNMET, 1), 6: (UNMET, 1)}


@pytest.mark.parametrize("seed", range(12))
def test_a_clue_is_broken_just_when_no_arrangement_of_its_cells_fits(seed):
    layout, rng = extended_layout(seed, 6, 4), Random(seed)
    view = PlayerView(Game(setup_for(layout, PUZZLE_RULES), layout))
    covered = [cell for cell in view.grid.cells if view.states[cell] is CellState.COVERED]
    notes = {cell: rng.choice([MINE, SAFE]) for cell in rng.sample(covered, len(covered) // 2)}
    mines = layout.found | {cell for cell in notes if notes[cell] is MINE}
    trials = trial_tallies(view, notes)
    assert trials
    for place, tried in trials.items():
        clue = clue_on_show(view, place)
        possible = [cell for cell in clue.cells if not view.is_open(cell) and notes.get(cell) is not SAFE]
        ways = [way for way in map(frozenset, combinations(possible, clue.mines)) if mines & {*clue.cells} <= way]
        fits = any(clue.run in (None, Run.JOINED if way in clue.spans() else Run.APART) for way in ways)
        assert (tried.standing is not BROKEN) == fits
