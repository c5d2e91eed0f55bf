from dataclasses import replace

import pytest

from game.app.import_export.exporting import files_of
from game.app.import_export.reading import read_content, summary_or_cause
from game.cli.words.catalogue import english
from game.engine.game import Game
from game.engine.rules import EXTREME_RULES, PUZZLE_RULES
from game.engine.setup import Mistakes, setup_for
from game.engine.work import finish
from game.formats.interchange.files import read_file
from tests.app.rig import Rig
from tests.formats.extended_layouts import extended_layout
from tests.formats.hexcells_levels import level

NEEDS_A_GUESS = level("|+\n\nx\n\no")


def read(text, rules=None):
    return finish(read_content(text.encode(), rules))


def test_a_level_is_played_as_a_strict_puzzle_and_is_resumed():
    rig, link = Rig(), read(level(), EXTREME_RULES)
    rig.app.shared_games.open(link)
    rig.dig(min(link.layout.mines - link.layout.found))
    again = Rig(rig.store)
    assert (again.game.layout, again.game.rules, again.game.mistakes) == (link.layout, PUZZLE_RULES, 1)


def test_a_level_with_no_given_cell_gets_no_start():
    assert read(NEEDS_A_GUESS).layout.first_cells == frozenset()


@pytest.mark.parametrize(("steps", "reason"), [(10**6, "This field needs a guess"), (0, "reached its limit")])
def test_counted_is_offered_with_the_true_reason(steps, reason, monkeypatch):
    monkeypatch.setattr("game.generator.fairness.STEPS", steps)
    rig, offers = Rig(), []
    rig.app.shared_games.cannot_be_strict.connect(lambda *offer: offers.append(offer))
    rig.app.shared_games.open(read(NEEDS_A_GUESS))
    [(link, message)] = offers
    assert (link.setup.mistakes, rig.game.layout) == (Mistakes.COUNTED, None)
    assert reason in english(message)


@pytest.mark.parametrize(
    ("text", "facts"), [(level(), "Tiny · Tester · 9 cells, 4 mines"), (level() * 2, "2 Hexcells levels")], ids=[1, 2]
)
def test_a_list_of_files_names_its_levels(text, facts):
    assert english(finish(summary_or_cause(text.encode(), None)).facts) == facts


def test_a_puzzle_with_other_clues_is_saved_only_as_its_link():
    layout = extended_layout(1)
    files = files_of(layout, Game(setup_for(layout, PUZZLE_RULES), layout).position(), "https://example.org/")
    assert {kind: read_file(file.contents).layout for kind, file in files.items()} == {"link": layout}


def test_a_dash_among_dots_is_a_hole_and_is_saved_as_one():
    layout = read("--*.\nO..-").layout
    assert (layout.holes, read("--*-\nO---").layout.holes) == ({0, 1, 7}, set())
    assert read_file(files_of(layout, None)["layout"].contents) == layout
    without_dots = replace(layout, silent=frozenset({3, 5, 6}))
    assert list(files_of(without_dots, None)) == ["link"]


def test_a_shape_with_no_way_in_gets_a_start_on_a_cell():
    layout = read("4x2x1 hex\n--*.\n...-").layout
    assert layout.start in {3, 4, 5, 6}
