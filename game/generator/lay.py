"""Lay the mines around the first dig: at random, or so that no guess is ever needed."""

from contextlib import suppress
from functools import lru_cache
from random import Random

from game.engine.grades import HEX_STANDARDS, STANDARDS, Crux, CruxKind, Grade, Standard, grade_of
from game.engine.layout import Layout
from game.engine.limits import move_limit
from game.engine.presets import preset_for
from game.engine.setup import Limit, Setup
from game.engine.work import Work
from game.generator.crux_search import CruxSearch, Draft
from game.generator.drafters import FieldDrafter
from game.generator.playout import Playout
from game.generator.repair import repair
from game.generator.sampling import sample
from game.solver.bits import BitGrid, Cells, bit_grid, first
from game.solver.budget import Budget, OutOfSteps
from game.solver.fewest_moves import best_dig, next_inference

STEPS = 3_000_000
_STEPS_TO_GRADE: dict[Grade | None, int] = {Grade.EVIL: 8 * STEPS}
_FULL_SEARCH_CELLS = 144
"""A field with fewer cells than this has fewer layouts to try, so the search for a grade gives up sooner."""
_DRAWING_STEPS = 100_000
"""Twenty times what Expert takes on average from its worst start, a corner."""
_MOST_FIFTY_FIFTIES = 24
"""This many draws in a row with a fifty-fifty mean that fair fields are too rare to find by drawing."""
_MOST_INSTANT_WINS = 500
"""A field that the first dig would win is rejected this many times, and then accepted."""


def lay(setup: Setup, start: int, rng: Random, depth: int | None = None) -> Work[Layout | None]:
    """A field with no mine on or beside `start`, the same for the same seed on every machine.

    A no-guess field is verified. It has exactly the setup's grade, if there is one, and at least this depth. If
    neither is given, it has the depth and the cruxes that its preset asks for. Against moves, following the hints wins
    it within the limit.

    None means that no such field was found within the budget. A random field never fails.
    """
    preset = preset_for(setup.grid, setup.mines) if depth is None and setup.logic is None else None
    search = _Search(setup, start, rng, preset.depth if preset else depth or 0)
    standard = STANDARDS[setup.logic] if setup.logic else HEX_STANDARDS.get(preset.difficulty) if preset else None
    if standard and setup.no_guess:
        steps = (
            _STEPS_TO_GRADE.get(setup.logic, 3 * STEPS)
            * min(setup.grid.size, _FULL_SEARCH_CELLS) ** 2
            // _FULL_SEARCH_CELLS**2
        )
        with suppress(OutOfSteps):
            return (yield from search.build_to(standard, Budget(steps)))
        return search.instant_win
    with suppress(OutOfSteps):
        budget = Budget(_DRAWING_STEPS, end=0.1)
        if layout := (yield from search.draw_fair(budget) if setup.no_guess else search.draw_any(budget)):
            return layout
    if not setup.no_guess:
        return search.layout(search.draw())
    if not search.instant_win:
        with suppress(OutOfSteps):
            return (yield from search.build_fair(Budget(STEPS, start=0.1)))
    return search.instant_win


