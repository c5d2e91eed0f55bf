"""What the coach says when no cell is safe."""

from typing import TYPE_CHECKING

from game.app.view.figures import percent
from game.engine.grid import Grid
from game.engine.marks import MarkKind, mark
from game.engine.message import Message, sentences
from game.engine.position import Position
from game.engine.setup import Mistakes, Setup
from game.engine.work import Work
from game.solver.analysis import Analysis

if TYPE_CHECKING:
    from game.solver.guessing.choice import Guess


def find_guess(position: Position, analysis: Analysis, favoured: int | None = None) -> Work["Guess | None"]:
    """Like `best_guess`, which is loaded only now, since most fields never need it."""
    if analysis.safe or not analysis.exact:
        return None
    from game.solver.guessing.choice import best_guess

    return (yield from best_guess(position, analysis, favoured))


def describe_guess(guess: "Guess", grid: Grid, with_win: bool = True) -> Message:
    """The cell, its risk, the reason for it, and the chance of winning if that is known."""
    return sentences(
        Message("guess-best", cell=mark(MarkKind.GUESS, grid, [guess.cell]), percent=percent(guess.risk)),
        Message("guess-reason", reason=guess.reason),
        Message("guess-win", percent=percent(guess.win)) if guess.win and with_win else None,
    )


def stakes_all(setup: Setup) -> bool:
    """Whether a guess stakes the game. If a mine is only counted, or a flag can test a cell, more games are won."""
    return setup.mistakes is Mistakes.FATAL and not setup.rules.flags_defuse
