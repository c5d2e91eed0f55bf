"""The odds of a position, as they are shown."""

from typing import NamedTuple

from game.app.play.recent_analyses import analyse_once
from game.app.view.figures import percent
from game.engine.message import Message
from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse


class ShownOdds(NamedTuple):
    labels: dict[int, str]
    """The chance of a mine, in per cent, for the cells that bear their own figure."""
    remark: Message | None
    """What is said once, of all the other cells."""


def work_out_odds(position: Position) -> Work[ShownOdds]:
    return shown_odds(position, (yield from analyse(position) if position.extra_clues else analyse_once(position)))


def shown_odds(position: Position, analysis: Analysis) -> ShownOdds:
    """Cells beside numbers, flagged cells and cells known to be safe have their own figure. The rest are all alike."""
    if analysis.odds is None:
        certain = dict.fromkeys(analysis.safe, "0") | dict.fromkeys(set(analysis.mines) - position.defused, "100")
        return ShownOdds(certain, Message("odds-not-exact"))
    neighbours, labels, rest = position.grid.neighbours, {}, None
    own = {
        near
        for cell, clue in enumerate(position.clues)
        if clue is not None and cell not in position.holes
        for near in neighbours[cell]
    }
    own |= position.flags | position.known_safe | {cell for clue in position.extra_clues for cell in clue.cells}
    for cell, odds in enumerate(analysis.odds):
        if odds is None or cell in position.defused:
            continue
        if cell in own:
            labels[cell] = percent(odds)
        else:
            rest = odds
    return ShownOdds(labels, None if rest is None else Message("odds-of-the-rest", percent=percent(rest)))
