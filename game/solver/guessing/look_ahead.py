"""Choose among the safer cells by what their numbers would lead to.

A dig is *worth* the chance of surviving both it and the next dig that can tell something. Being part of a swap
adds to that, since the arrangements that it loses there would have been lost half the time anyway.
"""

from collections.abc import Sequence
from contextlib import suppress

from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget, OutOfSteps
from game.solver.guessing.fifty_fifties import Swap
from game.solver.guessing.prospect import Prospect

# These were tuned on Expert fields other than those of `benchmarks/guessing.py`.
_MOST_TRIED, _MOST_TRIED_OUTSIDE = 20, 5
_LEAST_SAFETY = 0.88
"""As a share of that of the safest cell."""
_NEXT_DIG_WEIGHTS = (6 / 9, 2 / 9, 1 / 9)
"""The second and third safest count too, since one dig often leads nowhere."""
_SWAP_WEIGHT = 0.7
_MOST_FINALISTS, _FINALISTS_MARGIN = 4, 0.985
"""The cells that are worth this share of the best are looked at one dig deeper."""
_DEEPER_WEIGHT = 0.6
_SMALLEST_AREA = 12
"""A guess in a smaller patch of cells opens little, so it can wait for the mine count."""
_UNLIKELY, _MANY_SAFE = 0.02, 4
"""A number is not looked at deeper if it is this rare, or proves this many cells safe."""
_FAVOUR = 1.003
"""The worths are estimates, so a smaller lead than this is no ground to call another cell better."""


def look_ahead(prospect: Prospect, swaps: Sequence[Swap], favoured: int | None, budget: Budget) -> Work[int]:
    """If the budget runs out, the best cell so far."""
    bonus = _swap_bonuses(prospect, swaps)
    if favoured is not None:
        bonus[favoured] = bonus.get(favoured, 1) * _FAVOUR
    area = yield from large_areas(prospect, budget)
    cells = dict.fromkeys([*candidates(prospect, area), *(bit for bit in bonus if area >> bit & 1)])
    limits = {bit: (1 - prospect.risk(bit)) * bonus.get(bit, 1) for bit in cells if prospect.is_telling(bit)}
    worths: dict[int, float] = {}
    with suppress(OutOfSteps):
        bar = 0.0
        for bit in sorted(limits, key=lambda bit: -limits[bit])[:_MOST_TRIED]:
            factor = bonus.get(bit, 1)
            if worth := factor * (yield from _worth(prospect, bit, False, bar / factor, budget)):
                worths[bit], bar = worth, max(bar, worth * _FINALISTS_MARGIN)
        finalists = sorted((bit for bit in worths if worths[bit] > bar), key=lambda bit: -worths[bit])
        deeper: dict[int, float] = {}
        for bit in finalists[:_MOST_FINALISTS] if len(finalists) > 1 else ():
            factor, bar = bonus.get(bit, 1), max(deeper.values(), default=0)
            deeper[bit] = factor * (yield from _worth(prospect, bit, True, bar / factor, budget))
            worths = deeper
    return max(worths, key=worths.__getitem__, default=next(iter(limits or cells or prospect.safest_first())))


def candidates(prospect: Prospect, area: Cells) -> list[int]:
    """The safer cells that are telling, safest first, and only one of those that lie alike."""
    bits, outside = prospect.unknowns.bits, prospect.outside
    touched, least, outside_left = prospect.uncertain ^ outside, 0.0, _MOST_TRIED_OUTSIDE
    remote, by_lie = outside & ~bits.spread(touched), dict[tuple[float, Cells, int], int]()
    for rank in prospect.ranks():
        alike = rank & area & remote
        for bit in each(rank & area & ~alike | alike & -alike):
            if ((is_outside := outside >> bit & 1) and not outside_left) or not prospect.is_telling(bit):
                continue
            safety, near = 1 - prospect.risk(bit), bits.around(bit)
            least = least or safety * _LEAST_SAFETY
            if safety < least or len(by_lie) == _MOST_TRIED:
                return [*by_lie.values()]
            if by_lie.setdefault((safety, (near | 1 << bit) & touched, (near & outside).bit_count()), bit) == bit:
                outside_left -= is_outside
    return [*by_lie.values()]


def large_areas(prospect: Prospect, budget: Budget) -> Work[Cells]:
    """The uncertain cells without the small patches, unless there is nothing else."""
    bits, left, seeds, small = prospect.unknowns.bits, prospect.uncertain, prospect.rim, 0
    while seeds:
        patch = _patch(bits, seeds & -seeds, left)
        seeds &= ~patch
        small |= patch if patch.bit_count() < _SMALLEST_AREA else 0
        if budget.spend(10 * bits.effort):
            yield budget.progress
    return left ^ small or left


def _patch(bits: BitGrid, patch: Cells, within: Cells) -> Cells:
    """The cells that are joined to these, or enough of them to show that they are many."""
    while patch.bit_count() < _SMALLEST_AREA and (wider := bits.spread(patch) & within) != patch:
        patch = wider
    return patch


def _swap_bonuses(prospect: Prospect, swaps: Sequence[Swap]) -> dict[int, float]:
    losses: dict[int, float] = {}
    for swap in swaps:
        for bit in each(swap.cells):
            losses[bit] = losses.get(bit, 0) + swap.loss
    risks = {bit: risk for bit in losses if (risk := prospect.risk(bit)) < 1}  # A near certainty may round to 1.
    return {bit: 1 + _SWAP_WEIGHT * min(losses[bit], risk, 1 - risk) / (1 - risk) for bit, risk in risks.items()}


def _worth(prospect: Prospect, bit: int, deeper: bool, to_beat: float, budget: Budget) -> Work[float]:
    """0 if that is no more than `to_beat`, or if the cell can show only one number."""
    most, numbers = 1 - prospect.risk(bit), 0
    for mines in prospect.possible_numbers(bit):
        if most <= to_beat:
            return 0
        if after := (yield from prospect.after(bit, mines, budget)):
            chance, outlook = after.ways / prospect.ways, _next_safety(after)
            if deeper and chance > _UNLIKELY and after.next_digs and after.safe.bit_count() < _MANY_SAFE:
                further = yield from _worth(after, after.next_digs[0], False, 0, budget)
                outlook += _DEEPER_WEIGHT * ((further or outlook) - outlook)
            most, numbers = most - chance * (1 - outlook), numbers + 1
    return most if numbers > 1 and most > to_beat else 0


def _next_safety(prospect: Prospect) -> float:
    """If no cell is telling, all that is left is a blind guess, taken to be an even one."""
    if not (digs := prospect.next_digs):
        return 0.5 if prospect.uncertain else 1
    risks = map(prospect.risk, digs + digs[-1:] * 2)
    return 1 - sum([weight * risk for weight, risk in zip(_NEXT_DIG_WEIGHTS, risks, strict=False)])
