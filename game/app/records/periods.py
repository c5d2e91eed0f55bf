"""Adding games to their weeks and months, so that trends can be shown without reading the games again."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from game.app.records.chart import EFFICIENCY, RATE, TIME
from game.formats.stored.summary import CategoryRecords, Period, Win

LEAST_GAMES = 10
"""A period with fewer takes in earlier ones, since a few games tell more of luck than of skill."""
_DAY_MS, _EPOCH = 86_400_000, date(1970, 1, 1).toordinal()
_FIRST_DAY: dict[str, Callable[[int], int]] = {
    "weeks": lambda day: day - date.fromordinal(day).weekday(),
    "months": lambda day: day - date.fromordinal(day).day + 1,
}


def with_games(records: CategoryRecords, at: int, games: int, wins: int, measured: int) -> CategoryRecords:
    """Days are those of UTC, so that every device gets the same figures. Call it before `recent_wins` changes."""
    spans = {}
    for span, first_day in _FIRST_DAY.items():
        *earlier, last = _turned_to(getattr(records, span), first_day(_EPOCH + at // _DAY_MS), records.recent_wins)
        counts = last.games + games, last.wins + wins, last.measured + measured
        spans[span] = (*earlier, Period(last.first_day, *counts))
    return records._replace(weeks=spans["weeks"], months=spans["months"])


def with_medians(periods: Sequence[Period], recent_wins: Sequence[Win]) -> list[Period]:
    """The last period is still open, so its medians are worked out only when they are wanted."""
    if not (periods and periods[-1].measured):
        return list(periods)
    games = [win.figures for win in recent_wins[-max(LEAST_GAMES, periods[-1].measured) :]]
    time, rate, efficiency = (median(measure.values(games)) for measure in (TIME, RATE, EFFICIENCY))
    return [*periods[:-1], periods[-1]._replace(time=time, rate=rate, efficiency=efficiency)]


def median(values: Iterable[int]) -> int | None:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) // 2 if ordered else None


def _turned_to(periods: Sequence[Period], first_day: int, recent_wins: Sequence[Win]) -> Sequence[Period]:
    """With this period last. A clock that was once wrong can lead back to one that has been closed."""
    if periods and periods[-1].first_day == first_day:
        return periods
    closed = {period.first_day: period for period in with_medians(periods, recent_wins)}
    opened = closed.pop(first_day, Period(first_day))
    return [*closed.values(), opened]
