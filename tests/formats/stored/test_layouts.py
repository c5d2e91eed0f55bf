from dataclasses import replace

import pytest

from game.engine.clues import MOST_SPOTS, Extra
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES, PUZZLE_RULES
from game.engine.setup import Setup, setup_for
from game.engine.source import Source, SourceKind
from game.engine.tilings.square import SQUARE
from game.formats.stored.endings import fingerprint
from game.formats.stored.json_checks import read_json, write_json
from game.formats.stored.saves import fresh_setup_from_data, record_from_data, record_to_data, setup_to_data
from tests.app.storage.devices import Tab
from tests.formats.extended_layouts import extended_layout
from tests.words import refused


def record_on(layout, moves=()):
    setup = replace(setup_for(layout, PUZZLE_RULES), extras=layout.extras)
    return Record(setup, layout, moves, source=Source(SourceKind.ENDLESS))


def test_any_extended_layout_and_its_kinds_of_clue_are_kept():
    for seed in range(150):
        record = record_on(extended_layout(seed))
        assert record_from_data(read_json(write_json(record_to_data(record)))) == record


def test_an_unfinished_puzzle_goes_through_a_backup():
    layout = extended_layout(1)
    first, second = Tab(), Tab()
    first.start(replace(record_on(layout, (Move(Action.FLAG, min(layout.mines - layout.found)),)), id="a"))
    second.restore(first.back_up())
    [restored] = second.unfinished()
    assert (restored.layout, restored.setup.extras, len(restored.moves)) == (layout, tuple(Extra), 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"clues": "0wide " * (MOST_SPOTS + 1)}, "at most 500 clues"),
        ({"clues": "0far"}, "“far”"),
        ({"clues": "wide"}, "“wide”"),
        ({"clues": "9999wide"}, "outside the field"),
        ({"about": {"title": 3}}, "puzzle"),
    ],
)
def test_damage_is_named(change, cause):
    with refused(cause):
        record_from_data(record_to_data(record_on(extended_layout(1))) | change)


def test_only_a_puzzle_has_holes_or_a_margin():
    record = record_on(extended_layout(1))
    with refused("“classic”"):
        record_from_data(record_to_data(replace(record, setup=replace(record.setup, rules=CLASSIC_RULES))))
    with refused("mines"):
        fresh_setup_from_data(setup_to_data(Setup(CLASSIC_RULES, Grid(SQUARE, 9, 9, margin=True), 10)))


def test_a_field_is_known_by_its_mines_and_its_shape_whatever_its_clues():
    layout = Layout(Grid(SQUARE, 3, 2), frozenset({0}), holes=frozenset({5}))
    others = [replace(layout, holes=frozenset({4})), replace(layout, grid=Grid(SQUARE, 2, 3))]
    assert len({fingerprint(record_on(field)) for field in [layout, *others]}) == 3
    assert fingerprint(record_on(layout)) == fingerprint(record_on(replace(layout, given=frozenset({1}))))
