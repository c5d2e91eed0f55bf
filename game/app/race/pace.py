"""How far a game had come at each moment. It tells nothing of which cells were open."""

from bisect import bisect_right
from typing import NamedTuple

from game.engine.game import Game
from game.engine.record import Record


class Split(NamedTuple):
    at: int = 0
    done: int = 0
    """The per cent of the way to a win, which in Extreme is made by flags."""
    opened: int = 0
    """The per cent of the safe cells that are open."""


class Pace:
    def __init__(self, splits: list[Split]) -> None:
        """The first is how things stand before any move."""
        self.splits = splits
        self._times = [split.at for split in splits]

    def at(self, time: int) -> Split:
        return self.splits[max(0, bisect_right(self._times, time) - 1)]


def pace_of(record: Record) -> Pace:
    game = record.begin()
    splits = [_split(game, 0)]
    for move in record.moves:
        record.advance(game, move)
        if (split := _split(game, move.at))[1:] != splits[-1][1:]:
            splits.append(split)
    return Pace(splits)


def even_pace(time: int) -> Pace:
    """For a time whose moves are not known."""
    return Pace([Split(time * percent // 100, percent, percent) for percent in range(101)])


def _split(game: Game, at: int) -> Split:
    holes = len(game.layout.holes) if game.layout else 0
    return Split(at, game.percent_done, 100 * (game.opened - holes) // (game.grid.size - holes - game.setup.mines))
