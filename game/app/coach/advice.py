"""One thing that the coach says, with what it draws on the board meanwhile."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.app.view.figures import percent
from game.engine.message import Message
from game.engine.moves import Action
from game.engine.position import Position
from game.solver.analysis import Analysis
from game.solver.proof import Step


class Mark(StrEnum):
    LOOK = "look"
    CLUE = "clue"
    SAFE = "safe"
    MINE = "mine"
    DOUBT = "doubt"


class Advice(NamedTuple):
    message: Message
    marks: Mapping[int, Mark] = {}
    """The first is the cell to bring into view."""
    prompt: Message | None = None
    """What the button that goes on says; None if there is nothing more."""
    moves: Sequence[tuple[Action, int]] = ()
    """The moves that going on would make."""


THINKING = Advice(Message("thinking"))
SHOW_WHY = Message("show-why")


def percentages(analysis: Analysis) -> dict[int, str]:
    """The chance of a mine in each covered cell; without exact odds, only in the certain ones."""
    if analysis.odds is None:
        return dict.fromkeys(analysis.safe, "0") | dict.fromkeys(analysis.mines, "100")
    return {cell: percent(odds) for cell, odds in enumerate(analysis.odds) if odds is not None}


def is_news(step: Step, position: Position) -> bool:
    """False if it only proves mines that the player has flagged already."""
    return bool(step.safe) or not position.flags.issuperset(step.mines)


def draw_proof(steps: Sequence[Step], position: Position) -> list[Advice]:
    """A page for each step that is news, and for the last."""
    pages: list[Advice] = []
    proved: dict[int, Mark] = {}
    for step in steps:
        found = dict.fromkeys(step.safe, Mark.SAFE) | dict.fromkeys(step.mines, Mark.MINE)
        if step is steps[-1] or is_news(step, position):
            pages.append(
                Advice(step.reason, found | dict.fromkeys(step.clues, Mark.CLUE) | proved, Message("next-step"))
            )
        proved |= found
    return pages
