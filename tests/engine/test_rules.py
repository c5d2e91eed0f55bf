"""Each rule, on both grids."""

from functools import partial

import pytest

from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, CellState, Event, Loss, Move, Status
from game.engine.rules import RULES
from game.engine.setup import Setup
from game.engine.tilings import TILINGS
from tests.drawings import BEYOND, FENCE, FENCE_MINES, game_of, laid

DIG, FLAG, CHORD, WAIT, UNPROVED, *_ = Action
every_game = pytest.mark.parametrize("rules", RULES)
plain_flags = pytest.mark.parametrize("rules", ["classic", "hex"])
# Cell 0 touches the mine at 1, and safe numbers.
CORNER = ".*.. .... *.*. ...."


@pytest.fixture(params=TILINGS)
def grid(request):
    return request.param


@pytest.fixture
def new(grid):
    return partial(game_of, grid=grid)


def play(game, action, *cells, at=0):
    """The outcome of the last."""
    return [game.play(Move(action, cell, at)) for cell in cells][-1]


def showing(game, state):
    return [cell for cell in game.grid.cells if game.states[cell] is state]


@every_game
def test_a_dig_opens_a_number_and_a_blank_floods(new, rules):
    game = new(FENCE, rules)
    assert (game.status, game.start) == (Status.READY, 0)
    assert play(game, DIG, 2) == (Event.DIG, 2, [2], [2], [])
    flood = play(game, DIG, 0)
    assert (flood.event, flood.cell, flood.opened[0], len(flood.changed)) == (Event.FLOOD, 0, 0, 11)
    assert (game.status, game.opened, game.moves) == (Status.PLAYING, 12, 2)
    assert play(game, DIG, 0) is None


def test_a_flood_crosses_the_largest_field(grid):
    shape = Grid(TILINGS[grid], 100, 100)
    game = Game(Setup(RULES["classic"], shape, 1), Layout(shape, frozenset({5050})))
    assert len(play(game, DIG, 0).opened) == 9999
    assert game.status is Status.WON


@every_game
def test_a_mine_loses_and_the_rest_are_shown(new, rules):
    game = new(FENCE, rules)
    play(game, FLAG, 3)
    outcome = play(game, DIG, 9)
    assert (outcome.event, outcome.cell, game.status, game.loss) == (Event.BLAST, 9, Status.LOST, Loss.MINE)
    assert (showing(game, CellState.EXPLODED), showing(game, CellState.MINE), game.flags) == ([9], [15, 21], {3})
    assert len(showing(game, CellState.EXPOSED)) == (20 if rules == "hex" else 0)


@plain_flags
def test_a_loss_shows_wrong_flags(new, rules):
    game = new(FENCE, rules)
    play(game, FLAG, 4)
    play(game, DIG, 3)
    assert showing(game, CellState.WRONG_FLAG) == [4]


@plain_flags
def test_a_flag_toggles_and_guards_its_cell(new, rules):
    game = new(FENCE, rules)
    assert play(game, FLAG, 3) == (Event.FLAG, 3, [3], (), [3])
    assert (play(game, DIG, 3), game.is_flagged(3), game.mines_left) == (None, True, 3)
    assert play(game, FLAG, 3) == (Event.UNFLAG, 3, [3], (), [3])
    assert (game.is_flagged(3), game.mines_left) == (False, 4)


@every_game
def test_an_open_cell_takes_no_flag(new, rules):
    game = new(FENCE, rules)
    play(game, DIG, 2)
    assert play(game, FLAG, 2) is None


@every_game
def test_a_chord_needs_an_open_number_with_just_its_flags(new, rules):
    game = new(CORNER, rules)
    play(game, FLAG, 1)
    assert play(game, CHORD, 0) is None
    game = new(CORNER, rules)
    play(game, DIG, 0)
    assert play(game, CHORD, 0) is None
    play(game, FLAG, 1)
    outcome = play(game, CHORD, 0)
    assert (outcome.event, outcome.opened) == (Event.DIG, [cell for cell in game.neighbours(0) if cell != 1])
    assert play(game, CHORD, 0) is None


@plain_flags
def test_a_chord_does_nothing_with_too_many_flags_and_loses_with_a_wrong_one(new, rules):
    game = new(CORNER, rules)
    play(game, DIG, 2)
    play(game, FLAG, 3, 6)
    assert play(game, CHORD, 2) is None
    play(game, FLAG, 3)
    outcome = play(game, CHORD, 2)
    assert (outcome.event, outcome.cell, game.loss) == (Event.BLAST, 1, Loss.MINE)
    assert 3 in outcome.opened


@plain_flags
def test_opening_every_safe_cell_wins_and_flags_the_rest(new, rules):
    game = new(FENCE, rules)
    play(game, FLAG, 3)
    play(game, DIG, 0)
    outcome = play(game, DIG, 5)
    assert (game.status, game.loss, game.mines_left) == (Status.WON, None, 0)
    assert showing(game, CellState.FLAG) == list(FENCE_MINES)
    assert list(outcome.reflagged) == [9, 15, 21]


def test_classic_flags_are_unlimited_win_nothing_and_stop_a_flood(new):
    game = new(FENCE, "classic")
    play(game, FLAG, *FENCE_MINES)
    assert (game.status, game.flags_were_wrong) == (Status.PLAYING, False)
    play(game, FLAG, 18)
    play(game, DIG, 0)
    assert (game.mines_left, game.states[18]) == (-1, CellState.FLAG)


