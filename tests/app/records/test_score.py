from dataclasses import replace

import pytest

from game.app.records.score import score
from game.cli.catalogue import english
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Origin, Record
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from tests.app.storage.devices import lost, won

STRIP = Layout(Grid(SQUARE, 8, 1), frozenset({2, 4}))
"""0 1 * 2 * 1 0 0: two openings and one lone number."""


def scored(rules, moves):
    actions = {"d": Action.DIG, "f": Action.FLAG}
    played = tuple(Move(actions[move[0]], int(move[1]), 500 * index) for index, move in enumerate(moves.split()))
    record = Record(Setup(rules, STRIP.grid, 2), STRIP, played)
    return score(record, record.replay())


def test_a_win_gives_its_time_rate_and_efficiency():
    result = scored(CLASSIC_RULES, "d0 f2 d3 d5 d7")
    assert (result.won, result.time, result.bbbv, result.solved) == (True, 2000, 3, 3)
    assert (result.rate, result.efficiency, result.may_set_best) == (1.5, 0.6, True)


@pytest.mark.parametrize(("moves", "solved"), [("d0 d2", 1), ("d3 d5 d2", 1), ("d3 d7 d2", 2), ("d1 d2", 0)])
def test_a_loss_counts_only_whole_openings_and_lone_numbers(moves, solved):
    assert scored(HEX_RULES, moves).solved == solved


def test_a_game_that_took_no_time_has_no_rate():
    assert scored(CLASSIC_RULES, "d2").rate is None


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        (HEX_RULES, "d0 f2 f4", ""),
        (HEX_RULES, "d0 f2 f3 f3 f4", "only a win by opening"),
        (HEX_RULES, "d0 f2 f3 f3 d3 d7", ""),
        (EXTREME_RULES, "d0 f2 f4", ""),
        (EXTREME_RULES, "d0 f2 f3 f4", "no miss"),
    ],
)
def test_wins_by_flags_set_a_best_time_unless_flags_were_tried_out(rules, moves, reason):
    result = scored(rules, moves)
    assert result.won
    assert reason in (english(result.barred) if result.barred else "")
    assert result.may_set_best == (not reason)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (lost(), "Only a win"),
        (won(assisted=True), "assisted"),
        (won(origin=Origin.REPLAYED), "seen before"),
        (won(origin=Origin.SHARED), "link or a file"),
    ],
)
def test_each_bar_to_a_best_time_is_put_in_words(record, reason):
    assert reason in english(score(record, record.replay()).barred)


def test_time_is_that_of_the_last_move():
    record = replace(won(4000), elapsed=4016)
    assert score(record, record.replay()).time == 4000
