"""Working out totals, streaks, best times and ticks from rows. The same rows give the same figures on any device."""

from collections.abc import Callable, Collection, Iterable
from datetime import date

from game.app.records.periods import with_games
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.formats.stored.carried import OldEndings, OldRecords, OldResult, Tally
from game.formats.stored.dailies import Attempt, Dailies, DayRun
from game.formats.stored.endings import Ending, GameEnd
from game.formats.stored.keys import order_in, result_key
from game.formats.stored.puzzles import SolvedPuzzles
from game.formats.stored.results import GameFigures, GameResult
from game.formats.stored.rivals import RivalRun
from game.formats.stored.rows import Row
from game.formats.stored.summary import CategoryRecords, Summary, Win

BEST_TIMES = 5
RECENT_WINS = 50


class GameCounter:
    """Adds rows to a summary, in the order of their keys. The carried ones come first, and all in one call."""

    def __init__(self, summary: Summary) -> None:
        self.summary = summary
        # Both go by a game's id, and also by its field.
        self._played_out: set[str | int] = set()
        self._given_up: dict[str | int, Ending] = {}

    def add(self, rows: Iterable[Row]) -> Summary:
        """Rows that the summary has gone past are left out, since only a count from the beginning can place them."""
        rows = [row for row in rows if not isinstance(row.value, RivalRun)]  # They add to no total.
        rows = sorted({row.key: row for row in rows if row.key > self.summary.last_key}.values())
        if not self.summary.rows:
            self._carry_over([row.value for row in rows])
        for row in rows:
            if isinstance(row.value, GameResult):
                self._add_result(row.value)
        if rows:
            self.summary = self.summary._replace(rows=self.summary.rows + len(rows), last_key=rows[-1].key)
        return self.summary

    def _strike_repeat(self, ending: Ending) -> Ending | None:
        """Note an ending that counts, and give the one that it makes a repeat: itself, an earlier one, or none.

        The first ending of a game or a field counts, except that playing a game out undoes giving it up.
        """
        names = (ending.game,) if ending.fresh else (ending.game, ending.field)
        earlier = next((self._given_up[name] for name in names if name in self._given_up), None)
        if not self._played_out.isdisjoint(names) or (earlier and ending.counted is GameEnd.GIVEN_UP):
            return ending
        if ending.counted is GameEnd.GIVEN_UP:
            self._given_up[ending.game] = self._given_up[ending.field] = ending
        else:
            self._played_out.update((ending.game, ending.field))
        for name in (earlier.game, earlier.field) if earlier else ():
            self._given_up.pop(name, None)
        return earlier

    def _add_result(self, result: GameResult) -> None:
        summary, ending = self.summary, result.ending
        categories = dict(summary.categories)
        repeat = self._strike_repeat(ending) if ending.counted else None
        if repeat and repeat is not ending and repeat.category in categories:
            records = categories[repeat.category]
            categories[repeat.category] = records._replace(given_up=max(0, records.given_up - 1))
        if ending.counted and repeat is not ending:
            categories[result.category] = _with_result(categories.get(result.category, CategoryRecords()), result)
        if not result.carried:
            summary = _with_ticks(summary, result)
        repeats = summary.repeats + (repeat is ending)
        self.summary = summary._replace(categories=categories, replays=summary.replays + 1, repeats=repeats)

    def _carry_over(self, values: list[object]) -> None:
        dailies, puzzles, copies, endings = Dailies(), SolvedPuzzles(), dict[Setup, list[OldRecords]](), set[Ending]()
        for value in values:
            if isinstance(value, Dailies):
                dailies |= value
            elif isinstance(value, SolvedPuzzles):
                puzzles |= value
            elif isinstance(value, OldRecords):
                copies.setdefault(value.category, []).append(value)
            elif isinstance(value, OldEndings):
                endings.update(ending for ending in value.endings if ending.counted)
        category_of = {name: category for category in copies for old in copies[category] for name in old.tallies}
        repeats = {key: (own, end) for own in copies for old in copies[own] for key, end in old.repeats.items()}
        for ending in sorted(endings, key=lambda ending: ending[:3]):
            ending = ending._replace(category=category_of.get(ending.key.partition("-")[2]))
            repeat = None if ending.key in repeats else self._strike_repeat(ending)
            if repeat and repeat.category and repeat.counted:
                repeats[repeat.key] = repeat.category, repeat.counted
        categories = {
            category: _old_records(olds, {key: end for key, (own, end) in repeats.items() if own == category})
            for category, olds in copies.items()
        }
        self.summary = Summary(categories, dailies, puzzles, repeats=len(repeats), revision=self.summary.revision)


