"""The rows of the library: what each kind holds, and the tags that the database finds it by."""

from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.formats.stored import keys
from game.formats.stored.carried import (
    OldEndings,
    OldRecords,
    old_endings_from_data,
    old_records_from_data,
    old_result_key,
    result_of_old_replay,
)
from game.formats.stored.dailies import Dailies, dailies_from_data
from game.formats.stored.endings import Ending
from game.formats.stored.puzzles import SolvedPuzzles, puzzles_from_data
from game.formats.stored.results import GameResult, result_from_data
from game.formats.stored.rivals import RivalRun, rival_run_from_data
from game.formats.stored.versions import unwrap, wrap

Carried = OldRecords | OldEndings | Dailies | SolvedPuzzles
"""Figures that have no finished games behind them."""

_BACKWARDS = str.maketrans("0123456789", "9876543210")
_CARRIED: dict[str, Callable[[object], Carried]] = {
    keys.RECORDS: old_records_from_data,
    keys.ENDINGS: old_endings_from_data,
    keys.DAILIES: dailies_from_data,
    keys.PUZZLES: puzzles_from_data,
}


class Row(NamedTuple):
    key: str
    text: str
    value: GameResult | RivalRun | Carried

    @property
    def endings(self) -> list[Ending]:
        value = self.value
        if isinstance(value, OldRecords):  # All that version 1 kept of them.
            return [Ending(result.key, result.field) for result in value.best + value.recent]
        if isinstance(value, OldEndings):
            return value.endings
        return [value.ending] if isinstance(value, GameResult) else []

    @property
    def tags(self) -> list[str]:
        """Each is a beginning that can be searched for, and then a place in the order of newest first."""
        endings = self.endings
        tags = [game_tag(ending.game) for ending in endings] + [field_tag(ending.field) for ending in endings]
        if isinstance(result := self.value, GameResult):
            tags += [list_tag(rules, end) for rules in ("", result.category.rules.name) for end in ("", result.end)]
        return [tag + place_of(self.key) for tag in tags]


def game_tag(game_id: str) -> str:
    return f"game {game_id} "


def field_tag(field: int) -> str:
    return f"field {field} "


def list_tag(rules: str, end: str) -> str:
    """For the games with these rules and this end. An empty name stands for any."""
    return f"list {rules} {end} "


def place_of(key: str) -> str:
    """Text that sorts the newest result first, since the oldest browsers can read many rows only forwards."""
    order, _, name = key.removeprefix(keys.RESULT).partition("-")
    return f"{order.translate(_BACKWARDS)}-{name}" if key.startswith(keys.RESULT) else "-"


def read_row(key: str, stored: str) -> Row:
    """A value from any version, as the row that it is or becomes. The same value always gives the same key."""
    data = unwrap(key, stored)
    if key.startswith((keys.BEST, keys.REPLAY)):
        key, data = old_result_key(key.partition(":")[2]), result_of_old_replay(data)
        stored = wrap(data)
    if key.startswith(keys.RESULT):
        return Row(key, stored, result_from_data(key, data))
    if key.startswith(keys.RIVAL):
        return Row(key, stored, rival_run_from_data(data))
    if not key.startswith(keys.CARRIED):
        stored = wrap(data)
        key = f"{keys.CARRIED}{len(stored)}-{crc32(stored.encode()):08x}:{key}"
    parse = _CARRIED.get("".join(key.split(":", 2)[-1].partition(":")[:2]))
    if parse is None:
        raise BadInput("unknown-stored-key", key=quoted(key))
    return Row(key, stored, parse(data))
