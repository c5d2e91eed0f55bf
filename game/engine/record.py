"""A game is its settings, its layout and its timed moves. Saves, take-backs, replays and records all use this."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.layout import About, Layout
from game.engine.moves import Action, Move, Outcome
from game.engine.notes import Notes
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind

MOST_IDLE_CLICKS = 5000
PointerPlace = tuple[int, float, float]
"""Milliseconds on the clock, and x and y in cell widths from the field's top left corner."""


class Clicks(NamedTuple):
    """Every press on the board, whether or not it changed anything, by the mouse button that would make it."""

    left: int = 0
    right: int = 0
    chord: int = 0


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """What is known of a game besides its field and its moves. It gives no mine away."""

    source: Source = field(default_factory=Source)
    fair: bool = False
    """The layout has been verified to need no guess from its start cell."""
    assisted: bool = False
    id: str = ""
    """The game's identity, which all its copies share, in every tab and backup. Empty until it is played."""
    endings: int = 0
    """How often this game has ended and been taken up again, by Take Back or Undo."""
    taken_back: tuple[tuple[int, int], ...] = ()
    """For each fatal move that was taken back, how many moves came before it, and its cell."""


@dataclass(frozen=True)
class Record(GameInfo):
    setup: Setup
    layout: Layout | None = None
    moves: tuple[Move, ...] = ()
    elapsed: int = 0
    """Milliseconds on the clock, which may have run on since the last move."""
    clicks: Clicks | None = None
    """None if they were not all counted."""
    notes: Notes = ()
    idle_clicks: tuple[Move, ...] = ()
    """The clicks that made no move."""
    path: Sequence[PointerPlace] = ()
    """Where the mouse was, in order of time. It may leave the field."""

    @property
    def info(self) -> GameInfo:
        return GameInfo(**{member.name: getattr(self, member.name) for member in fields(GameInfo)})

    @property
    def about(self) -> About:
        return self.layout.about if self.layout else About()

    @property
    def begun(self) -> bool:
        """A move has been made on its mines."""
        return bool(self.layout and self.moves)

    @property
    def moves_made(self) -> int:
        """Running out of time and clearing the obvious are recorded, but are not the player's moves."""
        return sum(move.action not in (Action.WAIT, Action.CLEAR) for move in self.moves)

    @property
    def has_only_opened(self) -> bool:
        """It has come no further than its opening dig, with any flags before that, or than its first move."""
        earlier = self.moves[:-1]
        if self.layout is None or not earlier:
            return True
        only_flags = all(move.action is Action.FLAG for move in earlier) and not self.setup.rules.flags_defuse
        return only_flags and self.moves[-1].action is Action.DIG

    def as_seen(self) -> "Record":
        """The same game, marked as played on mines that the player has seen before, if it has mines yet."""
        return replace(self, source=self.source._replace(seen=True)) if self.layout else self

    def as_new_game(self) -> "Record":
        """Another game on the same field, with no move made."""
        return Record(self.setup, self.layout, source=self.source, fair=self.fair)

    def without_fatal_move(self) -> "Record":
        """This lost game as it stood before its last move, assisted, and with a note of that move."""
        *moves, fatal = self.moves
        taken_back = (*self.taken_back, (len(moves), fatal.cell))
        return replace(self, moves=tuple(moves), assisted=True, taken_back=taken_back)

    def taken_back_at(self, game: Game) -> list[Move]:
        """The moves that were taken back where this replay of the record stands."""
        cells = [cell for count, cell in self.taken_back if count == len(game.history)]
        return [Move(Action.CHORD if game.is_open(cell) else Action.DIG, cell) for cell in cells]

    def begin(self) -> Game:
        """The game as it stood before its first move."""
        return Game(self.setup, None if self.source.is_unseen(SourceKind.FRESH) else self.layout)

    def advance(self, game: Game, move: Move) -> Outcome:
        """Play one of the recorded moves, laying the mines when the player's move did."""
        if game.anchor(move.action, move.cell) is not None:
            if self.layout is None:
                raise BadInput("moves-without-mines")
            game.lay(self.layout)
        outcome = game.play(move)
        if outcome is None or not outcome.is_move:
            raise BadInput("impossible-move", number=len(game.history) + 1)
        return outcome

    def replay(self, count: int | None = None) -> Game:
        """The game after its first `count` moves, or after all of them. BadInput if the moves do not fit the field."""
        game = self.begin()
        for move in self.moves[:count]:
            self.advance(game, move)
        return game
