"""Have the independent checker clear many fields of every preset, from random starts, and check the hints on some.

python -m tests.generator.clear_presets [FIELDS]
"""

import sys
from random import Random
from statistics import mean

from game.engine.game import Game
from game.engine.moves import Action, Move, Status
from game.engine.presets import PRESETS
from game.engine.rules import EXTREME_RULES
from game.engine.setup import Limit, Setup
from game.engine.work import finish
from game.generator.lay import lay
from game.solver.proof import prove_next
from tests.solver.checker import check_proof, play
from tests.words import preset_title


def cleared_field(preset, seed, limit=Limit.FREE):
    """A fresh field that the checker has cleared without a guess, at the preset's depth or more."""
    rng, setup = Random(seed), Setup(EXTREME_RULES, preset.grid, preset.mines, limit, no_guess=True)
    start = rng.randrange(preset.grid.size)
    layout = finish(lay(setup, start, rng))
    assert (layout.start, len(layout.mines), layout.clues[start]) == (start, preset.mines, 0)
    assert layout.bbbv > 1
    depth = play(layout, measure=preset.depth)
    assert depth is not None
    assert depth >= preset.depth
    return setup, layout


def follow_hints(setup, layout):
    """Play Extreme on the real game, having each hint checked."""
    game = Game(setup, layout)
    while not game.over:
        position = game.position()
        step, cells = finish(prove_next(position))
        check_proof(position, [step])
        for cell in cells:
            game.play(Move(Action.FLAG if step.mines else Action.DIG, cell))
    return game


if __name__ == "__main__":
    fields = int(sys.argv[1]) if sys.argv[1:] else 200
    for preset in PRESETS:
        bbbv = mean(cleared_field(preset, seed)[1].bbbv for seed in range(fields))
        games = [follow_hints(*cleared_field(preset, seed, Limit.MOVES)) for seed in range(fields // 20)]
        assert all(game.status is Status.WON for game in games)
        print(
            f"{preset_title(preset)}: {fields} cleared, mean 3BV {bbbv:.1f}; {len(games)} won against moves", flush=True
        )
