"""Change a field a little at a time, until its cruxes meet a standard.

Each trial plays the field by logic and gives it a score, its *merit*. A change is kept if the merit is no lower. A crux
that is too early, too late or too easy earns part of the merit, so that the search can improve by small changes. To
save time, a trial resumes from the last moment of the previous game that the change does not affect.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.engine.clues import ClueSpot
from game.engine.grades import Crux, CruxKind, Standard
from game.engine.work import Work
from game.generator.playout import KnownRegions, Playout
from game.solver.bits import BitGrid, Cells
from game.solver.budget import Budget

_MOST_VAIN_CHANGES = 300
"""After this many changes without a gain, it is quicker to start from a new draft."""
_ROUNDS = 8
"""How many rounds of the single-clue rule lie between two moments that a later trial can resume from."""
# Merit is in whole numbers: Pythons differ in how they round a sum, and a seed must give one field everywhere.
_CRUX, _NEAR_MISS, _GUESS, _SHARED_CELL = 10_000, 4000, -3000, 400
_MOST_SHARED = 8


class Draft(NamedTuple):
    mines: Cells
    given: Cells
    """The first dig, or a puzzle's given cells."""
    silent: Cells = 0
    spots: tuple[ClueSpot, ...] = ()

    def with_spot(self, spot: ClueSpot) -> "Draft":
        """It takes the place of any other that stands there."""
        return self._replace(spots=tuple(sorted([spot, *(other for other in self.spots if other.place != spot.place)])))


Acceptance = Callable[[Draft, tuple[Crux, ...]], Work[bool]]


class Fault(NamedTuple):
    """Where a trial fell short."""

    cells: Cells
    """The cells that the next change should touch."""
    free: Cells
    """The best cells to swap them with, since these matter least to the game so far."""
    is_the_last: bool = False
    """Nothing else is wrong, so a change elsewhere could only do harm."""


class Drafter(Protocol):
    bits: BitGrid

    def draw(self) -> Draft: ...

    def change(self, draft: Draft, fault: Fault) -> Draft: ...

    def play(self, draft: Draft, budget: Budget) -> Playout:
        return Playout(self.bits, draft.mines, draft.given, budget, draft.silent)


class _Moment(NamedTuple):
    decided: Cells
    seen: Cells
    """The decided cells and all that their numbers count. A change elsewhere leaves the game so far as it was."""
    cruxes: tuple[Crux, ...]
    at: float


class _Trial(NamedTuple):
    draft: Draft
    moments: list[_Moment]
    merit: int
    fault: Fault | None


