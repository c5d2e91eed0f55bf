"""Given and silent cells, and the three ways with mistakes."""

import pytest

from game.engine.moves import Action, CellState, Event, Move, Status
from game.engine.position import SILENT
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from game.solver.analysis import analyse
from tests.drawings import BEYOND, FENCE, PUZZLE, game_of, laid
from tests.words import refused


def play(game, action, *cells):
    return [game.play(Move(action, cell)) for cell in cells][-1]


def open_cells(game):
    return [cell for cell in game.grid.cells if game.is_open(cell)]


def test_a_puzzle_is_ready_with_its_given_cells_open():
    game = game_of(PUZZLE)
    assert (game.status, open_cells(game), game.percent_done) == (Status.READY, [0, 5, 6, 10], 0)
    assert (game.rules.name, game.setup.mistakes, game.layout.bbbv) == ("puzzle", "strict", 2)
    play(game, Action.DIG, 11, 3)
    assert game.status is Status.WON


def test_a_given_blank_gives_its_neighbours_too():
    assert open_cells(game_of("O..*. ...*. ...*.")) == [0, 1, 2, 5, 6, 7, 10, 11, 12]


def test_a_silent_cell_never_floods_or_chords_and_its_number_is_in_no_position():
    game = game_of("~..*. ...*. ...*.", mistakes="fatal")
    assert list(play(game, Action.DIG, 0).opened) == [0]
    assert play(game, Action.CHORD, 0) is None
    assert game.position().clues == (SILENT, *[None] * 14)
    assert set(finish(analyse(game.position())).odds) == {None, 3 / 14}


def test_a_flood_stops_at_a_silent_cell():
    game = game_of("S.~..*", mistakes="fatal")
    assert sorted(play(game, Action.DIG, 0).opened) == [0, 1, 2]


@pytest.mark.parametrize("drawing", ["O*O", "O..*"])
def test_a_puzzle_with_nothing_left_to_open_is_refused(drawing):
    with refused("no safe cell to open"):
        laid(drawing)


@pytest.mark.parametrize("rules", ["classic", "hex"])
def test_a_counted_mistake_shows_only_that_mine_and_play_goes_on(rules):
    game = game_of(FENCE, rules, mistakes="counted")
    play(game, Action.DIG, 0)
    assert play(game, Action.DIG, 3).event is Event.FOUND
    assert (game.status, game.mistakes, game.mines_left, game.states[3]) == (Status.PLAYING, 1, 3, CellState.FOUND)
    assert {game.states[mine] for mine in (9, 15, 21)} == {CellState.COVERED}
    assert (play(game, Action.FLAG, 3), play(game, Action.DIG, 3)) == (None, None)
    assert (game.position().defused, game.position().flags, game.flags_around[2]) == ({3}, set(), 1)
    play(game, Action.DIG, *BEYOND)
    assert (game.status, game.mistakes, game.states[3]) == (Status.WON, 1, CellState.FOUND)


def test_each_mine_that_a_chord_digs_is_a_counted_mistake():
    game = game_of("*.* ... ...", mistakes="counted")
    play(game, Action.DIG, 4)
    play(game, Action.FLAG, 3, 5)
    play(game, Action.CHORD, 4)
    assert (game.mistakes, game.found, open_cells(game)) == (2, {0, 2}, [1, 4, 6, 7, 8])


def test_each_mine_that_a_fatal_chord_digs_explodes():
    game = game_of("*.* ... ...")
    play(game, Action.DIG, 4)
    play(game, Action.FLAG, 3, 5)
    assert {0, 2} <= set(play(game, Action.CHORD, 4).changed)
    assert (game.states[0], game.states[2]) == (CellState.EXPLODED, CellState.EXPLODED)


def test_a_found_mine_leaves_no_spare_flags_in_hex():
    game = game_of(FENCE, "hex", mistakes="counted")
    play(game, Action.FLAG, 4, 5, 10, 11)
    play(game, Action.DIG, 3)
    assert play(game, Action.FLAG, 9).event is Event.REFUSED


def test_strict_play_never_opens_a_mine_and_keeps_no_trace_of_which_it_was():
    on_mine, unproved = game_of(FENCE, mistakes="strict"), game_of(FENCE, mistakes="strict")
    assert play(on_mine, Action.DIG, 3) == play(unproved, Action.UNPROVED, 3)
    assert (on_mine.history, on_mine.mistakes, on_mine.opened) == (unproved.history, 1, 0)
    record = Record(on_mine.setup, on_mine.layout, tuple(on_mine.history), source=Source(SourceKind.SHARED))
    assert record.replay().mistakes == 1
    assert play(game_of(FENCE), Action.UNPROVED, 3) is None


def test_extreme_is_always_fatal():
    assert laid(PUZZLE, "extreme")[0].mistakes == "fatal"
    with refused("always fatal"):
        laid(FENCE, "extreme", mistakes="counted")
