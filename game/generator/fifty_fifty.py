"""The commonest guess, spotted without playing: a mine beside a safe cell, where no number can tell which is which."""

from functools import lru_cache

from game.solver.bits import BitGrid, Cells, first


def has_fifty_fifty(bits: BitGrid, mines: Cells) -> bool:
    """True proves that the field needs a guess, from any start that touches no mine. False proves nothing."""
    margin = 2 * bits.reach
    safe = (bits.all ^ mines) << margin
    for step, witnesses, cells in _pairs(bits):
        seen = 0
        for witness in witnesses:
            seen |= safe >> margin + witness
        if (mines ^ mines >> step) & cells & ~seen:
            return True
    return False


@lru_cache(maxsize=2)
def _pairs(bits: BitGrid) -> list[tuple[int, tuple[int, ...], Cells]]:
    """For the closest neighbours: the step between them, the steps to cells that touch only one, and where they lie."""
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
