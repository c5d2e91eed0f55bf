"""Making a puzzle that needs each of some kinds of clue, and has no clue that it could do without."""

from collections.abc import Iterator, Sequence
from random import Random

from game.engine.clues import ClueKind, ClueSpot, Extra, spots_without
from game.engine.grades import STANDARDS, Crux, Grade, grade_of
from game.engine.layout import Layout
from game.engine.setup import Setup
from game.engine.work import Work
from game.generator.clue_drafter import ClueDrafter
from game.generator.crux_search import CruxSearch, Draft, Drafter
from game.generator.fairness import play_through
from game.solver.bits import bit_grid
from game.solver.budget import Budget

_SILENT_PERCENT = 12
_PATIENCE = 10
"""After so many changes in vain, a new draft is quicker. Changes also wear a draft's clues away."""
_EVIL_PATIENCE_BY_CELLS = 10_000
"""Chains seldom come by chance, so Evil takes more changes: this many, divided by the safe cells."""


def make_clue_puzzle(setup: Setup, holes: frozenset[int], rng: Random, budget: Budget) -> Work[Layout]:
    """Raises OutOfSteps if it finds none."""
    bits, grade = bit_grid(setup.grid), setup.logic or Grade.GENTLE
    safe = setup.grid.size - len(holes) - setup.mines
    drafter = ClueDrafter(bits, setup.mines, safe * _SILENT_PERCENT // 100, rng, holes)
    search = CruxSearch(drafter, STANDARDS[grade], budget)
    patience = max(_PATIENCE, _EVIL_PATIENCE_BY_CELLS // safe if grade is Grade.EVIL else 0)

    def accepts(draft: Draft, cruxes: tuple[Crux, ...]) -> Work[bool]:
        playout = drafter.play(draft, budget)
        yield from playout.flood(playout.opened)
        return grade_of(cruxes) is grade and 2 * playout.hidden_safe.bit_count() >= safe

    while True:
        built = yield from drafter.build(setup.extras, STANDARDS[grade], budget)
        if any(spots_without(built.spots, extra) == built.spots for extra in setup.extras):
            continue
        draft = yield from search.improve(built, accepts, patience)
        if draft is None or not (yield from needs_each(setup.extras, draft, drafter, budget)):
            continue
        draft = yield from _pruned(draft, grade, drafter, budget)
        if (yield from drafter.play(draft, budget).clear_explainably(with_cases=grade is Grade.EVIL)):
            mines, given, silent = (frozenset(bits.unpack(cells)) for cells in draft[:3])
            return Layout(setup.grid, mines, None, given, silent, holes, draft.spots)


def needs_each(extras: Sequence[Extra], draft: Draft, drafter: Drafter, budget: Budget) -> Work[bool]:
    for extra in extras:
        if (yield from drafter.play(draft._replace(spots=spots_without(draft.spots, extra)), budget).clear()):
            return False
    return True


def _pruned(draft: Draft, grade: Grade, drafter: ClueDrafter, budget: Budget) -> Work[Draft]:
    """Without every clue that neither its fairness nor its grade depends on."""
    needed, before = set[ClueSpot](), None
    while draft != before:
        before = draft
        for spot in [spot for spot in draft.spots if spot not in needed]:
            stalls = True
            for fewer in with_less(draft, spot):
                cruxes, cleared = yield from play_through(drafter.play(fewer, budget), STANDARDS[grade].allowed)
                stalls &= not cleared
                if cleared and grade_of(cruxes) is grade:
                    draft = fewer
                    break
            if stalls:  # With still fewer clues it would stall all the more, so it is not tried again.
                needed.add(spot)
    return draft


def with_less(draft: Draft, spot: ClueSpot) -> Iterator[Draft]:
    """Without the clue, and for a line also without just its run."""
    yield draft._replace(spots=tuple(other for other in draft.spots if other != spot))
    if spot.kind is ClueKind.LINE and spot.tells_run:
        yield draft._replace(
            spots=tuple(spot._replace(tells_run=False) if other == spot else other for other in draft.spots)
        )
