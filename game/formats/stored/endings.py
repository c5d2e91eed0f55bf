"""The fact that a game has ended. It keeps the game from counting twice, and from coming back out of a backup."""

from binascii import crc32
from enum import StrEnum
from typing import NamedTuple

from game.engine.layout import Layout
from game.engine.record import Record
from game.engine.setup import Setup
from game.formats.interchange.packing import pack_cells, pack_mines
from game.formats.stored.keys import order_in
from game.formats.stored.saves import SavedGame


class GameEnd(StrEnum):
    """The values are stored."""

    WON = "won"
    LOST = "lost"
    GIVEN_UP = "given-up"


class Ending(NamedTuple):
    key: str
    """That of its result."""
    field: int
    """The fingerprint of its mines, or 0 if it showed none of them."""
    game: str = ""
    """The game's id. Version 1 kept none."""
    earlier_endings: int = 0
    given_up_after: int | None = None
    """How many moves it had when it was given up. A copy on another device that has gone further has not ended."""
    fresh: bool = True
    """The player's move laid the mines, so it is mere chance if another such game had the same."""
    counted: GameEnd | None = None
    """What it adds to the totals of `category`, unless it repeats an earlier ending."""
    category: Setup | None = None

    def ends(self, saved: SavedGame) -> bool:
        """Whether this is the end of that copy of a game."""
        record = saved.record
        if not self.game:
            is_later = order_in(self.key) >= saved.saved_at
            return is_later and not record.source.seen and self.field == fingerprint(record)
        if (self.game, self.earlier_endings) == (record.id, record.endings):
            return self.given_up_after is None or len(record.moves) <= self.given_up_after
        return self.game == record.id and record.endings < self.earlier_endings


def fingerprint(record: Record) -> int:
    """Tells a field from others without giving its mines away. The rules make no difference to it.

    Nor do the clues, since whoever has seen the mines can solve any puzzle on them. The shape does.
    """
    return layout_fingerprint(record.layout) if record.layout else 0


def layout_fingerprint(layout: Layout) -> int:
    shape = f" {layout.grid.width} {pack_cells(layout.holes, layout.grid)}" if layout.holes else ""
    return crc32((pack_mines(layout) + shape).encode())
