"""Judge a field that is already laid, from its start cell or its given cells."""

from contextlib import suppress

from game.engine.grades import Crux, CruxKind, Grade, grade_of
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.work import Work
from game.generator.playout import Playout
from game.solver.bits import bit_grid
from game.solver.budget import Budget, OutOfSteps

STEPS = 5_000_000
_START_STEPS = 2_000_000
"""The search for a start gets fewer steps, since the player is waiting for it."""


def needs_no_guess(layout: Layout) -> Work[bool]:
    """Whether logic alone is shown to clear the field. False if it has no start, or the budget runs out."""
    try:
        return bool(layout.first_cells) and (yield from _playout(layout, STEPS).clear())
    except OutOfSteps:
        return False


def next_safe_cells(layout: Layout, position: Position) -> Work[tuple[int, ...]]:
    """Covered cells that the open numbers prove safe. There is always one if `needs_no_guess` holds of the field.

    It repeats that check with every covered cell treated as silent, so it reads only numbers that the player sees.
    Until it first proves a covered cell safe, the two runs take the very same steps.
    """
    bits = bit_grid(layout.grid)
    covered = bits.pack(cell for cell, clue in enumerate(position.clues) if clue is None)
    mines, first_cells = bits.pack(layout.mines), bits.pack(layout.first_cells)
    playout = Playout(bits, mines, first_cells, Budget(STEPS), bits.pack(layout.silent) | covered & ~mines)
    with suppress(OutOfSteps):
        yield from playout.clear()
    undecided = playout.undecided if playout.hidden_mines else 0
    return bits.unpack(covered & ~mines & ~undecided)


def fair_start(layout: Layout) -> Work[int | None]:
    """A cell from which logic alone clears the field, trying large floods first. None if the search finds none."""
    bits, budget = bit_grid(layout.grid), Budget(_START_STEPS)
    mines, silent = bits.pack(layout.mines), bits.pack(layout.silent)
    blanks = [min(opening, key=layout.start_rank) for opening in sorted(layout.openings, key=len, reverse=True)]
    untried = bits.all ^ mines
    try:
        for cell in blanks + sorted(layout.grid.cells, key=layout.start_rank):
            if untried & (dug := bits.pack([cell])):
                playout = Playout(bits, mines, dug, budget, silent)
                if (yield from playout.clear()):
                    return cell
                untried &= playout.hidden_safe  # Starting on a cell that this try opened would get stuck too.
    except OutOfSteps:
        pass
    return None


def depth_of(layout: Layout, steps: int = 10 * STEPS) -> Work[int | None]:
    """How often the single-clue rule gets stuck, or None if the field needs a guess. May raise OutOfSteps."""
    return _playout(layout, steps).measure_depth()


def cruxes_of(layout: Layout, steps: int = 10 * STEPS) -> Work[tuple[list[Crux], bool]]:
    """The cruxes that logic gets past, and whether it then cleared the field. May raise OutOfSteps."""
    playout, cruxes = _playout(layout, steps), list[Crux]()
    yield from playout.flood(playout.opened)
    to_open = playout.hidden_safe.bit_count()
    while not (yield from playout.use_single_clues()):
        at = (to_open - playout.hidden_safe.bit_count()) / to_open
        if (kind := (yield from playout.pass_crux(tuple(CruxKind), {}))) is None:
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


def _playout(layout: Layout, steps: int) -> Playout:
    bits = bit_grid(layout.grid)
    return Playout(
        bits, bits.pack(layout.mines), bits.pack(layout.first_cells), Budget(steps), bits.pack(layout.silent)
    )
