"""Work is limited in steps, never in time, so that it ends the same way on every machine."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.work import Work

T = TypeVar("T")

_STEPS_A_SLICE = 2000
INSTALMENT = 1000
"""The tightest loops count their own steps to save calls, and report to the budget once they have this many."""


class OutOfSteps(Exception):
    """The budget is spent."""


class Budget:
    """Used as `if budget.spend(steps): yield budget.progress`. A step is roughly a microsecond in a browser."""

    def __init__(self, steps: int, start: float = 0.0, end: float = 1.0) -> None:
        """Progress runs from `start` to `end` as the steps are spent."""
        self.spent = 0
        self._steps, self._start, self._end = steps, start, end
        self._pause = _STEPS_A_SLICE

    @property
    def progress(self) -> float:
        return self._start + (self._end - self._start) * self.spent / self._steps

    def spend(self, steps: int) -> bool:
        """Whether it is time to yield. Raises OutOfSteps past the limit."""
        self.spent += steps
        if self.spent > self._steps:
            raise OutOfSteps
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _STEPS_A_SLICE
        return True

    def pay(self, owed: int) -> Work[int]:
        """Spend these steps, and yield if it is time. Returns 0, so that the caller can reset its count with it."""
        if self.spend(owed):
            yield self.progress
        return 0


def batches(items: Sequence[T], size: int = 200) -> Sequence[Sequence[T]]:
    """Split the items into batches, so that a tight loop need call the budget only once for each batch."""
    if len(items) <= size:
        return (items,)
    return [items[first : first + size] for first in range(0, len(items), size)]
