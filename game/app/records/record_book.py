"""The player's records. Every call reads them afresh, so games that end in different tabs all count."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from game.app.records.daily_results import DailyResult, Streak, result_of, share_text, streak_on
from game.app.records.earnings import Earnings, earnings
from game.app.records.score import Score, score
from game.app.storage.versioned_store import VersionedStore
from game.engine.game import Game
from game.engine.message import Message
from game.engine.record import Origin, Record
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.formats.stored import keys
from game.formats.stored.dailies import Dailies, dailies_from_data
from game.formats.stored.endings import Endings, endings_from_data, fingerprint
from game.formats.stored.histories import History, category_of, history_from_data, history_key
from game.formats.stored.puzzles import SolvedPuzzles, puzzles_from_data
from game.formats.stored.replays import Replay, replay_from_data


class GameSummary(NamedTuple):
    """How a finished game was played, what it earns, and how it compares with those before it."""

    score: Score
    earned: Earnings
    previous_best: int | None
    previous_no_flag_best: int | None
    ends_first_attempt: bool = False
    """It has shown the mines of an unfinished game, which therefore ends with it."""

    @property
    def is_new_best(self) -> bool:
        return self.earned.best_time and self._beats(self.previous_best)

    @property
    def is_new_no_flag_best(self) -> bool:
        return self.earned.no_flag_time and self._beats(self.previous_no_flag_best)

    def _beats(self, best: int | None) -> bool:
        return best is None or self.score.time < best


class RecordBook:
    """A category is a `Setup`, as `category_of` gives it. `ResultWriter` adds the games."""

    def __init__(self, storage: VersionedStore) -> None:
        self._storage = storage

    def checked(self, record: Record) -> Record:
        """The same game, marked as seen if it has ended already, or if another game on its field has."""
        endings = self.endings()
        if endings.has_ended(record):
            times = 1 + max(ending.earlier_endings for ending in endings.of_game(record.id))
            return replace(record.as_seen(), endings=times)
        if record.origin in (Origin.SHARED, Origin.DAILY):
            elsewhere = any(ending.game != record.id for ending in endings.on_field(fingerprint(record)))
            if (
                elsewhere
                or self.has_result_on_field(record)
                or (record.day and self.daily(record.day, record.setup.rules))
            ):
                return record.as_seen()
        return record

    def has_result_on_field(self, record: Record) -> bool:
        """Among its category's best and recent results, which reach back to before endings were kept."""
        history, field = self.history(category_of(record)), fingerprint(record)
        return any(result.fingerprint == field for result in history.fastest + history.recent)

    def is_still_to_count(self, record: Record) -> bool:
        """Whether an unfinished game has been begun, and is one that the totals will have to count."""
        counted = any(ending.counted for ending in self.endings().of_game(record.id))
        return record.begun and not counted and self.checked(record).origin.counts

    def summarise(self, record: Record, game: Game) -> GameSummary:
        """Of a finished game that has been `checked`, and has not been added yet."""
        history = self.history(category_of(record))
        best, no_flag = (results[0].time if results else None for results in (history.best, history.best_no_flag))
        return GameSummary(score(record, game), earnings(record, game), best, no_flag)

    def endings(self) -> Endings:
        return self._storage.read_cached(keys.ENDINGS, endings_from_data) or Endings()

    def history(self, category: Setup) -> History:
        return self._history(history_key(category)) or History(category)

    def histories(self) -> list[History]:
        """Of every category that has been played, the last played first."""
        found = filter(None, map(self._history, self._storage.keys(keys.HISTORY)))
        return sorted(found, key=lambda history: history.latest.last_order, reverse=True)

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

    def dailies(self) -> Dailies:
        return self._storage.read_cached(keys.DAILIES, dailies_from_data) or Dailies()

    def daily(self, day: str, rules: Rules) -> DailyResult | None:
        return result_of(self.dailies(), day, rules)

    def dailies_cleared_on(self, day: str) -> set[str]:
        """By the names of their rules."""
        return {attempt.rules for attempt in self.dailies().attempts if attempt.day == day and attempt.won}

    def daily_streak(self, today: str) -> Streak:
        return streak_on(self.dailies(), today)

    def daily_cleared(self, days: list[date]) -> list[bool]:
        """For each day, whether any of its fields was cleared."""
        runs = self.dailies().runs
        return [any(run.first <= day.toordinal() <= run.last for run in runs) for day in days]

    def daily_share_text(self, day: str, rules: Rules) -> Message | None:
        from game.generator.daily import daily_setup  # On first use, to shorten the start.

        result, grade = self.daily(day, rules), daily_setup(rules, date.fromisoformat(day)).logic
        return share_text(result, self.daily_streak(day).current, grade) if result else None

    def puzzles(self) -> SolvedPuzzles:
        return self._storage.read_cached(keys.PUZZLES, puzzles_from_data) or SolvedPuzzles()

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
        """All records, replays, daily results and endings. Settings, progress and unfinished games stay."""
        for kind in (keys.HISTORY, keys.BEST, keys.REPLAY):
            for key in self._storage.keys(kind):
                self._storage.remove(key)
        self._storage.remove(keys.DAILIES)
        self._storage.remove(keys.ENDINGS)

    def _history(self, key: str) -> History | None:
        return self._storage.read_cached(key, partial(history_from_data, key))


def _playable(data: object) -> Record:
    record = replay_from_data(data).record
    record.replay()
    return record