def _with_result(records: CategoryRecords, result: GameResult) -> CategoryRecords:
    win, unassisted = Win(result.key, result.finished_at, result.figures), not result.info.assisted
    won = result.end is GameEnd.WON
    is_measured = won and unassisted and win.figures.time > 0
    records = with_games(records, win.finished_at, 1, won, is_measured)._replace(last_order=order_in(result.key))
    if result.end is GameEnd.GIVEN_UP:
        return records._replace(given_up=records.given_up + 1)
    if result.end is GameEnd.LOST:
        return records._replace(games=records.games + 1, streak=0)
    records = _with_best(records, [win]) if result.timed else records
    streak, recent = records.streak + unassisted, records.recent_wins
    return records._replace(
        games=records.games + 1,
        wins=records.wins + 1,
        streak=streak,
        best_streak=max(records.best_streak, streak),
        best_no_flag=_fastest([*records.best_no_flag, win]) if result.no_flag else records.best_no_flag,
        recent_wins=(*recent, win)[-RECENT_WINS:] if is_measured else recent,
    )


def _with_ticks(summary: Summary, result: GameResult) -> Summary:
    """A daily joins the streak on its own date, whenever it was finished."""
    info, figures, won = result.info, result.figures, result.end is GameEnd.WON
    source, rules = info.source, result.category.rules
    if source.day:
        day, helped = date.fromisoformat(source.day).toordinal(), info.assisted or source.seen
        played = figures.time, figures.percent, result.end is GameEnd.GIVEN_UP, figures.mistakes
        attempt = Attempt(source.day, rules.name, order_in(result.key), won, helped, *played)
        summary = summary._replace(dailies=summary.dailies | Dailies((attempt,), (DayRun(day, day),) if won else ()))
    if won and source.name and rules is PUZZLE_RULES:
        solved = frozenset({source.name})
        flawless = frozenset() if figures.mistakes or info.assisted else solved
        summary = summary._replace(puzzles=summary.puzzles | SolvedPuzzles(solved, flawless))
    return summary


def _old_records(copies: list[OldRecords], repeats: dict[str, GameEnd]) -> CategoryRecords:
    """One category's records from any number of old devices and backups, as version 2 would have merged them."""

    def wins_among(results: Iterable[OldResult]) -> set[Win]:
        return {Win(*result[:3]) for result in results if result.is_unassisted_win and result.key not in repeats}

    def total(counts: Iterable[int], *ends: GameEnd) -> int:
        return max(0, sum(counts) - sum(end in ends for end in repeats.values()))

    names = {name for old in copies for name in old.tallies}
    tallies = {name: max(old.tallies[name] for old in copies if name in old.tallies) for name in names}
    ranked = [
        (tally.games > 0, result_key(tally.last_order, name) not in repeats, tally.last_order, tally)
        for name, tally in tallies.items()
    ]
    latest, wins = max(ranked)[-1] if ranked else Tally(), total((each.wins for each in tallies.values()), GameEnd.WON)
    records = CategoryRecords(
        games=max(wins, total((tally.games for tally in tallies.values()), GameEnd.WON, GameEnd.LOST)),
        wins=wins,
        given_up=total((tally.given_up for tally in tallies.values()), GameEnd.GIVEN_UP),
        streak=min(wins, latest.streak),
        best_streak=min(wins, max((tally.best_streak for tally in tallies.values()), default=0)),
        last_order=latest.last_order,
        best_no_flag=_fastest(wins_among(result for old in copies for result in old.best_no_flag)),
    )
    # The old totals have no dates, so these wins give their weeks medians, but no win rate.
    for win in sorted(wins_among(result for old in copies for result in old.recent if result.figures.time)):
        recent = (*records.recent_wins, win)[-RECENT_WINS:]
        records = with_games(records, win.finished_at, 0, 0, 1)._replace(recent_wins=recent)
    return _with_best(records, wins_among(result for old in copies for result in old.best))


def _with_best(records: CategoryRecords, wins: Collection[Win]) -> CategoryRecords:
    return records._replace(
        best=_fastest([*records.best, *wins]),
        best_rate=_highest([*records.best_rate, *wins], lambda figures: figures.rate),
        best_efficiency=_highest([*records.best_efficiency, *wins], lambda figures: figures.efficiency),
    )


def _highest(wins: Iterable[Win], figure: Callable[[GameFigures], float | None]) -> tuple[Win, ...]:
    ranked = sorted((-value, win) for win in wins if (value := figure(win.figures)))
    return tuple(win for _, win in ranked[:BEST_TIMES])


def _fastest(wins: Iterable[Win]) -> tuple[Win, ...]:
    return tuple(sorted(wins, key=lambda win: (win.figures.time, win.key))[:BEST_TIMES])
