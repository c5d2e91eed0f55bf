"""Two devices' stored data as one. Merging the same data again changes nothing."""

from binascii import crc32
from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.formats.stored import keys
from game.formats.stored.dailies import Dailies, dailies_from_data, dailies_to_data
from game.formats.stored.histories import (
    BEST_TIMES,
    DeviceTotals,
    GameResult,
    History,
    category_of,
    fingerprint,
    history_from_data,
    history_key,
    history_to_data,
)
from game.formats.stored.json_checks import Data, mapping, write_json
from game.formats.stored.replays import replay_from_data, surplus
from game.formats.stored.saves import SavedGame, saved_from_data
from game.formats.stored.versions import wrap


def merged(ours: Data, theirs: Data) -> Data:
    """All that is to be stored, by key. Both sides must have been checked."""
    both = {key: data for key, data in theirs.items() if key.startswith((keys.BEST, keys.REPLAY))} | ours
    for key, data in theirs.items():
        if key == keys.SETTINGS:
            both[key] = mapping(data, key) | mapping(ours.get(key, {}), key)
        elif key == keys.DAILIES:
            dailies = dailies_from_data(ours[key]) if key in ours else Dailies()
            both[key] = dailies_to_data(merge_dailies(dailies, dailies_from_data(data)))
        elif key.startswith(keys.HISTORY):
            other = history_from_data(key, data)
            history = history_from_data(key, ours[key]) if key in ours else History(other.category)
            both[key] = history_to_data(merge_histories(history, other))
    news = {key: _recent(both, key) - _recent(theirs, key) for key in both if key.startswith(keys.HISTORY)}
    for key, data in theirs.items():
        if key.startswith(keys.GAME) and not _finished_since(saved_from_data(data), news):
            _add_saved_game(both, key, data)
    sizes = {key: len(wrap(data)) for key, data in both.items() if key.startswith(keys.REPLAY)}
    for key in [*surplus(sizes), *_beaten(both)]:
        del both[key]
    return both


def merge_histories(ours: History, theirs: History) -> History:
    """Both as one, with each game counted once. Our own device's name stays ours."""
    devices = sorted({*ours.totals_by_device, *theirs.totals_by_device})
    totals = {name: max(side.totals_by_device.get(name, DeviceTotals()) for side in (ours, theirs)) for name in devices}
    return History(ours.category, ours.own, totals, ours.best + theirs.best, ours.recent + theirs.recent).bounded()


def merge_dailies(ours: Dailies, theirs: Dailies) -> Dailies:
    return Dailies(ours.attempts + theirs.attempts, ours.runs + theirs.runs).bounded()


def _recent(stored: Data, key: str) -> set[GameResult]:
    return set(history_from_data(key, stored[key]).recent) if key in stored else set()


def _finished_since(saved: SavedGame, news: Mapping[str, set[GameResult]]) -> bool:
    """An old backup must not bring back a game that has been played to its end here."""
    results, field = news.get(history_key(category_of(saved.record)), ()), fingerprint(saved.record)
    return any(result.fingerprint == field and result.finished_at >= saved.saved_at for result in results)


def _add_saved_game(both: Data, key: str, data: object) -> None:
    """Of two copies of a game keep the one that has gone further, or both if they went different ways."""
    if key not in both:
        both[key] = data
        return
    ours, theirs = saved_from_data(both[key]), saved_from_data(data)
    if _leads_to(theirs, ours):
        return
    if _leads_to(ours, theirs):
        both[key] = data
    else:
        _add_saved_game(both, f"{key}-{crc32(write_json(data).encode()):08x}", data)


def _leads_to(earlier: SavedGame, later: SavedGame) -> bool:
    before, after = earlier.record, later.record
    if before.layout is None:
        after = replace(after, layout=None)
    return (
        (before.setup, before.layout, before.moves) == (after.setup, after.layout, after.moves[: len(before.moves)])
        and before.elapsed <= after.elapsed
        and before.assisted <= after.assisted
    )


def _beaten(both: Data) -> Iterator[str]:
    """The replays of times that are no longer among the best."""
    best = {key: history_from_data(key, data).best for key, data in both.items() if key.startswith(keys.HISTORY)}
    for key, data in both.items():
        if key.startswith(keys.BEST):
            rivals = best.get(history_key(category_of(replay_from_data(data).record)), ())
            if len(rivals) == BEST_TIMES and all(keys.BEST + rival.replay_id != key for rival in rivals):
                yield key
