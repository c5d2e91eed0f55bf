"""A chart of recent times, as figures and in words."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.app.view.readout import duration

_MOST_BANDS = 4
_TREND_WINS = 5


class Chart(NamedTuple):
    """Places run from 0 to 1: left to right, and top to bottom."""

    points: list[tuple[float, float]]
    fastest: int
    """Which of the points."""
    rules: list[tuple[float, str]]
    """The level lines, with their labels."""


def chart(times: Sequence[int]) -> Chart:
    """Of at least one time, oldest first, on a scale of round seconds."""
    steps = (digit * 10**power * 1000 for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if max(times) // step - min(times) // step < _MOST_BANDS)
    low, high = min(times) // step * step, (max(times) // step + 1) * step
    last = len(times) - 1
    points = [(index / last if last else 0.5, (high - time) / (high - low)) for index, time in enumerate(times)]
    rules = [((high - time) / (high - low), f"{time // 1000} s") for time in range(low, high + 1, step)]
    return Chart(points, times.index(min(times)), rules)


def in_words(times: Sequence[int]) -> str:
    if len(times) == 1:
        return f"One win so far, in {duration(times[0])}."
    words = f"The last {len(times)} wins took from {duration(min(times))} to {duration(max(times))}"
    words += f", and {duration(_mean(times))} on average."
    if len(times) >= 2 * _TREND_WINS:
        gain = _mean(times[:-_TREND_WINS]) - _mean(times[-_TREND_WINS:])
        words += (
            f" The latest {_TREND_WINS} average {duration(abs(gain))} {'less' if gain >= 0 else 'more'} than the rest."
        )
    return words


def _mean(times: Sequence[int]) -> int:
    return sum(times) // len(times)
