"""Progress on long runs, on standard error and only at a terminal, so that output can be piped."""

import sys
import time
from typing import TypeVar

from game.engine.work import Work

T = TypeVar("T")

_SECONDS_BETWEEN = 0.25


class Progress:
    """One line, redrawn in place. Short runs never show it."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SECONDS_BETWEEN
        self._shown = False

    def run(self, work: Work[T], label: str, done: int = 0, of: int = 1) -> T:
        """Run one piece of work to its end. `done` of the `of` pieces have been finished before it."""
        try:
            self._show(label, done / of)
            while True:
                self._show(label, (done + next(work)) / of)
        except StopIteration as stop:
            result: T = stop.value
            return result

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._shown = False

    def _show(self, label: str, fraction: float) -> None:
        if time.monotonic() >= self._due and sys.stderr.isatty():
            print(f"\r\x1b[K{label}: {fraction:.0%}", end="", file=sys.stderr, flush=True)
            self._due, self._shown = time.monotonic() + _SECONDS_BETWEEN, True
