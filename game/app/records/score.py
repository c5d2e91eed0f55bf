"""How well a finished game was played."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.message import Message
from game.engine.moves import Status
from game.engine.record import Origin, Record


class Score(NamedTuple):
    won: bool
    time: int
    """Milliseconds on the clock at the last move."""
    moves: int
    bbbv: int
    solved: int
    """How much of the 3BV was dug. A win by flags can leave some."""
    barred: Message | None
    """Why the game sets no best time; None if it may."""

    @property
    def may_set_best(self) -> bool:
        return not self.barred

    @property
    def rate(self) -> float | None:
        """3BV a second; None for a game that took no time."""
        return self.solved * 1000 / self.time if self.time else None

    @property
    def efficiency(self) -> float:
        """3BV for each move that changed something: 1 for the fewest digs, and more with good chords."""
        return self.solved / self.moves if self.moves else 0.0


def score(record: Record, game: Game, repeat: bool = False) -> Score:
    """`repeat` says that this daily field has been played to an end before, which only the record book knows."""
    return Score(
        won=game.status is Status.WON,
        time=game.history[-1].at if game.history else 0,
        moves=game.moves,
        bbbv=game.layout.bbbv if game.layout else 0,
        solved=_solved(game),
        barred=_barred(record, game, repeat),
    )


def _solved(game: Game) -> int:
    openings = game.layout.openings if game.layout else ()
    flooded = set().union(*openings)
    lone_numbers = game.opened - sum(map(game.is_open, flooded))
    return lone_numbers + sum(all(map(game.is_open, opening)) for opening in openings)


def _barred(record: Record, game: Game, repeat: bool) -> Message | None:
    cleared = game.opened == game.grid.size - game.setup.mines
    reasons = {
        "lost": game.status is not Status.WON,
        "assisted": record.assisted,
        "seen": record.origin is Origin.REPLAYED,
        "shared": record.origin is Origin.SHARED,
        "daily-repeat": repeat,
        "miss": game.misses > 0,
        "wrong-flags": game.flags_were_wrong and not cleared,
        "no-dig": game.opened == 0,
    }
    return next((Message("no-best-time", reason=reason) for reason, applies in reasons.items() if applies), None)
