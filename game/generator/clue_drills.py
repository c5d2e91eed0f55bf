"""Fresh positions in which nothing can be decided without a line, a run, a wide number or a region."""

from dataclasses import replace
from random import Random

from game.engine.clues import Extra, spots_without
from game.engine.exercise import Exercise
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.generator.clue_drafter import ClueDrafter
from game.solver.arguments import EachAlone, LeftOver, Overlap, RunAlone, UsedUp
from game.solver.bits import bit_grid
from game.solver.budget import Budget
from game.solver.proof import Step, simplest_steps
from game.solver.techniques import CLUE_TECHNIQUES, technique_of

_STEPS_A_FIELD = 10_000_000
_GRIDS = (Grid(SQUARE, 6, 6), Grid(HEX, 6, 6))
_MINES, _SILENT = 11, 5
_MOST_CLUES_IN_A_STEP = 3


def make_clue_drill(extra: Extra, rng: Random) -> Work[Exercise]:
    """Random puzzles are played without that kind of clue, until one is stuck where the kind helps as it was taught.

    One in which such a clue shows 0 would teach nothing.
    """
    grid, may_be_alone = _GRIDS[rng.getrandbits(1)], not rng.getrandbits(2)
    kinds = (Extra.LINE, extra) if extra is Extra.RUN and rng.getrandbits(1) else (extra,)
    grid = grid.with_margin if Extra.LINE in kinds or Extra.REGION in kinds else grid
    drafter = ClueDrafter(bit_grid(grid), _MINES, _SILENT, rng, grid.margin_places, kinds)
    while True:
        exercise = yield from _stuck_without(extra, drafter)
        if exercise and extra in exercise.layout.extras and all(clue.mines for clue in exercise.layout.extra_clues):
            position = exercise.position_in(exercise.record().replay())
            steps = yield from simplest_steps(position)
            if steps and all(
                technique_of(step, position) is CLUE_TECHNIQUES[extra] and _is_as_taught(step, extra, may_be_alone)
                for step in steps
            ):
                return exercise
        yield 0


def _stuck_without(extra: Extra, drafter: ClueDrafter) -> Work[Exercise | None]:
    """It has only the clues that are on show and still count an undecided cell."""
    bits, draft = drafter.bits, drafter.draw()
    playout = drafter.play(draft._replace(spots=spots_without(draft.spots, extra)), Budget(_STEPS_A_FIELD))
    yield from playout.flood(playout.opened)
    if (yield from playout.clear()):
        return None
    mines, undecided, silent = (
        frozenset(bits.unpack(cells)) for cells in (draft.mines, playout.undecided, draft.silent)
    )
    holes = bits.grid.margin_places
    whole = Layout(bits.grid, mines, silent=silent - undecided, holes=holes, spots=draft.spots)
    useful = {clue.place for clue in whole.extra_clues if not undecided.isdisjoint(clue.cells)} - undecided
    layout = replace(whole, spots=tuple(spot for spot in draft.spots if spot.place in useful))
    return Exercise(layout, frozenset(bits.grid.cells) - holes - mines - undecided, mines - undecided)


def _is_as_taught(step: Step, extra: Extra, may_be_alone: bool) -> bool:
    """Chance mostly gives a count that decides its cells alone, so only one drill in four may be so easy."""
    if extra is Extra.RUN:
        return isinstance(step.argument, RunAlone)
    if isinstance(step.argument, EachAlone):
        return may_be_alone
    return isinstance(step.argument, Overlap | UsedUp | LeftOver) and len(step.clues) <= _MOST_CLUES_IN_A_STEP
