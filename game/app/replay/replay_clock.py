"""The clock of a replay, which plays, pauses and changes speed. It is told the time; it never asks."""

SPEEDS = (1, 2, 4, 8, 0.5)
LONGEST_WAIT_MS = 3000
"""A longer pause between two moves is cut short."""


class ReplayClock:
    def __init__(self) -> None:
        self.speed: float = SPEEDS[0]
        self._clock: float = 0
        self._told: float | None = None
        """While playing, the last time that it was told."""

    @property
    def playing(self) -> bool:
        return self._told is not None

    @property
    def elapsed(self) -> int:
        """Milliseconds on the game's clock."""
        return max(0, int(self._clock))

    def pause(self) -> None:
        self._told = None

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _run_to(self, now: float) -> bool:
        """False if it is paused."""
        if self._told is not None:
            self._clock += max(0, now - self._told) * self.speed
            self._told = now
        return self.playing
