"""How well a finished game was played."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.moves import Status
from game.engine.record import Clicks, Record
from game.engine.zini import zini


class Score(NamedTuple):
    won: bool
    time: int
    """Milliseconds on the clock at the last move."""
    moves: int
    bbbv: int
    solved: int
    """How much of the 3BV was dug. A win by flags can leave some."""
    clicks: Clicks | None
    zini: int | None = None

    @property
    def rate(self) -> float | None:
        """3BV a second; None for a game that took no time."""
        return self.solved * 1000 / self.time if self.time else None

    @property
    def efficiency(self) -> float | None:
        """3BV for each click, wasted ones too: 1 for the fewest digs. None if the clicks were not counted."""
        return self.solved / sum(self.clicks) if self.clicks and any(self.clicks) else None

    @property
    def zini_efficiency(self) -> float | None:
        """ZiNi for each click. It is a figure of the whole field, so only a game that has opened all of it has one."""
        is_known = self.solved == self.bbbv and self.efficiency is not None
        return self.zini / sum(self.clicks) if is_known and self.zini and self.clicks else None

    @property
    def estimated_time(self) -> int | None:
        """What the whole field would have taken at this rate."""
        return self.time * self.bbbv // self.solved if self.solved and self.time else None


def score(record: Record, game: Game) -> Score:
    """`game` is the record, replayed."""
    return Score(
        won=game.status is Status.WON,
        time=game.history[-1].at if game.history else 0,
        moves=game.moves,
        bbbv=game.layout.bbbv if game.layout else 0,
        solved=_solved(game),
        clicks=record.clicks,
        zini=zini(game.layout) if game.layout and game.rules.won_by_opening else None,
    )


def _solved(game: Game) -> int:
    openings = game.layout.openings if game.layout else ()
    flooded = set().union(*openings, game.layout.open_at_start if game.layout else ())
    lone_numbers = game.opened - sum(map(game.is_open, flooded))
    return lone_numbers + sum(all(map(game.is_open, opening)) for opening in openings)
