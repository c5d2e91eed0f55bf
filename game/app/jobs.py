"""Runs long work in slices, so that the page keeps drawing and taking input."""

from collections.abc import Callable
from typing import TypeVar

from game.app.host import Host
from game.app.signal import Signal
from game.engine.message import Message
from game.engine.work import Work

T = TypeVar("T")

SLICE_MS = 12
FAILURE = Message("job-failed")
_PREPARATION_SLICE_MS = 50
"""Nobody is playing meanwhile, and most such work is then done in one go."""


class JobFailed(Exception):
    """Carries a job's error to the console. The player has been told, and the game can go on."""


class JobRunner:
    """Does one job at a time: starting another drops the one under way. A job that fails costs nothing but itself."""

    def __init__(self, host: Host, slice_ms: float = SLICE_MS) -> None:
        self._host, self.slice_ms = host, slice_ms
        self._job: object | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Work[T],
        done: Callable[[T], object],
        progress: Callable[[float], object] = lambda share: None,
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        """The first slice runs at once, so short work is done before this returns.

        If the work raises an error, `failed` is called in place of `done`, to release whatever waits for it.
        """
        self._job = work

        def run_slice() -> None:
            if self._job is not work:
                return
            deadline = self._host.now() + self.slice_ms
            try:
                share = next(work)
                while self._host.now() < deadline:
                    share = next(work)
            except StopIteration as finished:
                result = finished.value
            except Exception as error:
                self._job = None
                self._report(error)
                failed()
                return
            else:
                self._host.later(run_slice)
                progress(share)
                return
            self._job = None
            done(result)

        run_slice()

    def cancel(self) -> None:
        self._job = None

    def _report(self, error: Exception) -> None:
        """The error is raised later, since now it would break off the move that started the job."""

        def raise_error() -> None:
            raise JobFailed from error

        self._host.warn(FAILURE)
        self._host.later(raise_error)


class Preparation:
    """Work that must be done before a game can begin, such as making a puzzle."""

    def __init__(self, host: Host) -> None:
        self._jobs = JobRunner(host, _PREPARATION_SLICE_MS)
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
