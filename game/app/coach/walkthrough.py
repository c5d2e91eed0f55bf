"""The coach's steps through a whole puzzle, as a player who takes every hint would be shown them."""

from dataclasses import replace
from typing import NamedTuple

from game.app.coach.proofs.pages import proof_pages
from game.app.view.advice import Advice
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.engine.work import Work
from game.solver.proof import Step, prove_any


class ShownStep(NamedTuple):
    step: Step
    position: Position
    """As it stood before the step, with every mine that had been proved among its `defused`."""
    pages: list[Advice]


def walkthrough(layout: Layout) -> Work[list[ShownStep]]:
    """To the end, or to where a guess is needed or the solver's budget runs out."""
    game, shown = Game(Setup(PUZZLE_RULES, layout.grid, len(layout.mines)), layout), []
    while not game.over:
        position = replace(game.position(), flags=frozenset(), defused=frozenset(game.flags))
        if not (steps := (yield from prove_any(position))):
            break
        shown.append(ShownStep(steps[0], position, proof_pages(steps[:1], position, position.defused)))
        for action, cells in ((Action.FLAG, steps[0].mines), (Action.DIG, steps[0].safe)):
            for cell in cells:
                game.play(Move(action, cell))
    return shown