def test_hex_refuses_a_flag_too_many_and_a_flood_returns_one(new):
    game = new(FENCE, "hex")
    play(game, FLAG, 18, 3, 9, 15)
    assert game.flags_were_wrong
    assert (play(game, FLAG, 21), game.moves) == ((Event.REFUSED, 21, (), (), ()), 4)
    assert play(game, DIG, 0).reflagged == [18]
    assert (game.is_open(18), game.mines_left) == (True, 1)
    play(game, FLAG, 21)
    assert game.status is Status.WON


def test_hex_is_won_by_the_right_flags_alone(new):
    game = new(FENCE, "hex")
    play(game, FLAG, *FENCE_MINES)
    assert (game.status, game.flags_were_wrong, game.opened) == (Status.WON, False, 0)


def test_extreme_defuses_for_good(new):
    game = new(FENCE, "extreme")
    assert play(game, FLAG, 3) == (Event.DEFUSE, 3, [3], (), [3])
    assert (play(game, FLAG, 3), play(game, DIG, 3)) == (None, None)
    assert (game.states[3], game.mines_left, game.moves) == (CellState.DEFUSED, 3, 1)


def test_a_miss_counts_as_no_flag_and_can_be_dug_or_flooded(new):
    game = new(FENCE, "extreme")
    assert play(game, FLAG, 4, 18) == (Event.MISS, 18, [18], (), ())
    assert (play(game, FLAG, 4), game.mines_left, game.misses, any(game.flags_around)) == (None, 4, 2, False)
    play(game, DIG, 4, 0)
    assert (game.is_open(4), game.is_open(18)) == (True, True)


def test_extreme_is_won_by_defusing_and_not_by_opening(new):
    game = new(FENCE, "extreme")
    play(game, DIG, 0, 5)
    assert (game.opened, game.status) == (20, Status.PLAYING)
    play(game, FLAG, *FENCE_MINES)
    assert game.status is Status.WON


@pytest.mark.parametrize(("misses", "status", "loss"), [(4, Status.WON, None), (5, Status.LOST, Loss.MOVES)])
def test_a_win_on_the_last_move_is_a_win(new, misses, status, loss):
    game = new(FENCE, "extreme", limit="moves")
    assert game.moves_left == 8
    play(game, FLAG, *BEYOND[:misses], *FENCE_MINES)
    assert (game.status, game.loss, game.moves_left) == (status, loss, 0)


def test_time_runs_out_and_a_late_move_is_not_made(new):
    game = new(FENCE, "extreme", limit="time")
    play(game, DIG, 0)
    assert (play(game, WAIT, 0, at=19_999), game.time_left_ms(19_999)) == (None, 1)
    outcome = play(game, FLAG, 3, at=20_000)
    assert (outcome.event, outcome.cell, list(outcome.changed)) == (Event.TIMEOUT, 3, list(FENCE_MINES))
    assert (game.loss, game.moves, game.history[-1]) == (Loss.TIME, 1, Move(WAIT, 3, 20_000))


def test_a_miss_costs_ten_seconds_and_can_end_the_game(new):
    game = new(FENCE, "extreme", limit="time")
    play(game, FLAG, 4, at=1000)
    assert (game.time_left_ms(1000), game.status) == (9000, Status.PLAYING)
    play(game, FLAG, 5, at=2000)
    assert (game.time_left_ms(2000), game.loss) == (0, Loss.TIME)


@plain_flags
def test_flags_before_the_first_dig_stay(grid, rules):
    setup, layout = laid(FENCE, rules, grid)
    game = Game(setup)
    play(game, FLAG, 4, 5, 10, 11)
    assert [action for action in Action if game.anchor(action, 0) is not None] == [DIG]
    assert (game.anchor(DIG, 4), game.start, game.flags_were_wrong) == (None, None, False)
    with pytest.raises(ValueError, match="must be laid"):
        play(game, DIG, 0)
    game.lay(layout)
    play(game, DIG, 0)
    assert (game.flags, game.anchor(DIG, 16)) == ({4, 5, 10, 11}, None)


def test_a_first_flag_in_extreme_lays_the_field_around_the_centre(grid):
    game = Game(laid(FENCE, "extreme", grid, "moves")[0])
    assert (game.anchor(FLAG, 0), game.moves_left, game.time_left_ms(0)) == (game.grid.middle, None, None)


def test_a_game_is_laid_once_with_mines_that_fit(new, grid):
    setup, layout = laid(FENCE, grid=grid)
    for game, mines in ((new(FENCE), layout), (Game(setup), laid(CORNER, grid=grid)[1])):
        with pytest.raises(ValueError, match="laid once"):
            game.lay(mines)


def test_a_position_tells_opinions_from_facts(new):
    classic, extreme = new(FENCE), new(FENCE, "extreme")
    for game in (classic, extreme):
        play(game, FLAG, 3, 4)
    opinions, facts = classic.position(), extreme.position()
    assert (opinions.flags, opinions.defused, opinions.known_safe) == ({3, 4}, set(), {0})
    assert (facts.flags, facts.defused, facts.known_safe, facts.mines) == (set(), {3}, {0, 4}, 4)
    play(classic, DIG, 0)
    assert (classic.position().known_safe, classic.position().clues[:2]) == (set(), (0, 0))
