"""Fresh positions in which nothing can be decided without a line, a run, a wide number or a region."""

from random import Random

from game.engine.clues import Extra
from game.engine.exercise import Exercise
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.generator.clue_drafter import ClueDrafter
from game.generator.clue_spots import ClueSpots
from game.generator.crux_search import Draft
from game.generator.drafters import PuzzleDrafter
from game.generator.playout import Playout
from game.generator.sampling import pick
from game.solver.arguments import EachAlone, LeftOver, Overlap, RunAlone, UsedUp
from game.solver.bits import bit_grid
from game.solver.budget import Budget
from game.solver.proof import Step, simplest_steps
from game.solver.techniques import CLUE_TECHNIQUES, technique_of

_STEPS_A_FIELD = 10_000_000
_GRIDS = (Grid(SQUARE, 6, 6), Grid(HEX, 6, 6))
_MINES, _SILENT, _CLUES_ADDED = 11, 5, 3
_MOST_CLUES_IN_A_STEP = 3


def make_clue_drill(extra: Extra, rng: Random) -> Work[Exercise]:
    """Random puzzles are played without that kind of clue, until one is stuck where the kind helps as it was taught.

    One in which such a clue shows 0 would teach nothing.
    """
    grid, may_be_alone = _GRIDS[rng.getrandbits(1)], not rng.getrandbits(2)
    with_lines = extra is Extra.RUN and rng.getrandbits(1) == 1
    if with_lines or extra in (Extra.LINE, Extra.REGION):
        grid = grid.with_margin
    while True:
        exercise = yield from _stuck_without(extra, grid, with_lines, rng)
        if exercise and extra in exercise.layout.extras and all(clue.mines for clue in exercise.layout.extra_clues):
            position = exercise.position_in(exercise.record().replay())
            steps = yield from simplest_steps(position)
            if steps and all(
                technique_of(step, position) is CLUE_TECHNIQUES[extra] and _is_as_taught(step, extra, may_be_alone)
                for step in steps
            ):
                return exercise
        yield 0


def _stuck_without(extra: Extra, grid: Grid, with_lines: bool, rng: Random) -> Work[Exercise | None]:
    """Play a random puzzle until it is stuck, and then add a few clues of the kind. Lines can carry runs."""
    bits, holes = bit_grid(grid), grid.margin_places
    spots, drafter = ClueSpots(bits, holes, rng), ClueDrafter(bits, _MINES, _SILENT, rng, holes)

    def with_clues(draft: Draft, kind: Extra, playout: Playout) -> Draft:
        for _ in range(_CLUES_ADDED):
            if offered := spots.on_offer(kind, draft, playout):
                new = offered[pick((1 << len(offered)) - 1, rng)]
                draft = draft._replace(
                    spots=tuple(sorted([new, *(old for old in draft.spots if old.place != new.place)]))
                )
        return draft

    draft, budget = PuzzleDrafter(bits, _MINES, _SILENT, rng, bits.pack(holes)).draw(), Budget(_STEPS_A_FIELD)
    if with_lines:
        draft = with_clues(draft, Extra.LINE, drafter.play(draft, budget))
    playout = drafter.play(draft, budget)
    yield from playout.flood(playout.opened)
    if (yield from playout.clear()):
        return None
    mines, undecided, silent = (
        frozenset(bits.unpack(cells)) for cells in (draft.mines, playout.undecided, draft.silent)
    )
    layout = Layout(grid, mines, silent=silent - undecided, holes=holes, spots=with_clues(draft, extra, playout).spots)
    return Exercise(layout, frozenset(grid.cells) - holes - mines - undecided, mines - undecided)


def _is_as_taught(step: Step, extra: Extra, may_be_alone: bool) -> bool:
    """Chance mostly gives a count that decides its cells alone, so only one drill in four may be so easy."""
    if extra is Extra.RUN:
        return isinstance(step.argument, RunAlone)
    if isinstance(step.argument, EachAlone):
        return may_be_alone
    return isinstance(step.argument, Overlap | UsedUp | LeftOver) and len(step.clues) <= _MOST_CLUES_IN_A_STEP