class _Search:
    def __init__(self, setup: Setup, start: int, rng: Random, depth: int) -> None:
        self.setup, self.start, self.rng, self.depth = setup, start, rng, depth
        self.bits = bit_grid(setup.grid)
        self.start_bit = self.bits.bit(start)
        self.allowed = self.bits.all & ~self.bits.spread(1 << self.start_bit)
        if setup.mines > self.allowed.bit_count():
            raise ValueError("The mines do not fit around this start.")
        self.deepest: tuple[Cells, int] | None = None
        """The best fair field so far that is too shallow, and its depth."""
        self.instant_win: Layout | None = None
        """A fallback: a field that meets the request, except that the first dig wins it."""
        self._instant_wins = 0

    def draw(self) -> Cells:
        return sample(self.allowed, self.setup.mines, self.rng)

    def layout(self, mines: Cells) -> Layout:
        return Layout(self.setup.grid, frozenset(self.bits.unpack(mines)), self.start)

    def draw_any(self, budget: Budget) -> Work[Layout]:
        while True:
            mines = self.draw()
            if not (yield from self._wins_too_soon(mines, budget)):
                return self.layout(mines)

    def draw_fair(self, budget: Budget) -> Work[Layout | None]:
        """Draw at random until a field will do, which makes every such field equally likely."""
        fifty_fifties = 0
        while fifty_fifties < _MOST_FIFTY_FIFTIES:
            mines = self.draw()
            if budget.spend(20 * self.bits.effort):
                yield budget.progress
            fifty_fifties = fifty_fifties + 1 if has_fifty_fifty(self.bits, mines) else 0
            if not fifty_fifties and (layout := (yield from self._judge(mines, budget))):
                return layout
        return None

    def build_fair(self, budget: Budget) -> Work[Layout]:
        """Repair a field until it is fair, then move a mine or two at a time, keeping each move that costs no depth."""
        while True:
            if self.deepest:
                mines = self.deepest[0]
                moved = min(1 + self.rng.getrandbits(1), self.setup.mines, (self.allowed ^ mines).bit_count())
                mines ^= sample(mines, moved, self.rng) | sample(self.allowed ^ mines, moved, self.rng)
            else:
                mines = (yield from repair(self.bits, self.draw(), self.start_bit, self.rng, budget)) or 0
            if budget.spend(20 * self.bits.effort):
                yield budget.progress
            if mines and (layout := (yield from self._judge(mines, budget))):
                return layout

    def build_to(self, standard: Standard, budget: Budget) -> Work[Layout]:
        def accepts(draft: Draft, cruxes: tuple[Crux, ...]) -> Work[bool]:
            exact = self.setup.logic in (None, grade_of(cruxes))
            return exact and (yield from self._judge(draft.mines, budget)) is not None

        if self.setup.logic is None:
            # On hexagons a chain usually runs all round a flood. Pairs are easier to follow, and quicker to find.
            standard = standard._replace(allowed=(CruxKind.PAIR,))
        drafter = FieldDrafter(self.bits, self.setup.mines, self.start_bit, self.rng)
        return self.layout((yield from CruxSearch(drafter, standard, budget).run(accepts)).mines)

    def _judge(self, mines: Cells, budget: Budget) -> Work[Layout | None]:
        """The layout of these mines if it meets every requirement, and otherwise None."""
        playout = Playout(self.bits, mines, 1 << self.start_bit, budget)
        depth = yield from playout.measure_depth(enough=self.depth)
        if depth is None:
            return None
        if depth < self.depth:
            if not self.deepest or depth >= self.deepest[1]:
                self.deepest = mines, depth
            return None
        if (yield from self._wins_too_soon(mines, budget)):
            self.instant_win = self.instant_win or self.layout(mines)
            return None
        layout = self.layout(mines)
        if self.setup.limit is Limit.MOVES:
            yield budget.progress
            limit = move_limit(self.setup, layout)
            yield budget.progress
            if limit and not (
                yield from _hints_win_within(Playout(self.bits, mines, 1 << self.start_bit, budget), limit)
            ):
                return None
        return layout

    def _wins_too_soon(self, mines: Cells, budget: Budget) -> Work[bool]:
        playout = Playout(self.bits, mines, 1 << self.start_bit, budget)
        yield from playout.flood(playout.opened)
        self._instant_wins += not playout.hidden_safe
        return not playout.hidden_safe and self._instant_wins <= _MOST_INSTANT_WINS


def has_fifty_fifty(bits: BitGrid, mines: Cells) -> bool:
    """Spot the commonest guess without playing: a mine beside a safe cell, where no number can tell which is which.

    True proves that the field needs a guess, from any start that touches no mine. False proves nothing.
    """
    margin = 2 * bits.reach
    safe = (bits.all ^ mines) << margin
    for step, witnesses, cells in _closest_pairs(bits):
        seen = 0
        for witness in witnesses:
            seen |= safe >> margin + witness
        if (mines ^ mines >> step) & cells & ~seen:
            return True
    return False


@lru_cache(maxsize=2)
def _closest_pairs(bits: BitGrid) -> list[tuple[int, tuple[int, ...], Cells]]:
    """The pairs of neighbours that the fewest cells can tell apart.

    Each entry has the step between the two, the steps to the cells that touch only one of them (the witnesses), and
    the cells at which such a pair begins.
    """
    pairs: dict[tuple[int, tuple[int, ...]], Cells] = {}
    for steps, kind in bits.kinds.items():
        for step in steps:
            cells = kind & bits.all >> step if step > 0 else 0
            if cells:
                beyond = {step + onward for onward in bits.steps(first(cells) + step)}
                witnesses = tuple(sorted((beyond ^ set(steps)) - {0, step}))
                pairs[step, witnesses] = pairs.get((step, witnesses), 0) | cells
    fewest = min((len(witnesses) for _, witnesses in pairs), default=0)
    return [(step, witnesses, cells) for (step, witnesses), cells in pairs.items() if len(witnesses) == fewest]


def _hints_win_within(playout: Playout, limit: int) -> Work[bool]:
    """Whether a player who follows every hint, as `prove_next` gives them, defuses all the mines within the limit.

    Nearly all hints use a single clue, so those are worked out here for the whole field at once.
    """
    bits, budget = playout.bits, playout.budget
    digs_left = limit - playout.mines.bit_count() - 1
    yield from playout.flood(playout.opened)
    while digs_left >= 0:
        playout.decide(playout.plain_mines())
        if not playout.hidden_mines or playout.hidden_safe.bit_count() <= digs_left:
            return True
        if safe := playout.plain_safe():
            dig = best_dig(bits, safe, playout.mines ^ playout.hidden_mines, playout.undecided)
        else:
            inference = yield from next_inference(playout.knowledge(), budget)
            if inference is None:
                return False
            playout.decide(inference.mines)
            dig = 0 if inference.mines else inference.safe
        digs_left -= dig.bit_count()
        playout.decide(dig)
        yield from playout.flood(dig)
    return False
