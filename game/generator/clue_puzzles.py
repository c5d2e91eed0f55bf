"""Making a puzzle that needs each of some kinds of clue, and has no clue that it could do without."""

from collections.abc import Iterator
from random import Random

from game.engine.clues import ClueKind, ClueSpot, spots_without
from game.engine.grades import STANDARDS, Crux, Grade, grade_of
from game.engine.layout import Layout
from game.engine.setup import Setup
from game.engine.work import Work
from game.generator.clue_drafter import ClueDrafter
from game.generator.crux_search import CruxSearch, Draft
from game.generator.fairness import play_through
from game.solver.bits import bit_grid
from game.solver.budget import Budget

_SILENT_PERCENT = 25
"""More than in a plain puzzle, so that the other clues have work to do."""


def make_clue_puzzle(setup: Setup, holes: frozenset[int], rng: Random, budget: Budget) -> Work[Layout]:
    """Raises OutOfSteps if it finds none."""
    bits, grade = bit_grid(setup.grid), setup.logic or Grade.GENTLE
    safe = setup.grid.size - len(holes) - setup.mines
    drafter = ClueDrafter(bits, setup.mines, safe * _SILENT_PERCENT // 100, rng, holes, setup.extras)
    pruned: list[Draft] = []

    def has_the_grade(draft: Draft) -> Work[bool]:
        cruxes, cleared = yield from play_through(drafter.play(draft, budget), STANDARDS[grade].allowed)
        return cleared and grade_of(cruxes) is grade

    def accepts(draft: Draft, cruxes: tuple[Crux, ...]) -> Work[bool]:
        playout = drafter.play(draft, budget)
        yield from playout.flood(playout.opened)
        if grade_of(cruxes) is not grade or 2 * playout.hidden_safe.bit_count() < safe:
            return False
        # Taking clues away makes the others more needed, so this comes before the check of each kind.
        before = None
        while draft != before:
            before = draft
            for spot in before.spots:
                for fewer in _with_less(draft, spot):
                    if (yield from has_the_grade(fewer)):
                        draft = fewer
                        break
        for extra in setup.extras:
            if (yield from drafter.play(draft._replace(spots=spots_without(draft.spots, extra)), budget).clear()):
                return False
        pruned[:] = [draft]
        return (yield from drafter.play(draft, budget).clear_explainably())

    yield from CruxSearch(drafter, STANDARDS[grade], budget).run(accepts)
    mines, given, silent = (frozenset(bits.unpack(cells)) for cells in pruned[0][:3])
    return Layout(setup.grid, mines, None, given, silent, holes, pruned[0].spots)


def _with_less(draft: Draft, spot: ClueSpot) -> Iterator[Draft]:
    """Without the clue, and for a line also without just its run."""
    yield draft._replace(spots=tuple(other for other in draft.spots if other != spot))
    if spot.kind is ClueKind.LINE and spot.tells_run:
        yield draft._replace(
            spots=tuple(spot._replace(tells_run=False) if other == spot else other for other in draft.spots)
        )
