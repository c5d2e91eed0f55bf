from binascii import crc32

import pytest

from tests.generator.test_daily import PINNED
from tests.generator.test_daily_puzzles import PINNED_PUZZLES
from tests.pyodide import samples
from tests.pyodide.runner import pyodide


@pytest.fixture(scope="module")
def call():
    with pyodide() as call:
        yield call


def test_a_seed_gives_the_same_fields(call):
    for case in [
        ("square", 9, 9, 10, "free", False),
        ("square", 30, 16, 99, "free", True),
        ("square", 30, 16, 99, "moves", True),
        ("square", 30, 16, 170, "free", True),
        ("square", 100, 100, 1800, "free", True),
        ("hex", 26, 17, 106, "moves", True),
    ]:
        assert call(samples.field, *case, 2**70 + 1) == samples.field(*case, 2**70 + 1), case


def test_the_pinned_dailies_are_the_same(call):
    assert {key: call(samples.daily, *key) for key in PINNED} == PINNED


def test_graded_fields_and_the_pinned_puzzles_are_the_same(call):
    for case in [("square", 9, 9, 10, "tricky"), ("square", 30, 16, 99, "tough"), ("hex", 17, 11, 30, "gentle")]:
        assert call(samples.graded, *case, 5) == samples.graded(*case, 5), case
    assert {day: crc32(call(samples.daily_puzzle, day).encode()) for day in PINNED_PUZZLES} == PINNED_PUZZLES


def test_puzzles_with_every_kind_of_clue_are_the_same(call):
    for tiling in ("square", "hex"):
        case = tiling, ["line", "run", "wide", "region"], 3
        assert call(samples.clue_puzzle, *case) == samples.clue_puzzle(*case)
        assert call(samples.fair_picture, *case) == samples.fair_picture(*case)


def test_odds_and_proofs_are_the_same(call):
    for tiling in ("square", "hex"):
        for seed in range(20):
            assert call(samples.advice, tiling, seed) == samples.advice(tiling, seed)
