"""Making a field or a puzzle before the player asks for it."""

from collections.abc import Callable

from game.app.host import Host
from game.app.jobs import SLICE_MS, JobRunner
from game.engine.layout import Layout
from game.engine.setup import Setup
from game.engine.work import Work

_SLICE_IN_PLAY_MS = 2
"""It works just after each frame, and so briefly that no press waits for it."""


class MadeAhead:
    """It holds one field at a time."""

    def __init__(self, host: Host, make: Callable[[Setup], Work[Layout | None]]) -> None:
        self._later, self._jobs, self._make = host.later, JobRunner(host, _SLICE_IN_PLAY_MS), make
        self._next: tuple[Setup, Work[Layout | None]] | None = None
        self._layout: Layout | None = None

    def begin(self, setup: Setup, wanted_soon: bool = False) -> None:
        """Work that is under way for this setup goes on. It gets more of each frame if the field is `wanted_soon`."""
        self._jobs.slice_ms = SLICE_MS if wanted_soon else _SLICE_IN_PLAY_MS
        if self._next is None or self._next[0] != setup:
            self._jobs.cancel()
            self._next, self._layout = (setup, work := self._make(setup)), None
            self._later(lambda: self._start(work) if self._next == (setup, work) else None)

    def slow_down(self) -> None:
        """The player has turned to something else."""
        self._jobs.slice_ms = _SLICE_IN_PLAY_MS

    def take(self, setup: Setup) -> Work[Layout | None]:
        """The field that is ready, or the rest of the work on it, or else all the work."""
        if self._next is None or self._next[0] != setup:
            return (yield from self._make(setup))
        self._jobs.cancel()
        work, layout, self._next = self._next[1], self._layout, None
        return layout or (yield from work)

    def _start(self, work: Work[Layout | None]) -> None:
        self._jobs.start(work, self._keep, failed=lambda: self._keep(None))

    def _keep(self, layout: Layout | None) -> None:
        self._layout, self._next = layout, self._next if layout else None
