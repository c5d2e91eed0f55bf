"""A chart of times, rates or percentages, as figures and in words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from game.app.view.figures import duration
from game.engine.message import Message, sentences
from game.formats.stored.results import GameFigures

_MOST_BANDS = 4
_TREND_WINS = 5


class Measure(NamedTuple):
    """Its values are whole thousandths."""

    name: str
    of: Callable[[GameFigures], int | None]
    best: Callable[[Sequence[int]], int]
    least_step: int
    figure: Callable[[int], Message]
    label: Callable[[int], Message]
    """A round value, beside the scale."""
    most: int | None = None

    def values(self, games: Iterable[GameFigures]) -> list[int]:
        return [value for value in map(self.of, games) if value is not None]


class Chart(NamedTuple):
    """Places run from 0 to 1: left to right, and top to bottom."""

    points: list[tuple[float, float]]
    fastest: int
    """Which of the points."""
    rules: list[tuple[float, Message]]
    """The level lines, with their labels."""


def _rate(value: int) -> Message:
    return Message("rate", rate=value / 1000)


def _percentage(value: int) -> Message:
    return Message("percentage", percent=round(value / 10))


def _efficiency_of(game: GameFigures) -> int | None:
    return None if game.efficiency is None else round(game.efficiency * 100) * 10


def _rate_of(game: GameFigures) -> int | None:
    return None if game.rate is None else round(game.rate * 100) * 10


TIME = Measure("time", lambda game: game.time, min, 1000, duration, lambda ms: Message("seconds", seconds=ms // 1000))
RATE = Measure("rate", _rate_of, max, 100, _rate, _rate)
EFFICIENCY = Measure("efficiency", _efficiency_of, max, 10, _percentage, _percentage)
WIN_RATE = Measure("win-rate", lambda game: None, max, 100, _percentage, _percentage, most=1000)
MEASURES = {measure.name: measure for measure in (TIME, RATE, EFFICIENCY)}


def chart(values: Sequence[int], measure: Measure, days: Sequence[int] = ()) -> Chart:
    """Of at least one value, oldest first, on a scale of round figures. Without `days` they stand evenly apart."""
    steps = (digit * 10**power * measure.least_step for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if max(values) // step - min(values) // step < _MOST_BANDS)
    high = (max(values) // step + 1) * step
    high = min(high, measure.most or high)
    low, days = min(min(values) // step * step, high - step), days or range(len(values))
    across = [(day - days[0]) / (days[-1] - days[0]) for day in days] if len(days) > 1 else [0.5]
    points = [(x, (high - value) / (high - low)) for x, value in zip(across, values, strict=True)]
    rules = [((high - value) / (high - low), measure.label(value)) for value in range(low, high + 1, step)]
    return Chart(points, values.index(measure.best(values)), rules)


def describe_chart(values: Sequence[int], measure: Measure) -> Message:
    """What the chart of these values shows."""
    name, figure = measure.name, measure.figure
    if len(values) == 1:
        return Message("chart-one-win", measure=name, figure=figure(values[0]))
    least, most, mean = figure(min(values)), figure(max(values)), figure(_mean(values))
    spread = Message("chart-spread", measure=name, wins=len(values), least=least, most=most, mean=mean)
    if len(values) < 2 * _TREND_WINS:
        return spread
    fall = _mean(values[:-_TREND_WINS]) - _mean(values[-_TREND_WINS:])
    return sentences(spread, Message("chart-trend", wins=_TREND_WINS, figure=figure(abs(fall)), less=fall >= 0))


def _mean(values: Sequence[int]) -> int:
    return sum(values) // len(values)
