"""Finished games that are kept to be watched, and how many of the recent ones stay."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.record import Record
from game.formats.stored import retention
from game.formats.stored.json_checks import Data, members, truth
from game.formats.stored.saves import read_time, record_from_data, record_to_data


class Replay(NamedTuple):
    record: Record
    finished_at: int
    won: bool


def replay_to_data(replay: Replay) -> Data:
    return {"record": record_to_data(replay.record), "finished_at": replay.finished_at, "won": replay.won}


def replay_from_data(data: object) -> Replay:
    found = members(data, "replay", "record finished_at won")
    return Replay(record_from_data(found["record"]), read_time(found["finished_at"]), truth(found["won"], "won"))


def surplus(sizes: Mapping[str, int]) -> list[str]:
    """Given each recent replay's key and length, the keys that must go. The newest have first call on the room."""
    places, room, dropped = retention.REPLAYS, retention.REPLAY_CHARACTERS, []
    for key in sorted(sizes, reverse=True):
        if places and sizes[key] <= room:
            places, room = places - 1, room - sizes[key]
        else:
            dropped.append(key)
    return dropped
