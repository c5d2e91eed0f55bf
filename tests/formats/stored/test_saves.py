from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Limit, Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS
from game.formats.stored.json_checks import read_json, write_json
from game.formats.stored.saves import (
    MAX_MOVES,
    fresh_setup_from_data,
    record_from_data,
    record_to_data,
    setup_from_data,
    setup_to_data,
)
from tests.app.storage.devices import SETUP, begun, daily, damaged, won
from tests.words import refused


@st.composite
def played_games(draw):
    rules = draw(st.sampled_from(list(RULES.values())))
    grid = Grid(draw(st.sampled_from(list(TILINGS.values()))), draw(st.integers(4, 12)), draw(st.integers(4, 12)))
    cells = st.integers(0, grid.size - 1)
    start, *mines = draw(st.lists(cells, min_size=2, max_size=8, unique=True))
    limit = draw(st.sampled_from(Limit)) if rules.has_limits else Limit.FREE
    setup = Setup(rules, grid, len(mines), limit, draw(st.booleans()), draw(st.booleans()))
    layout = Layout(grid, frozenset(mines), draw(st.sampled_from([start, None])))
    kind, beat, clock = draw(st.sampled_from(SourceKind)), draw(st.none() | st.integers(0, 10**9)), 0
    name = str(draw(st.dates())) if "daily" in kind else "7" if kind is SourceKind.CAMPAIGN else ""
    source = Source(kind, name, beat, seen=draw(st.booleans()))
    game = Record(setup, layout, source=source).begin()
    for action, cell, delay in draw(st.lists(st.tuples(st.sampled_from(Action), cells, st.integers(0, 9000)))):
        clock += delay
        if game.anchor(action, cell) is not None:
            game.lay(layout)
        game.play(Move(action, cell, clock))
    marks = {"fair": draw(st.booleans()), "assisted": draw(st.booleans())}
    return Record(setup, game.layout, tuple(game.history), clock, source=source, **marks), game


@given(played_games())
def test_a_saved_game_replays_to_exactly_its_state(played):
    record, game = played
    opened = record_from_data(read_json(write_json(record_to_data(record))))
    assert opened == record
    assert vars(opened.replay()) == vars(game)
    assert setup_from_data(setup_to_data(record.setup)) == record.setup


def test_moves_are_right_when_games_grow_shrink_and_alternate():
    one, other = won(), won()
    for record in (begun(one, 1), begun(one, 2), one, begun(one, 3), other, begun(one, 4), begun(other, 4)):
        assert record_from_data(record_to_data(record)) == record


def test_saving_again_encodes_only_the_new_move():
    unpacked = []

    class Watched(Move):
        def __iter__(self):
            unpacked.append(self.at)
            return super().__iter__()

    moves = tuple(Watched(Action.FLAG, 0, at) for at in range(100))
    record_to_data(Record(SETUP, moves=moves[:-1]))
    unpacked.clear()
    record_to_data(Record(SETUP, moves=moves))
    assert unpacked == [99]


def test_a_clock_that_slipped_back_still_saves_a_readable_game():
    record = Record(SETUP, moves=(Move(Action.FLAG, 1, 50), Move(Action.FLAG, 2, 40)))
    opened = record_from_data(record_to_data(record))
    assert opened == replace(record, moves=(Move(Action.FLAG, 1, 50), Move(Action.FLAG, 2, 50)), elapsed=50)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"elapsed": True}, "clock must be a whole number"),
        ({"elapsed": 8999}, "9000 or more"),
        ({"moves": "d36+0"}, "outside the field"),
        ({"moves": "d0+5d1+-3"}, "garbled"),
        ({"moves": "d0+٣"}, "garbled"),
        ({"moves": "f0+0" * (MAX_MOVES + 1)}, "more than 200,000"),
        ({"layout": "AAAAAAA"}, "0 mines, not 8"),
        ({"layout": "AAAAAP8"}, "outside the field"),
        ({"layout": None}, "mines are missing"),
        ({"start": 36}, "start cell"),
        ({"fair": 1}, "true or false"),
        ({"source": "daily", "name": "2027-02-30"}, "no such day"),
        ({"source": "found"}, "origin cannot be"),
        ({"source": "campaign", "name": "X!"}, "puzzle"),
        ({"score": 1}, "unknown member"),
        ({"setup": setup_to_data(SETUP) | {"size": "101x6"}}, "1 to 100"),
        ({"setup": setup_to_data(SETUP) | {"limit": "time"}}, "Only Extreme"),
        ({"setup": setup_to_data(SETUP) | {"mines": 30}, "layout": None, "start": None}, "from 1 to 27 mines"),
    ],
)
def test_a_bad_record_names_its_cause(changes, cause):
    with refused(cause):
        record_from_data(record_to_data(won()) | changes)


@settings(max_examples=200)
@given(damaged(record_to_data(daily("2027-01-02", assisted=True, time_to_beat=5))))
def test_any_damage_is_refused_or_leaves_a_sound_record(data):
    try:
        record = record_from_data(data)
    except BadInput:
        return
    assert record_from_data(record_to_data(record)) == record


@pytest.mark.parametrize(("size", "mines", "cause"), [("2x1", 1, "width must be"), ("5x5", 24, "1 to 16 mines")])
def test_a_setup_that_only_a_laid_field_can_have_is_not_a_fresh_one(size, mines, cause):
    data = {"rules": "classic", "grid": "square", "size": size, "mines": mines}
    assert setup_from_data(data).mines == mines
    with refused(cause):
        fresh_setup_from_data(data)