class CruxSearch:
    def __init__(self, drafter: Drafter, standard: Standard, budget: Budget) -> None:
        self._drafter, self._bits, self._standard, self._budget = drafter, drafter.bits, standard, budget
        self._quota_kinds = [kind for kind in standard.allowed if kind is not CruxKind.COUNT]
        """A crux that takes the mine count meets no quota and is slow to find, so it is tried only once all are met."""
        self._regions: KnownRegions = {}

    def run(self, accepts: Acceptance) -> Work[Draft]:
        """A draft that needs no guess, meets the standard and is accepted. Raises OutOfSteps if there is none."""
        while True:
            if found := (yield from self.improve(self._drafter.draw(), accepts, _MOST_VAIN_CHANGES)):
                return found

    def improve(self, draft: Draft, accepts: Acceptance, patience: int) -> Work[Draft | None]:
        """The same, from one draft. None after so many changes in a row without a gain."""
        anywhere = Fault(self._bits.all, self._bits.all)
        self._regions.clear()
        best, in_vain = _Trial(draft, [], _GUESS, None), 0
        while in_vain < patience:
            trial = yield from self._try(draft, _unchanged_moments(best, draft), best.merit)
            in_vain = 0 if trial and trial.merit > best.merit else in_vain + 1
            if trial and trial.fault is None and (yield from accepts(draft, trial.moments[-1].cruxes)):
                return draft
            if trial and trial.merit >= best.merit:
                best = trial
            draft = self._drafter.change(best.draft, best.fault or anywhere)
        return None

    def _try(self, draft: Draft, moments: list[_Moment], to_beat: int) -> Work[_Trial | None]:
        """Play on from the last of these moments, or from the start. None as soon as it cannot be good enough."""
        bits, budget, standard = self._bits, self._budget, self._standard
        playout = self._drafter.play(draft, budget)
        if not moments:
            yield from playout.flood(playout.opened)
            moments.append(self._moment(playout, (), 0))
        to_open = (bits.all & ~draft.mines & ~moments[0].decided).bit_count() or 1
        playout.decide(moments[-1].decided)
        cruxes = moments[-1].cruxes
        unmet = standard.first_unmet(cruxes)
        while True:
            going = playout.play_single_clues(_ROUNDS)
            if budget.spend(60 * bits.effort):
                yield budget.progress
            at = (to_open - playout.hidden_safe.bit_count()) / to_open
            moments.append(self._moment(playout, cruxes, at))
            if playout.is_cleared:
                return self._cleared(draft, moments)
            if unmet and at >= unmet.end and merit_of(self._standard, cruxes, hopeful_from=at) < to_beat:
                return None
            if not going:
                if (
                    kind := (
                        yield from playout.pass_crux(self._quota_kinds if unmet else standard.allowed, self._regions)
                    )
                ) is None:
                    return self._stuck(draft, moments, playout.opened)
                cruxes += (Crux(kind, at),)
                unmet = standard.first_unmet(cruxes)

    def _moment(self, playout: Playout, cruxes: tuple[Crux, ...], at: float) -> _Moment:
        decided = self._bits.all ^ playout.undecided
        return _Moment(decided, decided | playout.counted(), cruxes, at)

    def _cleared(self, draft: Draft, moments: list[_Moment]) -> _Trial:
        cruxes, everywhere = moments[-1].cruxes, self._bits.all
        if (unmet := self._standard.first_unmet(cruxes)) is None:
            return _Trial(draft, moments, merit_of(self._standard, cruxes), None)
        sound = [moment.decided for moment in moments if moment.at <= unmet.start][-1]
        return _Trial(
            draft, moments, merit_of(self._standard, cruxes), Fault(everywhere ^ sound or everywhere, everywhere)
        )

    def _stuck(self, draft: Draft, moments: list[_Moment], numbers: Cells) -> _Trial:
        """Score a draft that needs a guess.

        A guess at a point where a crux is wanted is promising, since a small change may turn it into one. That is
        likelier where many cells touch three or more numbers.
        """
        bits, (decided, seen, cruxes, at) = self._bits, moments[-1]
        edge, unmet = seen & bits.all & ~decided, self._standard.first_unmet(cruxes)
        merit = merit_of(self._standard, cruxes) + _GUESS
        if unmet is None:
            merit -= int(_GUESS * at * 0.9)  # The later the guess, the less is left to fix.
        elif unmet.start <= at < unmet.end:
            ones, twos, fours, eights = bits.count(numbers)
            merit += _SHARED_CELL * min((edge & (ones & twos | fours | eights)).bit_count(), _MOST_SHARED)
        return _Trial(draft, moments, merit, Fault(edge or bits.all, bits.all & ~seen, unmet is None))


def merit_of(standard: Standard, cruxes: Sequence[Crux], hopeful_from: float | None = None) -> int:
    """With `hopeful_from`, the highest merit that is still possible from that point of the game."""
    merit = 0
    for start, end, wanted, kinds in standard.quotas:
        worths = [_timing_merit(at, start, end) // (1 if kind in kinds else 3) for kind, at in cruxes]
        if hopeful_from is not None:
            worths += [_timing_merit(max(hopeful_from, start), start, end)] * wanted
        worths.sort()
        merit += sum(worths[-wanted:]) * (1 if CruxKind.PAIR in kinds else 2)  # Chains are rarer than pairs.
    return merit


def _timing_merit(at: float, start: float, end: float) -> int:
    return _CRUX if start <= at < end else max(0, _NEAR_MISS - int(_CRUX * max(start - at, at - end)))


def _unchanged_moments(trial: _Trial, draft: Draft) -> list[_Moment]:
    """The moments of a trial that playing the changed draft would reach as well."""
    if draft.given != trial.draft.given or draft.spots != trial.draft.spots:
        return []
    changed = draft.mines ^ trial.draft.mines | draft.silent ^ trial.draft.silent
    return [moment for moment in trial.moments if not moment.seen & changed]
