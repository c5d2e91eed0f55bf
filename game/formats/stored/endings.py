"""The latest games to have ended, and their fields. It keeps a game from counting twice, and from coming back."""

import re
from binascii import crc32
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.record import Record
from game.formats.interchange.links import pack_mines
from game.formats.stored import retention
from game.formats.stored.json_checks import items
from game.formats.stored.saves import ID

_NUMBER = "[0-9]{1,15}"
_LINE = re.compile(f"{_NUMBER} {ID} {_NUMBER} (?:{_NUMBER}|-) [0-9a-f]{{8}} [fp] (?:[wlg] {ID}|- -)")


class Counted(StrEnum):
    """What a game adds to the totals. The values are stored."""

    WON = "w"
    LOST = "l"
    GIVEN_UP = "g"


class Ending(NamedTuple):
    order: int
    """Greater than that of each ending that its device knew of, whatever the clock said."""
    game: str
    earlier_endings: int
    discarded_at: int | None
    """How many moves a discarded copy had. A copy that has gone further has not ended."""
    field: int
    """The fingerprint of its mines, or 0 if it showed none of them."""
    fresh: bool
    """The player's move laid the mines, so it is mere chance if another such game had the same."""
    counted: Counted | None = None
    device: str = ""
    """The name that it was counted under, in its category's history."""

    @property
    def result_id(self) -> str:
        return result_id(self.order, self.device)

    def ends(self, record: Record) -> bool:
        """Whether this is the end of that copy of a game."""
        if (self.game, self.earlier_endings) == (record.id, record.endings):
            return self.discarded_at is None or len(record.moves) <= self.discarded_at
        return self.game == record.id and record.endings < self.earlier_endings


class Endings:
    """Each stays a line of text until it is asked for, since reading thousands would hold up the page."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lines = sorted(set(lines))[-retention.ENDINGS :]

    def __iter__(self) -> Iterator[Ending]:
        return map(_read, self.lines)

    def __or__(self, other: "Endings") -> "Endings":
        return Endings(self.lines + other.lines)

    @property
    def last_order(self) -> int:
        return _read(self.lines[-1]).order if self.lines else 0

    def with_ending(self, ending: Ending) -> "Endings":
        return Endings([*self.lines, _write(ending)])

    def of_game(self, game_id: str) -> list[Ending]:
        return [ending for ending in self._holding(game_id) if ending.game == game_id]

    def on_field(self, field: int) -> list[Ending]:
        return [ending for ending in self._holding(f"{field:08x}") if ending.field == field] if field else []

    def has_ended(self, record: Record) -> bool:
        return any(ending.ends(record) for ending in self.of_game(record.id))

    def _holding(self, word: str) -> list[Ending]:
        spaced = f" {word} "
        return [_read(line) for line in self.lines if spaced in line]


def endings_from_data(data: object) -> Endings:
    lines = items(data, "endings")
    sound = [line for line in lines if type(line) is str and _LINE.fullmatch(line)]
    if len(sound) < len(lines):
        raise BadInput("endings-garbled")
    return Endings(sound)


def fingerprint(record: Record) -> int:
    """Tells a field from others without giving its mines away. The rules make no difference to it."""
    return crc32(pack_mines(record.layout).encode()) if record.layout else 0


def result_id(order: int, name: str) -> str:
    """What a result and its replay are filed under. These ids sort by age."""
    return f"{order:013}-{name}"


def _write(ending: Ending) -> str:
    order, game, earlier, discarded_at, field, fresh, counted, device = ending
    moves, kind = "-" if discarded_at is None else discarded_at, "f" if fresh else "p"
    return f"{order:013} {game} {earlier} {moves} {field:08x} {kind} {counted or '-'} {device or '-'}"


def _read(line: str) -> Ending:
    order, game, earlier, moves, field, kind, counted, device = line.split()
    ending = Ending(int(order), game, int(earlier), None if moves == "-" else int(moves), int(field, 16), kind == "f")
    return ending if counted == "-" else ending._replace(counted=Counted(counted), device=device)
