"""Records to watch."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Limit, Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.generator.lay import lay
from tests.drawings import laid

_ACTIONS = {"d": Action.DIG, "f": Action.FLAG, "c": Action.CHORD}


def recorded(drawing, moves, rules="classic", pace=1000, **details):
    """`moves` such as "d0 f3 c2", made `pace` milliseconds apart."""
    made = tuple(Move(_ACTIONS[move[0]], int(move[1:]), index * pace) for index, move in enumerate(moves.split()))
    return replace(Record(*laid(drawing, rules), made, made[-1].at, source=Source(SourceKind.SHARED)), **details)


def fumbled(setup, seed, care=0.97):
    """A fresh field, played to its end by someone who mostly knows where the mines are."""
    rng, game, at = Random(seed), Game(setup), 0
    while not game.over:
        cell = rng.choice(game.grid.cells)
        right = Action.FLAG if game.is_mine(cell) != game.is_flagged(cell) else Action.DIG
        action = Action.CHORD if game.is_open(cell) else right if rng.random() < care else rng.choice([*Action][:2])
        if game.layout is None:
            action = rng.choice([Action.DIG, Action.FLAG])
        if (anchor := game.anchor(action, cell)) is not None:
            game.lay(finish(lay(setup, anchor, rng)))
        if game.play(Move(action, cell, at)):
            at += rng.randrange(4000)
    return Record(setup, game.layout, tuple(game.history), elapsed=at)


@st.composite
def records(draw):
    rules = draw(st.sampled_from(list(RULES.values())))
    grid = Grid(draw(st.sampled_from(list(TILINGS.values()))), draw(st.integers(5, 8)), draw(st.integers(5, 7)))
    limit = draw(st.sampled_from(Limit)) if rules.has_limits else Limit.FREE
    return fumbled(Setup(rules, grid, draw(st.integers(3, 10)), limit), draw(st.integers(0, 10_000)))
