"""A chart of recent times, as figures and in words."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.app.view.figures import duration
from game.engine.message import Message, sentences

_MOST_BANDS = 4
_TREND_WINS = 5


class Chart(NamedTuple):
    """Places run from 0 to 1: left to right, and top to bottom."""

    points: list[tuple[float, float]]
    fastest: int
    """Which of the points."""
    rules: list[tuple[float, Message]]
    """The level lines, with their labels."""


def chart(times: Sequence[int]) -> Chart:
    """Of at least one time, oldest first, on a scale of round seconds."""
    steps = (digit * 10**power * 1000 for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if max(times) // step - min(times) // step < _MOST_BANDS)
    low, high = min(times) // step * step, (max(times) // step + 1) * step
    last = len(times) - 1
    points = [(index / last if last else 0.5, (high - time) / (high - low)) for index, time in enumerate(times)]
    rules = [
        ((high - time) / (high - low), Message("seconds", seconds=time // 1000)) for time in range(low, high + 1, step)
    ]
    return Chart(points, times.index(min(times)), rules)


def describe_times(times: Sequence[int]) -> Message:
    """What the chart of these times shows."""
    if len(times) == 1:
        return Message("chart-one-win", time=duration(times[0]))
    least, most, mean = duration(min(times)), duration(max(times)), duration(_mean(times))
    spread = Message("chart-spread", wins=len(times), least=least, most=most, mean=mean)
    if len(times) < 2 * _TREND_WINS:
        return spread
    gain = _mean(times[:-_TREND_WINS]) - _mean(times[-_TREND_WINS:])
    return sentences(spread, Message("chart-trend", wins=_TREND_WINS, time=duration(abs(gain)), faster=gain >= 0))


def _mean(times: Sequence[int]) -> int:
    return sum(times) // len(times)
