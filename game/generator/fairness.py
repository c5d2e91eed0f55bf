"""Judge a field that is already laid."""

from game.engine.layout import Layout
from game.engine.work import Work
from game.generator.playout import Playout
from game.solver.bits import bit_grid
from game.solver.budget import Budget, OutOfSteps

STEPS = 5_000_000


def needs_no_guess(layout: Layout) -> Work[bool]:
    """Whether logic alone is shown to clear the field from its start. False with no start, or past the budget."""
    if layout.start is None:
        return False
    try:
        return (yield from _playout(layout, layout.start, STEPS).clear())
    except OutOfSteps:
        return False


def depth_of(layout: Layout, start: int, steps: int = 10 * STEPS) -> Work[int | None]:
    """How often the single-clue rule gets stuck, or None if the field needs a guess. May raise OutOfSteps."""
    return _playout(layout, start, steps).measure_depth()


def _playout(layout: Layout, start: int, steps: int) -> Playout:
    bits = bit_grid(layout.grid)
    return Playout(bits, bits.pack(layout.mines), bits.bit(start), Budget(steps))
