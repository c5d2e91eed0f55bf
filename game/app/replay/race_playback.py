"""Both games of a race, played on one clock."""

from bisect import bisect_right

from game.app.race.verdict import Race
from game.app.replay.playback import Playback
from game.app.replay.replay_clock import LONGEST_WAIT_MS, ReplayClock


class RacePlayback(ReplayClock):
    def __init__(self, race: Race) -> None:
        super().__init__()
        self.sides = Playback(race.own.record), Playback(race.theirs.record)
        self.length = max(race.ends)
        self._times = sorted(move.at for side in self.sides for move in side.record.moves)

    def play(self, now: float) -> None:
        """From the start again, if it is at the end."""
        self.seek(self._clock if self._clock < self.length else 0)
        self._told = now

    def seek(self, time: float) -> None:
        """Pause at this time, or at the nearer end."""
        self.pause()
        self._clock = max(0, min(time, self.length))
        for side in self.sides:
            side.seek(bisect_right(side.record.moves, self._clock, key=lambda move: move.at))

    def tick(self, now: float) -> None:
        """Make the moves that are due, if playing. A long wait in which neither moves is cut short."""
        if not self._run_to(now):
            return
        time = self._clock
        made = bisect_right(self._times, time)
        if 0 < made < len(self._times) and time > self._times[made - 1] + LONGEST_WAIT_MS:
            time = self._times[made]
        self.seek(time)
        if time < self.length:
            self._told = now
