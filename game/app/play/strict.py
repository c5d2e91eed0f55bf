"""Strict play's search for a proof of a move.

It goes only by what the player sees, so neither its answer nor its time can tell a mine from a lucky guess.
"""

from dataclasses import replace

from game.app.play.proved_cells import ProvedCells
from game.app.play.recent_analyses import analyse_once
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.work import Work
from game.generator.fairness import next_certain_cells
from game.solver.nearby import is_safe_by_nearby_numbers


def prove_move(game: Game, move: Move, proved: ProvedCells) -> Work[bool]:
    """Whether the move is proved sound. What is found on the way is added to `proved`."""
    position = game.position()
    analysis = yield from analyse_once(position)
    proved.add(analysis.mines, analysis.safe)
    if not (analysis.is_complete or proved.suffices_for(game, move)):
        # Past the solver's budget, accept what a person could prove from the numbers nearby.
        known = replace(position, defused=frozenset(analysis.mines), known_safe=frozenset(analysis.safe))
        for cell in game.dug_by(move):
            if cell not in known.known_safe and (yield from is_safe_by_nearby_numbers(known, cell)):
                proved.add(safe=[cell])
        # Also accept the way by which the field was found fair, so that it can always be finished.
        if game.layout and move.action is not Action.CLEAR and not proved.suffices_for(game, move):
            proved.add(*(yield from next_certain_cells(game.layout, position)))
    return proved.suffices_for(game, move)
