"""A game's clock. It is told the time; it never asks."""


class Clock:
    def __init__(self, elapsed: int = 0) -> None:
        self._banked: float = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def elapsed(self, now: float) -> int:
        """Whole milliseconds of play."""
        return int(self._banked + (0 if self._since is None else now - self._since))

    def run(self, running: bool, now: float) -> None:
        """Start or stop the clock. Telling it what it is doing already changes nothing."""
        if running and self._since is None:
            self._since = now
        elif not running and self._since is not None:
            self._banked += now - self._since
            self._since = None
