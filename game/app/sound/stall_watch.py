"""After a switch of apps, iOS can leave an audio context with a clock that never moves. Only a new context helps."""

_STILL_READINGS = 4
"""A device can take a moment to start."""
_MOST_REPLACEMENTS = 3
"""Where no context ever runs, there is no use in going on."""


class StallWatch:
    """Fed with an audio clock that should be running, four times a second."""

    def __init__(self) -> None:
        self._reading: float | None = None
        self._still = self._replacements = 0

    def needs_new_context(self, reading: float) -> bool:
        last, self._reading = self._reading, reading
        if reading != last:
            self._still = 0
            if last is not None:
                self._replacements = 0
            return False
        self._still += 1
        if self._still < _STILL_READINGS or self._replacements >= _MOST_REPLACEMENTS:
            return False
        self._reading, self._replacements = None, self._replacements + 1
        return True

    def restart(self) -> None:
        """The clock has been stopped on purpose."""
        self._reading, self._replacements = None, 0
