"""A game is its settings, its layout and its timed moves. Saves, take-backs, replays and records all use this."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.moves import Action, Move, Outcome
from game.engine.setup import Setup


class Origin(StrEnum):
    FRESH = "fresh"
    """Laid by the player's first move. Every other field is laid before the game begins."""
    SHARED = "shared"
    """From a link or a file."""
    DAILY = "daily"
    REPLAYED = "replayed"
    """Mines that the player has seen before."""


class GameInfo(NamedTuple):
    """What a record says of its game besides the field, the moves and the clock. `Record` explains each member."""

    origin: Origin
    fair: bool
    assisted: bool
    day: str
    time_to_beat: int | None


@dataclass(frozen=True)
class Record:
    setup: Setup
    layout: Layout | None = None
    moves: tuple[Move, ...] = ()
    origin: Origin = Origin.FRESH
    elapsed: int = 0
    """Milliseconds on the clock, which may have run on since the last move."""
    fair: bool = False
    """The layout has been verified to need no guess from its start cell."""
    assisted: bool = False
    day: str = ""
    """A daily field's date, as YYYY-MM-DD."""
    time_to_beat: int | None = None
    """A challenger's time, in milliseconds."""

    @property
    def info(self) -> GameInfo:
        return GameInfo(self.origin, self.fair, self.assisted, self.day, self.time_to_beat)

    @property
    def moves_made(self) -> int:
        """Running out of time is recorded, but is no move."""
        return sum(move.action is not Action.WAIT for move in self.moves)

    def begin(self) -> Game:
        """The game as it stood before its first move."""
        return Game(self.setup, None if self.origin is Origin.FRESH else self.layout)

    def advance(self, game: Game, move: Move) -> Outcome:
        """Play one of the recorded moves, laying the mines when the player's move did."""
        if game.anchor(move.action, move.cell) is not None:
            if self.layout is None:
                raise BadInput("moves-without-mines")
            game.lay(self.layout)
        outcome = game.play(move)
        if outcome is None or not outcome.changed:
            raise BadInput("impossible-move", number=len(game.history) + 1)
        return outcome

    def replay(self, count: int | None = None) -> Game:
        """The game after its first `count` moves, or after all of them. BadInput if the moves do not fit the field."""
        game = self.begin()
        for move in self.moves[:count]:
            self.advance(game, move)
        return game
