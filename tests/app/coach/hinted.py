"""Whole games, played by hints alone."""

from random import Random

from game.app.coach.hints import find_hint
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.work import finish
from game.generator.lay import lay


def hints_of_a_game(setup, seed, meddle=lambda game: None):
    """Each hint, with the game as it stands when it is given. `meddle` may make moves of its own in between."""
    game = Game(setup, finish(lay(setup, setup.grid.middle, Random(seed))))
    game.play(Move(Action.DIG, setup.grid.middle))
    while not game.over:
        hint = finish(find_hint(game.position(), game.rules))
        yield game, hint
        moves = hint.moves(game)
        assert moves
        for action, cell in moves:
            game.play(Move(action, cell))
        if not game.over:
            meddle(game)
