"""Whole games by a rough hand make exactly the moves that were meant."""

from random import Random

import pytest

from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.engine.rules import RULES
from game.engine.setup import Setup
from game.engine.work import finish
from game.formats.interchange.links import Link, write_link
from game.formats.stored.saves import record_from_data
from game.generator.lay import lay
from tests.browser.harness.tab import PHONE
from tests.browser.player import Player
from tests.browser.rough_hand import RoughHand


def winning_moves(setup, layout):
    """From cell to nearest cell, as players go: chords where they work, digs, and flags on one mine in three."""
    game, rng = Game(setup, layout), Random(3)
    to_flag = {mine for mine in sorted(layout.mines) if rng.random() < 1 / 3}
    game.play(Move(Action.DIG, layout.start))
    while not game.over:
        row, column = game.grid.place(game.history[-1].cell)
        waiting = [cell for cell in game.diggable(game.grid.cells) if cell in to_flag or not game.is_mine(cell)]
        cell = min(waiting, key=lambda cell: abs(cell // game.grid.width - row) + abs(cell % game.grid.width - column))
        if cell in to_flag:
            game.play(Move(Action.FLAG, cell))
        elif not any(game.play(Move(Action.CHORD, number)) for number in game.neighbours(cell)):
            game.play(Move(Action.DIG, cell))
    return [(move.action, move.cell) for move in game.history]


@pytest.mark.parametrize(
    ("rules", "size", "mines", "fit"),
    [
        ("classic", (30, 8), 40, True),  # Its cells are as small as Expert's.
        pytest.param("classic", (30, 16), 99, True, marks=pytest.mark.slow),
        ("hex", (26, 17), 53, False),
        pytest.param("classic", (30, 16), 99, False, marks=pytest.mark.slow),
        pytest.param("hex", (26, 17), 53, True, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_a_whole_game(visit, rules, size, mines, fit):
    setup = Setup(RULES[rules], Grid(RULES[rules].usual_tiling, *size), mines)
    layout = finish(lay(setup, setup.grid.middle, Random(5)))
    player = Player(visit(write_link(Link(setup, layout))[1:], **PHONE))
    hand, meant = RoughHand(player.tab, seed=1 + fit), winning_moves(setup, layout)
    if fit:
        player.button("Fit").tap()
    for action, cell in meant:
        hand.press_cell(cell, held=action is Action.FLAG)
    player.expect_status("won")
    [data] = player.library()
    made = record_from_data(data["record"]).moves
    assert [(move.action, move.cell) for move in made] == meant
