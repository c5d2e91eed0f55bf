"""Work that must be done before a game can begin, such as making a puzzle."""

from collections.abc import Callable
from typing import TypeVar

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.signal import Signal
from game.engine.work import Work

T = TypeVar("T")
_SLICE_MS = 50
"""Nobody is playing meanwhile, and most such work is then done in one go."""


class Preparation:
    def __init__(self, host: Host) -> None:
        self._jobs = JobRunner(host, _SLICE_MS)
        self.progressed: Signal[[float | None]] = Signal()
        """How far it has come, or None when nothing is under way any more."""

    def start(self, work: Work[T], done: Callable[[T], object]) -> None:
        def finished(result: T) -> None:
            self.progressed.emit(None)
            done(result)

        self._jobs.start(work, finished, self.progressed.emit, failed=lambda: self.progressed.emit(None))

    def cancel(self) -> None:
        if self._jobs.busy:
            self._jobs.cancel()
            self.progressed.emit(None)
