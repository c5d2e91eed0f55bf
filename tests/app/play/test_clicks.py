"""Clicks are counted as the community counts them."""

from random import Random

import ms_toollib
import pytest

from game.app.input.mouse import LEFT, MIDDLE, RIGHT, Mouse
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.record import Clicks, Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings.square import SQUARE
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.toollib import board_of

GRID = Grid(SQUARE, 9, 8)
LETTERS = {LEFT: "l", RIGHT: "r", MIDDLE: "m"}


class BothGames:
    """One mouse that plays the same field in Fairsweep and in ms_toollib."""

    def __init__(self, layout):
        self.rig = Rig()
        self.rig.app.launcher.launch(
            Record(Setup(CLASSIC_RULES, GRID, len(layout.mines)), layout, source=Source(SourceKind.SHARED))
        )
        self.theirs = ms_toollib.MinesweeperBoard(board_of(layout))
        self._mouse, self._buttons = Mouse(self.rig.app.move_maker.slide_off), 0

    def gesture(self, *steps):
        """Each step is a button that goes down or comes up, and the cell that the mouse has moved to first."""
        for button, cell in steps:
            self._act(self._mouse.update(self._buttons, cell))
            first, self._buttons = not self._buttons, self._buttons ^ button
            is_open = first and self.rig.game.is_open(cell)
            self._act(
                self._mouse.press(button, cell, is_open=is_open) if first else self._mouse.update(self._buttons, cell)
            )
            place = (GRID.height, GRID.width) if cell is None else GRID.place(cell)
            self.theirs.step(LETTERS[button] + ("c" if self._buttons & button else "r"), place)

    def _act(self, intent):
        if intent:
            self.rig.app.move_maker.act(intent)


def gestures(game, rng):
    """Useful and wasted ones. A left click on a number is left out: here it chords, and there it does nothing."""
    cell, mine = rng.choice(GRID.cells), rng.choice(sorted(game.layout.mines))
    safe = rng.choice(
        [cell for cell in GRID.cells if not (game.is_mine(cell) or (game.is_open(cell) and game.clue(cell)))]
    )
    opened, number = (rng.choice([cell for cell in GRID.cells if game.is_open(cell)]) for _ in range(2))
    return [
        *[[(LEFT, safe), (LEFT, safe)]] * 3,
        [(LEFT, safe), (LEFT, None)],
        [(RIGHT, mine), (RIGHT, mine)],
        [(RIGHT, opened), (RIGHT, cell)],
        [(MIDDLE, cell), (MIDDLE, cell)],
        [(LEFT, cell), (RIGHT, cell), (LEFT, cell), (RIGHT, cell)],
        [(LEFT, cell), (RIGHT, cell), (RIGHT, None), (LEFT, None)],
        [(LEFT, cell), (RIGHT, cell), (RIGHT, cell), (RIGHT, number), (RIGHT, number), (LEFT, number)],
        [(RIGHT, opened), (LEFT, number), (RIGHT, number), (LEFT, number)],
        [(RIGHT, mine), (LEFT, number), (LEFT, number), (RIGHT, number)],
    ]


@pytest.mark.parametrize("seed", range(20))
def test_clicks_and_the_3bv_solved_agree_with_ms_toollib(seed):
    rng = Random(seed)
    layout = Layout(GRID, frozenset(rng.sample(GRID.cells, 12)))
    both = BothGames(layout)
    for cell in [min(layout.mines)] * (seed % 4):
        both.gesture((RIGHT, cell), (RIGHT, cell))
    both.gesture((LEFT, layout.best_start), (LEFT, layout.best_start))
    while not both.rig.game.over:
        both.gesture(*rng.choice(gestures(both.rig.game, rng)))
        assert both.rig.session.clicks == (both.theirs.left, both.theirs.right, both.theirs.double)
    assert both.rig.summary.score.efficiency == both.theirs.bbbv_solved / sum(both.rig.session.clicks)


def test_useless_chords_lower_the_efficiency_and_outlast_a_reload():
    rig = Rig().open(FENCE)
    rig.dig(0, *[2] * 30)
    rig.app.interrupt()
    reloaded = Rig(rig.store, seed=2)
    reloaded.app.launcher.continue_game()
    reloaded.dig(5)
    assert (reloaded.session.clicks, reloaded.summary.score.efficiency) == (Clicks(2, 0, 30), 2 / 32)


def test_a_tap_counts_as_the_button_that_would_do_the_same_and_a_flag_chord_as_one_click():
    rig = Rig().open(FENCE)
    rig.app.settings.change(flag_chord=True)
    rig.session.start_timer()
    rig.dig(2)
    rig.session.set_flag_mode(True)
    rig.dig(15)
    rig.session.pause(True)
    rig.dig(21)
    assert (rig.session.clicks, len(rig.game.flags)) == (Clicks(1, 1, 1), 3)


def test_a_game_that_was_begun_before_clicks_were_counted_shows_none():
    rig = Rig().open(FENCE)
    rig.dig(0)
    record = rig.session.record()
    rig = Rig()
    rig.app.launcher.launch(Record(record.setup, record.layout, record.moves))
    rig.dig(5)
    assert (rig.session.clicks, rig.summary.score.efficiency) == (None, None)
