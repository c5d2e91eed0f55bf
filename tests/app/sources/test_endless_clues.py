"""Endless puzzles with each kind of clue: choosing them, making them ahead, their titles and their introductions."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.app.records import categories
from game.app.settings import PUZZLE_CLUES
from game.app.view.titles import listed_title
from game.cli.words.catalogue import english
from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.moves import Status
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.formats.interchange.links import Link
from game.generator.puzzles import make_puzzle
from game.solver.analysis import analyse
from tests.app.rig import Rig
from tests.words import word_count

# The 1 proves the mine beside it, whose wide 0 clears the next two cells.
HIDDEN_WIDE = Layout(Grid(SQUARE, 5, 1), frozenset({1, 4}), given=frozenset({0}), spots=(ClueSpot(1, ClueKind.WIDE),))


@pytest.fixture
def made(monkeypatch):
    """The setup of each puzzle that was begun."""
    setups = []
    monkeypatch.setattr(
        "game.app.sources.puzzle_games.make_puzzle", lambda setup, rng: setups.append(setup) or make_puzzle(setup, rng)
    )
    return setups


def play(rig, clues):
    rig.app.settings.change(puzzle_clues=clues, puzzle_grade="gentle")
    rig.app.puzzles.play_endless(rig.app.puzzles.chosen_endless())
    return rig.settle()


def open_puzzle(rig, layout):
    rig.app.shared_games.open(Link(setup_for(layout, PUZZLE_RULES), layout))
    return rig.settle()


def make_a_move(rig):
    certain = finish(analyse(rig.game.position()))
    rig.wait(100)
    rig.dig(certain.safe[0]) if certain.safe else rig.flag(min(set(certain.mines) - rig.game.flags))


def solve(rig):
    while not rig.game.over:
        make_a_move(rig)


def said(rig):
    return [english(page.message) for page in rig.app.coach.pages.pages]


def test_each_choice_gives_its_kinds_and_has_a_title_and_records_of_its_own():
    rig, titles = Rig(), []
    for clues in [clues for clues in PUZZLE_CLUES if clues != "surprise"]:
        play(rig, clues)
        assert rig.game.layout.extras == rig.game.setup.extras
        titles.append(english(listed_title(rig.game.setup, rig.session.info)))
        solve(rig)
    kinds = ["Lines", "Runs", "Wide numbers", "Regions", "Mixed clues"]
    assert set(titles) == {f"{kind} · 7×7 square, 18 mines" for kind in ("Puzzle", *kinds)}
    played = Rig(rig.store).settle().app.record_book.categories()
    assert len(categories.options(played, played[0], "field")) == 1
    options = categories.options(played, played[0], "kind")
    assert [english(label) for _, label in options] == ["Gentle", *(f"{kind} · Gentle" for kind in kinds)]
    assert categories.pick(played, played[0], "kind", options[1][0]).extras == (Extra.LINE,)


def test_the_chosen_puzzle_and_each_next_surprise_are_ready_before_they_are_asked_for(made):
    rig, played = Rig(), []
    rig.app.settings.change(puzzle_clues="surprise", puzzle_grade="gentle")
    rig.app.puzzles.expect_endless()
    for ask in (
        lambda: rig.app.puzzles.play_endless(rig.app.puzzles.chosen_endless()),
        *[rig.app.launcher.new_field] * 3,
    ):
        rig.settle()
        ready = list(made)
        ask()
        played.append(rig.game.setup)
        assert made == ready == played
    assert all(one.extras != other.extras and len(one.extras) in (1, 2) for one, other in pairwise(played))


def test_a_resumed_puzzle_has_its_next_made_ahead(made):
    rig = play(Rig(), "line")
    make_a_move(rig)
    made.clear()
    later = Rig(rig.store).settle()
    assert made == []
    later.app.launcher.continue_game()
    later.settle()
    assert made == [rig.game.setup]


def test_reset_undo_and_play_again_keep_the_kinds():
    rig = play(Rig(), "mixed")
    setup, layout = rig.game.setup, rig.game.layout
    make_a_move(rig)
    for restart, is_same in ((rig.app.launcher.reset_field, True), (rig.app.launcher.new_field, False)):
        restart()
        assert (rig.settle().game.setup, rig.game.layout == layout, rig.game.moves) == (setup, is_same, 0)
        rig.app.launcher.undo_restart()
        assert (rig.settle().game.layout, rig.game.moves) == (layout, 1)
    solve(rig)
    rig.app.launcher.play_again()
    assert (rig.settle().game.setup, rig.game.status, rig.warnings) == (setup, Status.READY, [])


def test_an_authors_words_open_the_puzzle_and_title_it_in_history():
    about = About("<b>Tiny</b>", "none", "Start { left }.")
    rig = open_puzzle(Rig(), replace(HIDDEN_WIDE, about=about))
    assert said(rig)[0] == "“Start { left }.”"
    solve(rig)
    [row] = rig.history()
    assert english(listed_title(row.category, row.info, row.about)) == "<b>Tiny</b>, by none"


def test_flags_are_called_moves_at_once_and_a_wide_number_is_pointed_at_when_it_first_shows():
    rig = open_puzzle(Rig(), HIDDEN_WIDE)
    assert ["flags are moves" in page for page in said(rig)] == [False, True]
    assert "not checked" not in said(rig)[0]
    rig.flag(1)
    assert [(mark.cells, mark.clue.kind) for mark in rig.app.coach.advice.marks] == [((1,), ClueKind.WIDE)]
    rig.dig(2)
    assert said(rig) == []
    solve(rig)
    rig.app.launcher.play_again()
    assert said(rig.settle()) == []
    rig.flag(1)
    assert said(rig) == []


def test_every_kind_is_introduced_briefly_and_all_the_topics_fit_their_setting():
    rig, pages = Rig(), []
    rig.app.settings.change(introduced="pairs hexagons chains")
    rig.app.coach.pages.changed.connect(lambda: pages.extend(rig.app.coach.pages.pages))
    for clues in ("mixed", "run", "run", "run"):
        solve(play(rig, clues))
    topics = [page.message.values["topic"] for page in pages if page.marks]
    assert sorted(topics) == ["apart", "joined", "line", "region", "wide"]
    assert max(word_count(page.message) for page in pages) <= 25
    assert set(Rig(rig.store).app.settings.current.introduced.split()) > {*topics, "pairs", "flags"}
