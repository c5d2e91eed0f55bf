"""Choose what a picture tells the player, until its cruxes meet a standard.

Each trial changes the last draft a little, and adds clues wherever logic then stalls, so every trial is fair. With the
mines fixed, better drafts lie far apart, so a slightly worse trial is sometimes kept too (simulated annealing).
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.engine.clues import Extra
from game.engine.grades import Crux, CruxKind, Grade, Standard, grade_of
from game.engine.layout import Layout
from game.engine.work import Work
from game.generator.clue_puzzles import needs_each, with_less
from game.generator.crux_search import Draft, Fault, merit_of
from game.generator.fairness import play_through
from game.generator.picture_drafter import PictureDrafter
from game.generator.playout import KnownRegions, Playout
from game.solver.bits import each
from game.solver.budget import Budget, OutOfSteps

_LEAST_PERCENT_TO_OPEN = 40
# In the units of `merit_of`, where a crux that is wanted earns 10,000.
_TEMPERATURE, _GIVEN_CELL, _CELL_TOO_FEW, _NEEDED_KIND = 1100, 500, 5000, 8000
_MOST_VAIN_CHANGES = 1500


class Wish(NamedTuple):
    standard: Standard
    grade: Grade | None
    """The highest that the puzzle is to meet."""
    needed: Sequence[Extra] = ()


class _Trial(NamedTuple):
    draft: Draft
    merit: int
    is_good: bool


class PictureSearch:
    def __init__(self, drafter: PictureDrafter, wish: Wish, rng: Random, budget: Budget) -> None:
        self._drafter, self._wish, self._rng, self._budget = drafter, wish, rng, budget
        # A step by the mine count meets no grade's quota, and is slow to find and hard to follow.
        asked = {CruxKind.PAIR, CruxKind.CHAIN}.union(*(quota.kinds for quota in wish.standard.quotas))
        self._kinds = [kind for kind in wish.standard.allowed if kind in asked]
        self._regions: KnownRegions = {}

    def run(self) -> Work[Layout]:
        """Raises OutOfSteps if it finds none."""
        draft = yield from self._search()
        with suppress(OutOfSteps):  # It is good already, if not as plain as it could be.
            draft = yield from self._simplified(draft)
        picture, unpack = self._drafter.picture, self._drafter.bits.unpack
        given, silent = frozenset(unpack(draft.given)), frozenset(unpack(draft.silent))
        puzzle = replace(picture, given=given, silent=silent, spots=draft.spots)
        return replace(puzzle, given=puzzle.open_at_start - puzzle.holes)

    def _search(self) -> Work[Draft]:
        drafter = self._drafter
        while True:
            self._regions.clear()
            kept = trial = yield from self._try(drafter.draw())
            best, in_vain = kept.merit, 0
            while in_vain < _MOST_VAIN_CHANGES:
                if trial.is_good:
                    if (yield from self._can_be_explained(trial.draft)):
                        return trial.draft
                elif trial.merit >= kept.merit - _TEMPERATURE * (16 - self._rng.getrandbits(16).bit_length()):
                    kept = trial
                best, in_vain = (trial.merit, 0) if trial.merit > best else (best, in_vain + 1)
                trial = yield from self._try(drafter.change(kept.draft, Fault(drafter.safe, drafter.safe)))

    def _try(self, draft: Draft) -> Work[_Trial]:
        drafter, budget, first = self._drafter, self._budget, draft
        playout = drafter.play(draft, budget)
        cruxes, cleared = yield from self._play(playout)
        while not cleared:
            decided = ~playout.undecided
            draft = yield from drafter.with_another_clue(draft, playout, self._kinds[:2])
            playout = drafter.play(draft, budget)
            playout.decide(decided)
            _, cleared = yield from self._play(playout)
        if draft != first:  # The new clues show earlier than they were needed.
            cruxes, _ = yield from self._play(drafter.play(draft, budget))
        return (yield from self._judge(draft, cruxes))

    def _play(self, playout: Playout) -> Work[tuple[list[Crux], bool]]:
        return play_through(playout, self._kinds, self._regions)

    def _judge(self, draft: Draft, cruxes: Sequence[Crux]) -> Work[_Trial]:
        drafter, (standard, grade, needed) = self._drafter, self._wish
        playout = drafter.play(draft, self._budget)
        yield from playout.flood(playout.opened)
        too_few = max(0, -(-drafter.safe.bit_count() * _LEAST_PERCENT_TO_OPEN // 100) - playout.hidden_safe.bit_count())
        merit = merit_of(standard, cruxes) - _GIVEN_CELL * draft.given.bit_count() - _CELL_TOO_FEW * too_few
        is_good = not too_few and standard.is_met_by(cruxes) and grade_of(cruxes) is grade
        is_good &= bool(draft.given or draft.spots)
        for extra in needed if is_good else ():
            is_needed = yield from needs_each([extra], draft, drafter, self._budget)
            merit, is_good = merit + _NEEDED_KIND * is_needed, is_good and is_needed
        return _Trial(draft, merit, is_good)

    def _can_be_explained(self, draft: Draft) -> Work[bool]:
        with_cases = self._wish.grade is Grade.EVIL
        return self._drafter.spots.play(draft, self._budget).clear_explainably(with_cases)

    def _simplified(self, draft: Draft) -> Work[Draft]:
        """With no clue, given cell or silent cell that it can do without."""
        drafts = [draft]

        def keep_first_good(simpler: Iterable[Draft]) -> Work[None]:
            for fewer in simpler:
                cruxes, cleared = yield from self._play(self._drafter.play(fewer, self._budget))
                if cleared and (yield from self._judge(fewer, cruxes)).is_good:
                    drafts.append(fewer)
                    break

        for spot in draft.spots:
            if spot not in self._drafter.picture.spots:
                yield from keep_first_good(with_less(drafts[-1], spot))
        for bit in each(draft.given):
            yield from keep_first_good([drafts[-1]._replace(given=drafts[-1].given ^ 1 << bit)])
        for bit in each(draft.silent):
            yield from keep_first_good([drafts[-1]._replace(silent=drafts[-1].silent ^ 1 << bit)])
        while len(drafts) > 1 and not (yield from self._can_be_explained(drafts[-1])):
            del drafts[(len(drafts) + 1) // 2 :]
        return drafts[-1]
