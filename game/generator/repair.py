"""Make a crowded field fair by moving mines wherever logic gets stuck."""

from random import Random

from game.engine.work import Work
from game.generator.playout import Playout
from game.generator.sampling import pick, sample
from game.solver.bits import BitGrid, Cells
from game.solver.budget import Budget

_PASSES = 30


def repair(bits: BitGrid, mines: Cells, start: int, rng: Random, budget: Budget) -> Work[Cells | None]:
    """Move the mines until they need no guess, keeping `start` and its neighbours clear. None if that fails.

    Moving a mine can undo an earlier deduction, so the field is accepted only after a whole pass that moves none.
    """
    allowed = bits.all & ~bits.spread(1 << start)
    for _ in range(_PASSES):
        playout, moved = Playout(bits, mines, 1 << start, budget), 0
        while not (yield from playout.use_simple_rules()):
            moved += 1
            if moved > bits.length or not _move_mines_where_stuck(playout, allowed, rng):
                return None
            if budget.spend(30 * bits.effort):
                yield budget.progress
        if not moved:
            return mines
        mines = playout.mines
    return None


def _move_mines_where_stuck(playout: Playout, allowed: Cells, rng: Random) -> bool:
    """Empty or fill the undecided cells of one number, swapping with cells that touch no number if there are any."""
    bits, mines, undecided = playout.bits, playout.mines, playout.undecided
    unseen = undecided & ~bits.spread(playout.opened)
    numbers = bits.spread(undecided) & playout.opened
    if numbers:
        # Pockets that are cut off from the unseen cells go first, while there are still unseen cells to swap with.
        pockets = numbers & ~bits.spread(bits.spread(unseen) & undecided)
        cells = bits.around(pick(pockets or numbers, rng)) & undecided
        # Always emptying would sweep the mines ahead of the player and pile them up at the edges.
        crowded = (unseen & mines).bit_count() * allowed.bit_count() > mines.bit_count() * unseen.bit_count()
        options = [cells & ~mines, cells & mines] if crowded else [cells & mines, cells & ~mines]
        options.sort(key=lambda changed: changed.bit_count() > 2)  # Big changes tend to make walls of mines.
    else:
        # The open cells are walled in by mines, so take one mine out of the wall.
        wall = mines & bits.spread(playout.opened)
        cells = 1 << pick(wall & bits.spread(undecided) or wall, rng)
        options = [cells]
    for pool in (unseen, undecided, allowed):
        for changed in options:
            partners = pool & ~cells & (~mines if changed & mines else mines)
            if partners.bit_count() >= changed.bit_count():
                playout.flip(changed | sample(partners, changed.bit_count(), rng))
                return True
    return False
