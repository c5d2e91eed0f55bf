"""Judge a field that is already laid, from its start cell or its given cells."""

from collections.abc import Container, Sequence
from contextlib import suppress

from game.engine.clues import Clue, Extra
from game.engine.grades import Crux, CruxKind, Grade, grade_of
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.work import Work
from game.generator.clue_playout import CluePlayout
from game.generator.playout import KnownRegions, Playout
from game.solver.bits import Cells, bit_grid
from game.solver.budget import Budget, OutOfSteps
from game.solver.knowledge import constraint_of

STEPS = 5_000_000
_START_STEPS = 2_000_000
"""The search for a start gets fewer steps, since the player is waiting for it."""


def needs_no_guess(layout: Layout) -> Work[bool]:
    """Whether logic alone is shown to clear the field. False if it has no start, or the budget runs out."""
    return bool((yield from is_fair(layout)))


def is_fair(layout: Layout) -> Work[bool | None]:
    """The same, but None if the budget runs out."""
    try:
        return layout.has_way_in and (yield from playout_of(layout, Budget(STEPS)).clear())
    except OutOfSteps:
        return None


def needed_extras(layout: Layout) -> Work[tuple[Extra, ...]]:
    """The kinds of clue without which the puzzle needs a guess. May raise OutOfSteps."""
    needed = []
    for extra in layout.extras:
        if not (yield from playout_of(layout.without(extra), Budget(STEPS)).clear()):
            needed.append(extra)
    return tuple(needed)


def next_certain_cells(layout: Layout, position: Position) -> Work[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Mines and covered safe cells that the clues on show prove. If `needs_no_guess` holds, one of them is a move.

    It repeats that check with every covered cell treated as silent, so it reads only clues that the player sees.
    Until it first proves a covered cell that shows a clue, the two runs take the very same steps.
    """
    bits = bit_grid(layout.grid)
    covered = bits.pack(cell for cell, clue in enumerate(position.clues) if clue is None)
    playout, mines = playout_of(layout, Budget(STEPS), covered, position.extra_clues), bits.pack(layout.mines)
    with suppress(OutOfSteps):
        yield from playout.clear()
    proved = covered & ~(0 if playout.is_cleared else playout.undecided)
    return bits.unpack(proved & mines), bits.unpack(proved & ~mines)


def fair_start(layout: Layout) -> Work[int | None]:
    """A cell from which logic alone clears the field, trying large floods first. None if the search finds none."""
    bits, budget = bit_grid(layout.grid), Budget(_START_STEPS)
    mines, silent = bits.pack(layout.mines), bits.pack(layout.silent | layout.holes)
    blanks = [min(opening, key=layout.start_rank) for opening in sorted(layout.openings, key=len, reverse=True)]
    holes = bits.pack(layout.holes)
    untried = bits.all ^ mines ^ holes
    try:
        for cell in blanks + sorted(layout.grid.cells, key=layout.start_rank):
            if untried & (dug := bits.pack([cell])):
                playout = Playout(bits, mines, dug | holes, budget, silent)
                if (yield from playout.clear()):
                    return cell
                untried &= playout.hidden_safe  # Starting on a cell that this try opened would get stuck too.
    except OutOfSteps:
        pass
    return None


def depth_of(layout: Layout, steps: int = 10 * STEPS) -> Work[int | None]:
    """How often the single-clue rule gets stuck, or None if the field needs a guess. May raise OutOfSteps."""
    return playout_of(layout, Budget(steps)).measure_depth()


def cruxes_of(layout: Layout, steps: int = 10 * STEPS) -> Work[tuple[list[Crux], bool]]:
    """The cruxes that logic gets past, and whether it then cleared the field. May raise OutOfSteps."""
    return play_through(playout_of(layout, Budget(steps)), tuple(CruxKind))


def play_through(
    playout: Playout, allowed: Container[CruxKind], known: KnownRegions | None = None
) -> Work[tuple[list[Crux], bool]]:
    """The same, for a playout that stands at its start and may pass only these kinds of crux."""
    cruxes = list[Crux]()
    yield from playout.flood(playout.opened)
    to_open = playout.hidden_safe.bit_count()
    while not (yield from playout.use_single_clues()):
        at = (to_open - playout.hidden_safe.bit_count()) / to_open
        if (kind := (yield from playout.pass_crux(allowed, {} if known is None else known))) is None:
            return cruxes, False
        cruxes.append(Crux(kind, at))
    return cruxes, True


def grade_of_field(layout: Layout) -> Work[Grade | None]:
    """None if the field has no grade, if it needs a guess, or if the budget runs out."""
    try:
        cruxes, cleared = yield from cruxes_of(layout, STEPS)
    except OutOfSteps:
        return None
    return grade_of(cruxes) if cleared else None


def playout_of(layout: Layout, budget: Budget, unread: Cells = 0, extra_clues: Sequence[Clue] | None = None) -> Playout:
    """The safe cells among `unread` will show no number, and `extra_clues` take the place of the layout's."""
    bits = bit_grid(layout.grid)
    mines, dug = bits.pack(layout.mines), bits.pack(layout.first_cells | layout.holes)
    silent = bits.pack(layout.silent | layout.holes) | unread & ~mines
    if layout.extra_clues:
        extras = [constraint_of(clue, bits) for clue in (layout.extra_clues if extra_clues is None else extra_clues)]
        playout: Playout = CluePlayout(bits, mines, dug, budget, silent, extras)
    else:
        playout = Playout(bits, mines, dug, budget, silent)
    if layout.found:
        playout.decide(bits.pack(layout.found))
    return playout
