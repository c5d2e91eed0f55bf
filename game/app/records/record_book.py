"""The player's records. Every call reads them afresh, so games that end in different tabs all count."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from game.app.records.daily_results import DailyResult, Streak, result_of, share_text, streak_on, with_attempt
from game.app.records.merging import merge_histories
from game.app.records.score import Score, score
from game.app.storage.versioned_store import VersionedStore
from game.engine.game import Game
from game.engine.message import Message
from game.engine.record import Origin, Record
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.formats.stored import keys
from game.formats.stored.dailies import Dailies, dailies_from_data, dailies_to_data
from game.formats.stored.histories import (
    DeviceTotals,
    GameResult,
    History,
    category_of,
    fingerprint,
    history_from_data,
    history_key,
    history_to_data,
)
from game.formats.stored.replays import Replay, replay_from_data, replay_to_data, surplus


class GameSummary(NamedTuple):
    """How a finished game compares with those before it."""

    score: Score
    previous_best: int | None

    @property
    def is_new_best(self) -> bool:
        return self.score.may_set_best and (self.previous_best is None or self.score.time < self.previous_best)


class RecordBook:
    """A category is a `Setup`, as `category_of` gives it. Times of day are milliseconds since the epoch."""

    def __init__(self, storage: VersionedStore, new_id: Callable[[], str]) -> None:
        self._storage = storage
        self._new_id = new_id

    def summarise(self, record: Record, game: Game) -> GameSummary:
        """Of a finished game that has not been added yet. It writes nothing."""
        return GameSummary(score(record, game, self._is_repeat(record)), self.history(category_of(record)).best_time)

    def add(self, record: Record, game: Game, finished_at: int) -> str:
        """Enter a finished game, and give its replay's id.

        A field that the player has seen before leaves only a replay, and may keep up a daily streak.
        """
        repeat = self._is_repeat(record)
        scored, before = score(record, game, repeat), self.history(category_of(record))
        figures = (scored.time, scored.bbbv, scored.moves, fingerprint(record))
        result = GameResult(finished_at, self._new_id(), scored.won, record.assisted, *figures)
        replay = replay_to_data(Replay(record, finished_at, scored.won))
        after = before
        # What matters most is written first, in case the room runs out.
        if not (repeat or record.origin is Origin.REPLAYED):
            after = self._counted(before, result, scored.may_set_best)
            self._storage.write(history_key(after.category), history_to_data(after))
        if record.day:
            self._storage.write(keys.DAILIES, dailies_to_data(with_attempt(self._dailies(), record, game, finished_at)))
        for beaten in set(before.best) - set(after.best):
            self._storage.remove(keys.BEST + beaten.replay_id)
        if result in after.best:
            self._storage.write(keys.BEST + result.replay_id, replay)
        self._storage.write(keys.REPLAY + result.replay_id, replay)
        for key in surplus({key: len(self._storage.text(key) or "") for key in self._storage.keys(keys.REPLAY)}):
            self._storage.remove(key)
        return result.replay_id

    def history(self, category: Setup) -> History:
        return self._history(history_key(category)) or History(category)

    def histories(self) -> list[History]:
        """Of every category that has been played, the last played first."""
        found = filter(None, map(self._history, self._storage.keys(keys.HISTORY)))
        return sorted(found, key=lambda history: history.latest.counted_at, reverse=True)

    def recent_games(self, most: int | None = None) -> dict[str, Replay]:
        """By replay id, newest first."""
        found = (
            (key, self._storage.read(key, replay_from_data)) for key in self._storage.keys(keys.REPLAY)[::-1][:most]
        )
        return {key.removeprefix(keys.REPLAY): replay for key, replay in found if replay}

    def replay(self, replay_id: str) -> Record | None:
        """A record that is known to replay, or None if it has been given up."""
        read = self._storage.read
        return read(keys.BEST + replay_id, _playable) or read(keys.REPLAY + replay_id, _playable)

    def daily(self, day: str, rules: Rules) -> DailyResult | None:
        return result_of(self._dailies(), day, rules)

    def daily_streak(self, today: str) -> Streak:
        return streak_on(self._dailies(), today)

    def daily_cleared(self, days: list[date]) -> list[bool]:
        """For each day, whether any of its fields was cleared."""
        runs = self._dailies().runs
        return [any(run.first <= day.toordinal() <= run.last for run in runs) for day in days]

    def daily_share_text(self, day: str, rules: Rules) -> Message | None:
        result = self.daily(day, rules)
        return share_text(result, self.daily_streak(day).current) if result else None

    def has_dailies(self) -> bool:
        return bool(self._storage.keys(keys.DAILIES))

    def delete(self, category: Setup) -> None:
        """One category's totals, times and replays."""
        for key in [*self._storage.keys(keys.BEST), *self._storage.keys(keys.REPLAY)]:
            replay = self._storage.read(key, replay_from_data)
            if replay and category_of(replay.record) == category:
                self._storage.remove(key)
        self._storage.remove(history_key(category))

    def delete_all(self) -> None:
        """All records, replays and daily results. Settings and unfinished games stay."""
        for kind in (keys.HISTORY, keys.BEST, keys.REPLAY):
            for key in self._storage.keys(kind):
                self._storage.remove(key)
        self._storage.remove(keys.DAILIES)

    def _is_repeat(self, record: Record) -> bool:
        return bool(record.day and self.daily(record.day, record.setup.rules))

    def _history(self, key: str) -> History | None:
        return self._storage.read(key, partial(history_from_data, key))

    def _dailies(self) -> Dailies:
        return self._storage.read(keys.DAILIES, dailies_from_data) or Dailies()

    def _counted(self, history: History, result: GameResult, may_set_best: bool) -> History:
        own = history.own or self._new_id()
        old = history.totals_by_device.get(own, DeviceTotals())
        streak = history.streak + (not result.assisted) if result.won else 0
        counted_at = max(result.finished_at, history.latest.counted_at + 1)  # Devices' clocks disagree.
        totals = DeviceTotals(old.games + 1, old.wins + result.won, streak, max(old.best_streak, streak), counted_at)
        news = History(history.category, own, {own: totals}, (result,) if may_set_best else (), (result,))
        return merge_histories(replace(history, own=own), news)


def _playable(data: object) -> Record:
    record = replay_from_data(data).record
    record.replay()
    return record
