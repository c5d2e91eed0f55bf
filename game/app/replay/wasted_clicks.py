"""The clicks of a game that did nothing to clear its field."""

from collections import Counter
from typing import NamedTuple

from game.engine.message import Message
from game.engine.moves import CHORDS, Event, Move
from game.engine.record import Record
from game.engine.work import Work


class WastedClicks(NamedTuple):
    idle: tuple[Move, ...] = ()
    """They changed nothing."""
    flags: tuple[Move, ...] = ()
    """They placed or removed a flag that no chord used."""

    @property
    def account(self) -> Message:
        return Message("wasted-account", idle=len(self.idle), flags=len(self.flags))

    @property
    def total(self) -> int:
        return len(self.idle) + len(self.flags)

    def by_cell(self, until: int) -> dict[int, int]:
        """How many each cell has had by this time on the clock."""
        return Counter(click.cell for click in self.idle + self.flags if click.at <= until)


def wasted_clicks(record: Record) -> Work[WastedClicks]:
    """Where flags can win the game, only those that were taken off again are wasted."""
    game, wasted, unused = record.begin(), list[Move](), dict[int, Move]()
    for move in record.moves:
        event = record.advance(game, move).event
        if event is Event.FLAG:
            unused[move.cell] = move
        elif event is Event.UNFLAG:
            wasted += filter(None, (unused.pop(move.cell, None), move))
        elif move.action in CHORDS:
            for cell in game.neighbours(move.cell):
                unused.pop(cell, None)
        yield 0
    left_over = () if game.rules.won_by_flagging else unused.values()
    return WastedClicks(record.idle_clicks, (*wasted, *left_over))
