"""The player's records: entering a game, asking what the games come to, and deleting them."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.app.host import Host, StoreError
from game.app.records.daily_results import DailyResult, Streak, result_of, streak_on
from game.app.records.earnings import Earnings, earnings
from game.app.records.score import Score, score
from game.app.records.summary_keeper import SummaryKeeper
from game.app.storage.library import Library
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.formats.stored import keys
from game.formats.stored.carried import OldRecords, repeat_to_data
from game.formats.stored.dailies import dailies_to_data
from game.formats.stored.endings import GameEnd, fingerprint
from game.formats.stored.puzzles import SolvedPuzzles, puzzles_to_data
from game.formats.stored.results import GameFigures, GameResult, category_of, result_to_data
from game.formats.stored.rows import Row, read_row
from game.formats.stored.summary import CategoryRecords, Summary
from game.formats.stored.versions import wrap


class GameSummary(NamedTuple):
    """How a finished game was played, what it earns, and how it compares with those before it."""

    score: Score
    earned: Earnings
    previous_best: int | None
    previous_no_flag_best: int | None
    solved_before: SolvedPuzzles = SolvedPuzzles()
    is_compared: bool = True
    """False while the records are being counted again, when the best times may not be known."""

    @property
    def is_new_best(self) -> bool:
        return self.earned.best_time and self._beats(self.previous_best)

    @property
    def is_new_no_flag_best(self) -> bool:
        return self.earned.no_flag_time and self._beats(self.previous_no_flag_best)

    def _beats(self, best: int | None) -> bool:
        return self.is_compared and (best is None or self.score.time < best)


class RecordBook:
    """A category is a `Setup`, as `category_of` gives it."""

    def __init__(self, host: Host, storage: VersionedStore, library: Library) -> None:
        self._host, self._storage, self._library = host, storage, library
        self.keeper = SummaryKeeper(host, storage, library)

    @property
    def summary(self) -> Summary:
        return self.keeper.summary

    def records(self, category: Setup) -> CategoryRecords:
        return self.summary.categories.get(category, CategoryRecords())

    def categories(self) -> list[Setup]:
        """Those that have been played, the last played first."""
        played = [
            (category, records)
            for category, records in self.summary.categories.items()
            if records.games or records.given_up
        ]
        return [category for category, _ in sorted(played, key=lambda both: both[1].last_order, reverse=True)]

    def daily(self, day: str, rules: Rules) -> DailyResult | None:
        return result_of(self.summary.dailies, day, rules)

    def dailies_cleared_on(self, day: str) -> set[str]:
        """By the names of their rules."""
        return {attempt.rules for attempt in self.summary.dailies.attempts if attempt.day == day and attempt.won}

    def daily_streak(self, today: str) -> Streak:
        return streak_on(self.summary.dailies, today)

    def daily_cleared(self, days: list[date]) -> list[bool]:
        """For each day, whether any of its fields was cleared."""
        runs = self.summary.dailies.runs
        return [any(run.first <= day.toordinal() <= run.last for run in runs) for day in days]

    def puzzles(self) -> SolvedPuzzles:
        return self.summary.puzzles

    def summarise(self, record: Record, game: Game) -> GameSummary:
        """Of a game that has not been added yet. `game` is the record, replayed."""
        records = self.records(category_of(record.setup, record.fair))
        best, no_flag = (wins[0].figures.time if wins else None for wins in (records.best, records.best_no_flag))
        earlier = best, no_flag, self.puzzles(), not self.keeper.is_recounting
        return GameSummary(score(record, game), earnings(record, game), *earlier)

    def add(self, record: Record, game: Game, played: GameSummary) -> str:
        """Enter a game that is over, or else is given up. Gives the key of its row, which waits until `catch_up`."""
        scored, earned, last, now = played.score, played.earned, self.summary.last_key, self._host.epoch_ms()
        end = GameEnd.WON if scored.won else GameEnd.LOST if game.over else GameEnd.GIVEN_UP
        # A wrong clock must not make a new game look old.
        order = max(now, keys.order_in(last) + 1) if last.startswith(keys.RESULT) else now
        key, clicks = keys.result_key(order, self._host.new_id()), sum(scored.clicks or ())
        figures = scored.time, scored.moves, scored.bbbv, scored.solved, clicks, game.percent_done, game.mistakes
        marks = {"timed": earned.best_time, "no_flag": earned.no_flag_time, "zini": scored.zini or 0}
        self._storage.write(key, result_to_data(record, fingerprint(record), end, now, GameFigures(*figures), **marks))
        self.keeper.note_change()
        return key

    def give_up(self, record: Record, game: Game) -> str | None:
        """Gives the key of its row. A game that was left at its opening dig counts for nothing, and has none."""
        if record.has_only_opened:
            if not (record.source.day and record.moves):
                return None
            record = record.as_seen()  # It adds to no total, but the day's first attempt has been made.
        return self.add(record, game, self.summarise(record, game))

    async def delete_row(self, key: str) -> None:
        """A row that has only waited is deleted without a change to the database, so nothing is counted again."""
        was_waiting = self._library.stop_waiting(lambda row: row.key == key)
        self.keeper.note_change()
        if not was_waiting or await self._library.holds(key):
            await self._remove([key])
            await self.keeper.catch_up()

    async def delete_game(self, result: GameResult) -> None:
        if result.carried and result.info.source.counts:
            self._carry(keys.RECORDS, repeat_to_data(result.category, result.key, result.end))
        if result.info.source.day >= self._host.today().isoformat():  # Or the next attempt would pass for the first.
            self._carry(keys.DAILIES, dailies_to_data(self.summary.dailies))
        await self.delete_row(result.key)

    async def delete_category(self, category: Setup) -> None:
        """Its games, with their totals and times. Daily results and solved puzzles stay."""
        await self.keeper.catch_up()
        self._carry(keys.DAILIES, dailies_to_data(self.summary.dailies))
        self._carry(keys.PUZZLES, puzzles_to_data(self.puzzles()))
        await self._delete(
            lambda row: bool(row and isinstance(row.value, GameResult | OldRecords) and row.value.category == category)
        )

    async def delete_all(self) -> None:
        """Every game and every daily result. Solved puzzles stay."""
        await self.keeper.catch_up()
        kept = self._carry(keys.PUZZLES, puzzles_to_data(self.puzzles()))
        await self._delete(lambda row: row is None or row.key != kept)

    def _carry(self, kind: str, data: dict[str, object]) -> str | None:
        """Keep figures, if there are any, in a row that needs no games behind it. Gives its key."""
        if not any(data.values()):
            return None
        row = read_row(kind, wrap(data))
        self._storage.write_text(row.key, row.text)
        return row.key

    async def _delete(self, is_meant: Callable[[Row | None], bool]) -> None:
        """A row that cannot be read is given as None."""
        library = self._library
        library.stop_waiting(is_meant)
        try:
            async for page in library.pages():
                rows = {row.key: row for row in library.readable(page)}
                if meant := [key for key, _ in page if is_meant(rows.get(key))]:
                    await self._remove(meant)
        except StoreError:
            if self.summary.revision:
                raise BadInput("cannot-delete") from None
        self.keeper.note_change()
        await self.keeper.catch_up()

    async def _remove(self, row_keys: list[str]) -> None:
        try:
            await self._library.write(removed=row_keys)
        except StoreError:
            raise BadInput("cannot-delete") from None
