"""Play a field as someone who follows every hint would, to see that Extreme's move limit allows it."""

from game.engine.work import Work
from game.generator.playout import Playout
from game.solver.fewest_moves import best_dig, next_inference


def hints_win_within(playout: Playout, limit: int) -> Work[bool]:
    """Whether the moves of `prove_next`, from the first dig on, defuse every mine within the limit.

    Single-clue hints are nearly all of them, and are worked out here for the whole field at once.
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
