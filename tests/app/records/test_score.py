from dataclasses import replace

import pytest

from game.app.records.score import score
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Clicks, Record
from game.engine.rules import CLASSIC_RULES, HEX_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from tests.app.storage.devices import won

STRIP = Layout(Grid(SQUARE, 8, 1), frozenset({2, 4}))
"""0 1 * 2 * 1 0 0: two openings and one lone number."""


def played(rules, moves, **details):
    actions = {"d": Action.DIG, "f": Action.FLAG}
    made = tuple(Move(actions[move[0]], int(move[1]), 500 * index) for index, move in enumerate(moves.split()))
    return Record(Setup(rules, STRIP.grid, 2), STRIP, made, **details)


def scored(rules, moves, **details):
    record = played(rules, moves, **details)
    return score(record, record.replay())


def test_a_win_gives_its_time_rate_and_efficiency():
    result = scored(CLASSIC_RULES, "d0 f2 d3 d5 d7", clicks=Clicks(4, 1, 1))
    assert (result.won, result.time, result.bbbv, result.solved) == (True, 2000, 3, 3)
    assert (result.rate, result.efficiency) == (1.5, 0.5)
    assert scored(CLASSIC_RULES, "d0 d3 d7").efficiency is None


@pytest.mark.parametrize(("moves", "solved"), [("d0 d2", 1), ("d3 d5 d2", 1), ("d3 d7 d2", 2), ("d1 d2", 0)])
def test_a_loss_counts_only_whole_openings_and_lone_numbers(moves, solved):
    assert scored(HEX_RULES, moves).solved == solved


def test_a_game_that_took_no_time_has_no_rate():
    assert scored(CLASSIC_RULES, "d2").rate is None


def test_a_loss_estimates_the_time_for_the_whole_field():
    assert [scored(CLASSIC_RULES, moves).estimated_time for moves in ("d3 d7 d2", "d1 d2")] == [1500, None]


def test_time_is_that_of_the_last_move():
    record = replace(won(4000), elapsed=4016)
    assert score(record, record.replay()).time == 4000
