"""Clear the Obvious."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.app.race.runs import run_of, sender_of
from game.app.records.categories import kind_name
from game.app.replay.commentary import explain
from game.app.screens.start_choice import StartChoice
from game.cli.words.catalogue import english
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move, Status
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Setup
from game.engine.source import Rival, Source, SourceKind
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import Link, read_link, write_link
from game.formats.recordings.evf_writer import write_evf
from game.formats.recordings.recording import read_recording
from tests.app.rig import Rig
from tests.drawings import laid

# The numbers 1 2 1 prove both mines, though none does alone.
ONE_TWO_ONE = "S.... ..... .*.*. ..... *...*"


def play(setup, layout, rig=None):
    rig = rig or Rig()
    rig.app.launcher.launch(Record(replace(setup, clears_obvious=True), layout, source=Source(SourceKind.SHARED)))
    rig.dig(layout.start)
    return rig


def open_cells(game):
    return {cell for cell in game.grid.cells if game.is_open(cell)}


def test_a_proved_flag_opens_the_rest_in_one_flood_that_is_no_move_and_no_click():
    rig, floods = play(*laid(ONE_TWO_ONE)), []
    rig.session.moved.connect(lambda outcome: floods.append(set(outcome.opened)))
    rig.flag(11)
    assert floods[0] == set()
    assert {10, 12} <= floods[1]
    assert (rig.game.moves, sum(rig.session.clicks), rig.session.record().moves_made) == (2, 2, 2)


def test_nothing_opens_without_the_option():
    rig = Rig().open(ONE_TWO_ONE)
    rig.dig(0)
    rig.flag(11)
    assert open_cells(rig.game) == set(range(10))


def test_a_flag_that_was_a_guess_acts_only_once_it_is_proved():
    rig = play(*laid("S.*..* ......"))
    rig.flag(2)
    assert open_cells(rig.game) == {0, 1, 6, 7}
    rig.dig(8)
    assert rig.game.is_open(3)
    assert rig.game.is_open(9)


@pytest.mark.parametrize("tiling", TILINGS)
def test_what_opens_never_depends_on_what_is_hidden(tiling):
    """On all layouts that look alike, the first chord after any flag is the same, be the flag right or wrong."""
    grid, rig, answers, guesses = Grid(TILINGS[tiling], 4, 3), Rig(), {}, 0
    for mines in combinations((2, 3, 6, 7, 8, 9, 10, 11), 2):
        for flag in (2, 6, 8, 9):
            game = play(Setup(RULES["classic"], grid, 2), Layout(grid, frozenset(mines), 0), rig).game
            seen = game.position()
            rig.flag(flag)
            first = next((move.cell for move in game.history if move.action is Action.CLEAR), None)
            assert answers.setdefault((seen, flag), first) == first
            guesses += first is None and flag in mines and not game.over
    assert guesses
    assert any(answer is not None for answer in answers.values())


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("tiling", TILINGS)
def test_wrong_flags_never_cost_the_game(rules, tiling):
    rig, rng, grid, cleared = Rig(), Random(3), Grid(TILINGS[tiling], 7, 7), 0
    for _ in range(4):
        layout = Layout(grid, frozenset(rng.sample(range(16, grid.size), 8)), 0)
        game = play(Setup(RULES[rules], grid, 8), layout, rig).game
        for _ in range(25):
            edge = [
                cell for cell in grid.cells if not game.is_open(cell) and any(map(game.is_open, game.neighbours(cell)))
            ]
            rig.flag(rng.choice(edge))
        assert game.status is not Status.LOST
        cleared += sum(move.action is Action.CLEAR for move in game.history)
    assert cleared


def test_it_spends_none_of_extremes_moves():
    rig = play(*laid(ONE_TWO_ONE, "extreme", limit="moves"))
    left = rig.game.moves_left
    rig.flag(11)
    assert rig.game.is_open(12)
    assert rig.game.moves_left == left - 1


def test_a_game_that_was_saved_while_the_solver_thought_goes_on_clearing():
    record = play(*laid(ONE_TWO_ONE)).session.record()
    rig = Rig()
    rig.app.launcher.launch(replace(record, moves=(*record.moves, Move(Action.FLAG, 11))))
    assert rig.settle().game.is_open(12)


def won_by_flags_alone():
    rig, setup = Rig(), Setup(RULES["classic"], Grid(TILINGS["square"], 9, 9), 14)
    rig.app.launcher.start(StartChoice.of(setup).pick("clears_obvious", "on").setup())
    rig.dig(40)
    rig.wait(1000)
    rig.flag(*sorted(rig.game.layout.mines))
    assert rig.game.status is Status.WON
    return rig, setup


def test_such_games_keep_records_of_their_own_and_the_option_lasts():
    rig, plain = won_by_flags_alone()
    [category] = rig.app.record_book.categories()
    assert rig.summary.is_new_best
    assert english(kind_name(category)).endswith("Clear the Obvious")
    assert not rig.app.record_book.records(replace(plain, no_guess=True)).best
    rig.app.launcher.play_again()
    assert rig.game.setup.clears_obvious


def test_a_game_comes_out_the_same_from_the_library_a_link_and_a_replay_file():
    rig, _ = won_by_flags_alone()
    record = rig.finish(rig.app.library.replay(rig.history()[0].key))
    link = read_link(write_link(Link(record.setup, record.layout, rival=Rival("", run_of(record)))))
    assert link.setup.clears_obvious
    for copy in (record, sender_of(link).record, finish(read_recording(write_evf(record))).record):
        assert copy.replay().states == rig.game.states


def test_a_review_tells_its_chords_from_the_players_moves():
    rig, verdicts = play(*laid(ONE_TWO_ONE)), []
    rig.app.ending.reviewed.connect(verdicts.append)
    rig.flag(11, 13, 20, 24)
    record = rig.session.record()
    assert list(map(english, verdicts)) == ["Flawless"]
    assert "Clear the Obvious" in english(finish(explain(record.replay(2), record.moves[2]))[0].message)
