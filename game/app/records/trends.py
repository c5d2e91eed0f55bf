"""How a category's figures have moved, week by week or month by month."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.app.records.chart import EFFICIENCY, RATE, TIME, WIN_RATE, Chart, Measure, chart
from game.app.records.periods import LEAST_GAMES, with_medians
from game.engine.message import Message
from game.formats.stored.summary import CategoryRecords, Period

TREND_MEASURES = (TIME, RATE, EFFICIENCY, WIN_RATE)


class TrendRow(NamedTuple):
    first_day: date
    games: int
    values: tuple[int | None, ...]
    """One for each of `TREND_MEASURES`, or None where the period has no game that gives one."""


class Trend(NamedTuple):
    chart: Chart
    days: tuple[date, date]
    """Those of its first and last points."""
    latest: Message
    change: Message | None
    """Since the first point."""
    has_improved: bool


def trend_rows(records: CategoryRecords, by_month: bool) -> list[TrendRow]:
    """Oldest first."""
    periods = sorted(with_medians(records.months if by_month else records.weeks, records.recent_wins))
    return [
        TrendRow(
            date.fromordinal(own.first_day), own.games, (own.time, own.rate, own.efficiency, _win_rate(periods, at))
        )
        for at, own in enumerate(periods)
    ]


def trend_of(rows: Sequence[TrendRow], measure: Measure) -> Trend | None:
    column = TREND_MEASURES.index(measure)
    known = {row.first_day: value for row in rows if (value := row.values[column]) is not None}
    if not known:
        return None
    days, values = list(known), list(known.values())
    first, latest = values[0], values[-1]
    change = Message("trend-change", first=measure.figure(first)) if len(values) > 1 else None
    drawn = chart(values, measure, [day.toordinal() for day in days])
    return Trend(drawn, (days[0], days[-1]), measure.figure(latest), change, measure.best([first, latest]) != first)


def _win_rate(periods: Sequence[Period], at: int) -> int | None:
    if not periods[at].games:
        return None
    games = wins = 0
    while at >= 0 and games < LEAST_GAMES:
        games, wins, at = games + periods[at].games, wins + periods[at].wins, at - 1
    return round(1000 * wins / games)
