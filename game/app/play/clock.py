"""A game's clock."""

from collections.abc import Callable

from game.app.host import Host


class Clock:
    def __init__(self, host: Host, on_second: Callable[[], object] | None) -> None:
        """While it runs, `on_second` is called just after each whole second."""
        self._now, self._on_second, self._alarm = host.now, on_second, host.alarm(self._ring)
        self._banked: float = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def elapsed(self) -> int:
        """Whole milliseconds of play."""
        return int(self._banked + (0 if self._since is None else self._now() - self._since))

    def stop_at(self, elapsed: int) -> None:
        self._banked, self._since = elapsed, None

    def run(self, running: bool) -> None:
        """Start or stop the clock. Telling it what it is doing already changes nothing."""
        if running and self._since is None:
            self._since = self._now()
            self._set_alarm()
        elif not running and self._since is not None:
            self._banked += self._now() - self._since
            self._since = None

    def _set_alarm(self) -> None:
        if self.running and self._on_second:
            self._alarm.start(1001 - self.elapsed() % 1000)

    def _ring(self) -> None:
        if self.running and self._on_second:
            self._on_second()
        self._set_alarm()
