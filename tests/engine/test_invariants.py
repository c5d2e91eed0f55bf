"""What holds after any moves, under any rules, on any grid."""

from dataclasses import replace

from hypothesis import given

from game.engine.moves import Action, CellState, Move
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from tests.drawings import FENCE, FENCE_MINES, laid
from tests.engine.strategies import attempts
from tests.words import refused


def state(game):
    return list(game.states), game.status, game.loss, game.moves, game.misses, game.mines_left, list(game.history)


@given(attempts())
def test_counters_match_the_board(attempt):
    record, moves = attempt
    game = record.begin()
    for move in moves:
        game.play(move)
        flags = {
            cell
            for cell, state in enumerate(game.states)
            if state in (CellState.FLAG, CellState.DEFUSED, CellState.FOUND, CellState.WRONG_FLAG)
        }
        assert game.mines_left == record.setup.mines - len(flags)
        assert game.opened == game.states.count(CellState.OPEN)
        assert game.flags_around == [len(flags.intersection(around)) for around in game.grid.neighbours]
        assert not any(game.is_open(cell) and game.is_mine(cell) for cell in game.grid.cells)


@given(attempts())
def test_an_outcome_names_just_what_changed_and_a_finished_game_never_does(attempt):
    record, moves = attempt
    game = record.begin()
    for move in moves:
        before, flags, was_over = state(game), set(game.flags), game.over
        outcome = game.play(move)
        assert set(outcome.changed if outcome else ()) == {c for c in game.grid.cells if game.states[c] != before[0][c]}
        assert set(outcome.reflagged if outcome else ()) == flags ^ game.flags
        if was_over or outcome is None:
            assert (outcome, state(game)) == (None, before)


@given(attempts())
def test_a_record_replays_to_the_same_state(attempt):
    record, moves = attempt
    game, states = record.begin(), {}
    for move in moves:
        states[len(game.history)] = state(game)
        game.play(move)
    record = replace(record, moves=tuple(game.history))
    assert state(record.replay()) == state(game)
    assert all(state(record.replay(count)) == then for count, then in states.items())


@given(attempts())
def test_a_position_shows_only_what_is_open(attempt):
    record, moves = attempt
    game = record.begin()
    for move in moves:
        game.play(move)
    clues = record.layout.clues
    assert game.position().clues == tuple(clues[cell] if game.is_open(cell) else None for cell in game.grid.cells)


def test_a_fresh_field_is_laid_at_the_same_move_in_a_replay():
    setup, layout = laid(FENCE, "hex")
    flags = tuple(Move(Action.FLAG, mine) for mine in FENCE_MINES)
    record = Record(setup, layout, (*flags, Move(Action.FLAG, 3), Move(Action.DIG, 0)))
    assert (record.replay(5).layout, record.replay().opened) == (None, 12)
    with refused("Move 5 of the game is not possible"):
        replace(record, source=Source(SourceKind.SHARED)).replay()
    with refused("moves but no mines"):
        replace(record, layout=None).replay()


def test_a_refused_flag_is_no_move_of_a_record():
    setup, layout = laid(FENCE, "hex")
    with refused("Move 5"):
        Record(
            setup, layout, tuple(Move(Action.FLAG, cell) for cell in range(5)), source=Source(SourceKind.SHARED)
        ).replay()


def test_a_new_record_claims_nothing():
    record = Record(laid(FENCE)[0])
    assert (record.elapsed, record.fair, record.assisted, record.setup.no_guess) == (0, False, False, False)


def test_work_can_be_run_in_one_go():
    def work():
        yield from (0.1, 0.9)
        return "done"

    assert finish(work()) == "done"
