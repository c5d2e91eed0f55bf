"""One position is often analysed again: after a flag or a refused dig, for a review, and for the drill made of it."""

from dataclasses import replace

from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse

_KEPT = 4
_recent: dict[Position, Analysis] = {}


def analyse_once(position: Position) -> Work[Analysis]:
    """Like `analyse`, but it remembers the last few answers. Flags prove nothing, so they make no new position.

    It leaves out the odds of a puzzle with extra clues.
    """
    position = replace(position, flags=frozenset())
    analysis = _recent.pop(position, None) or (yield from analyse(position, with_odds=False))
    _recent[position] = analysis
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]
    return analysis
