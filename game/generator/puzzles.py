"""Making a puzzle: a small, dense field with given and silent cells, of exactly one grade."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from game.engine.clues import Extra
from game.engine.grades import STANDARDS, Crux, Grade, grade_of
from game.engine.layout import Layout
from game.engine.presets import Preset
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes, Setup
from game.engine.work import Work
from game.generator.clue_puzzles import make_clue_puzzle
from game.generator.crux_search import CruxSearch, Draft
from game.generator.drafters import PuzzleDrafter
from game.generator.playout import Playout
from game.generator.shapes import holes_of, pick_holes
from game.solver.bits import bit_grid
from game.solver.budget import Budget, OutOfSteps

STEPS = 40_000_000
_SILENT_PERCENT = 15
"""The share of the safe cells that are silent. With 25, the search takes twice as long."""


def puzzle_setup(preset: Preset, grade: Grade, extras: Collection[Extra] = ()) -> Setup:
    """The grid gains a margin if lines or regions need one."""
    ordered = tuple(extra for extra in Extra if extra in extras)
    grid = preset.grid.with_margin if Extra.LINE in extras or Extra.REGION in extras else preset.grid
    return Setup(PUZZLE_RULES, grid, preset.mines, no_guess=True, logic=grade, mistakes=Mistakes.STRICT, extras=ordered)


def make_puzzle(setup: Setup, rng: Random, shape: str | None = None) -> Work[Layout | None]:
    """The same for the same seed on every machine. None if none was found within the budget.

    With no `shape` named, a plain puzzle is a rectangle, and one with extra clues has a shape drawn at random.
    """
    if setup.extras or shape:
        holes = holes_of(shape, setup.grid) if shape else pick_holes(setup.grid, setup.mines, rng)
        with suppress(OutOfSteps):
            return (yield from make_clue_puzzle(setup, holes, rng, Budget(STEPS)))
        return None
    bits, budget, grade = bit_grid(setup.grid), Budget(STEPS), setup.logic or Grade.GENTLE
    safe = setup.grid.size - setup.mines

    def played(draft: Draft) -> Work[Playout]:
        playout = drafter.play(draft, budget)
        yield from playout.flood(playout.opened)
        return playout

    def accepts(draft: Draft, cruxes: tuple[Crux, ...]) -> Work[bool]:
        """A puzzle must have exactly the grade, and leave at least half its safe cells to open."""
        return grade_of(cruxes) is grade and 2 * (yield from played(draft)).hidden_safe.bit_count() >= safe

    drafter = PuzzleDrafter(bits, setup.mines, safe * _SILENT_PERCENT // 100, rng)
    try:
        draft = yield from CruxSearch(drafter, STANDARDS[grade], budget).run(accepts)
        given = bits.all ^ (yield from played(draft)).undecided
    except OutOfSteps:
        return None
    mines, given_cells, silent = (frozenset(bits.unpack(cells)) for cells in (draft.mines, given, draft.silent))
    return Layout(setup.grid, mines, None, given_cells, silent)
