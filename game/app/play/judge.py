"""The one place that decides whether a move may go ahead."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.app.play.proved_cells import ProvedCells
from game.app.view.advice import Advice
from game.engine.game import Game
from game.engine.marks import MarkKind, mark
from game.engine.message import Message
from game.engine.moves import Action, Move
from game.engine.setup import Mistakes
from game.engine.source import Source
from game.engine.work import Work


class Ruling(Enum):
    ALLOWED = auto()
    REFUSED = auto()
    """The move needs a proof and none was found, which counts as a mistake."""


class HeldBack(NamedTuple):
    """The move is not made, and the game keeps no trace of it."""

    why: Message
    reason: Sequence[Advice] = ()
    """Pages that show why on the board."""
    is_slip: bool = False
    """The player has reasoned wrongly, rather than pressed where nothing could happen."""


class Undecided(NamedTuple):
    work: Work[Ruling]


Verdict = Ruling | HeldBack | Undecided
TaskRule = Callable[[Move], HeldBack | None]
"""What a lesson or a drill has against a move."""


def judge_move(game: Game, move: Move, source: Source, proved: ProvedCells, task_rule: TaskRule | None) -> Verdict:
    """The answer never depends on where the hidden mines are. It changes nothing in the game."""
    if held := task_rule(move) if task_rule else _away_from_start(game, move, source):
        return held
    if _needs_proof(game, move) and not proved.suffices_for(game, move):
        return Undecided(rule_strictly(game, move, proved))
    return Ruling.ALLOWED


def _away_from_start(game: Game, move: Move, source: Source) -> HeldBack | None:
    """Hold back a risky move until the start cell is open, since many players begin anywhere out of habit."""
    start = game.layout.start if game.layout else None
    if start is None or game.is_open(start) or game.opened > game.given or source.seen:
        return None
    if move.action is Action.FLAG:  # A miss would spoil the one attempt at a daily that counts.
        is_risky = bool(source.day and game.rules.flags_defuse)
    else:
        is_risky = not _digs(game, move) <= {start}
    if not is_risky:
        return None
    why, marks = Message("start-cell-first"), [mark(MarkKind.SAFE, game.grid, [start])]
    return HeldBack(why, [Advice(why, marks, in_view=[start, *game.neighbours(start)])])


def _needs_proof(game: Game, move: Move) -> bool:
    """A dig does in strict play. In a puzzle with wide clues a flag always does, since it would show a new clue."""
    if move.action is Action.FLAG:
        return game.flags_are_moves and not game.rules.flags_defuse and bool(game.diggable((move.cell,)))
    return game.setup.mistakes is Mistakes.STRICT and bool(_digs(game, move))


def _digs(game: Game, move: Move) -> set[int]:
    """The cells that the move would really dig."""
    is_idle_chord = move.action is Action.CHORD and not game.can_chord(move.cell)
    return set() if is_idle_chord else set(game.diggable(tuple(game.dug_by(move))))


def rule_strictly(game: Game, move: Move, proved: ProvedCells) -> Work[Ruling]:
    """Allow only a move that the numbers prove. All that they prove on the way is added to `proved`."""
    from game.app.play.strict import prove_move  # On first use, to shorten the start.

    return Ruling.ALLOWED if (yield from prove_move(game, move, proved)) else Ruling.REFUSED
