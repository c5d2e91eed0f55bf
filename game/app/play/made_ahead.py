"""Making the next Evil field or puzzle while the player is busy with this one."""

from collections.abc import Callable

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.signal import Signal
from game.engine.grades import Grade
from game.engine.layout import Layout
from game.engine.setup import Setup
from game.engine.work import Work

_SLICE_MS = 2
"""It works just after each frame, and so briefly that no press waits for it."""


class MadeAhead:
    def __init__(self, host: Host, make: Callable[[Setup], Work[Layout | None]]) -> None:
        self._later, self._jobs, self._make = host.later, JobRunner(host, _SLICE_MS), make
        self._next: tuple[Setup, Work[Layout | None]] | None = None
        self._layout: Layout | None = None
        self.finished: Signal[[]] = Signal()

    def begin(self, setup: Setup) -> None:
        """Easier fields come at once, so nothing is done for them."""
        if setup.logic is Grade.EVIL and not self._is_for(setup):
            self._jobs.cancel()
            self._next, self._layout = (setup, work := self._make(setup)), None
            self._later(lambda: self._start(work) if self._next == (setup, work) else None)

    def ready_for(self, setup: Setup) -> Layout | None:
        return self._layout if self._is_for(setup) else None

    def take(self, setup: Setup) -> Work[Layout | None]:
        """The field that is ready, or the rest of the work on it, or else all the work."""
        if self._next is None or self._next[0] != setup:
            return (yield from self._make(setup))
        self._jobs.cancel()
        work, layout, self._next = self._next[1], self._layout, None
        return layout or (yield from work)

    def _start(self, work: Work[Layout | None]) -> None:
        self._jobs.start(work, self._keep, failed=lambda: self._keep(None))

    def _is_for(self, setup: Setup) -> bool:
        return self._next is not None and self._next[0] == setup

    def _keep(self, layout: Layout | None) -> None:
        self._layout, self._next = layout, self._next if layout else None
        self.finished.emit()
