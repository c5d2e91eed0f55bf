"""Random choices among cells. Only `getrandbits` is used: it gives the same bits on every Python and word size."""

from random import Random

from game.solver.bits import Cells


def sample(pool: Cells, count: int, rng: Random) -> Cells:
    """`count` cells of the pool, every choice equally likely.

    A coin is tossed for every cell at once. If there are too many heads, the choice goes on among them alone.
    Otherwise all the heads are chosen, and the rest of the choice is made among the tails.
    """
    chosen = 0
    while count:
        heads = pool & rng.getrandbits(pool.bit_length())
        tossed = heads.bit_count()
        if tossed > count:
            pool = heads
        else:
            chosen, pool, count = chosen | heads, pool ^ heads, count - tossed
            if count and not pool:
                raise ValueError("The pool is too small.")
    return chosen


def pick(pool: Cells, rng: Random) -> int:
    """The bit of one cell of the pool."""
    return sample(pool, 1, rng).bit_length() - 1
