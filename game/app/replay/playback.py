"""A finished game, played forwards and backwards."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import replace

from game.app.replay.replay_clock import LONGEST_WAIT_MS, ReplayClock
from game.app.signal import Signal
from game.app.view.player_view import PlayerView
from game.engine.moves import Loss, Move
from game.engine.position import Position
from game.engine.record import Record

_LEAD_IN_MS = 500
_BOOKMARK_MOVES = 200


class Playback(ReplayClock):
    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record
        self.game = record.begin()
        self.count = 0
        """How many moves have been made."""
        self.jumped: Signal[[Collection[int]]] = Signal()
        """The count changed, and these cells may look different. `game` and `view` may be other objects now."""
        self._times = [move.at for move in record.moves]
        self._bookmarks = [self.game.copy()]
        """Moves cannot be undone, so going back plays forward from one of these."""

    @property
    def view(self) -> PlayerView:
        return PlayerView(self.game)

    @property
    def length(self) -> int:
        return len(self._times)

    @property
    def next_move(self) -> Move | None:
        return self.record.moves[self.count] if self.count < self.length else None

    def position(self) -> Position | None:
        """What there is to think about here, if anything."""
        return self.game.position() if self.game.opened and not self.game.over else None

    def play(self, now: float) -> None:
        """From the start again, if it is at the end."""
        if self.next_move is None:
            self.seek(0)
        if self.count == 0:
            self._clock = -_LEAD_IN_MS * self.speed
        self._told = now

    def seek(self, count: int) -> None:
        """Pause after this many moves, or at the nearer end."""
        self.pause()
        count = max(0, min(count, self.length))
        self._clock = self._time_after(count)
        self._go_to(count)

    def tick(self, now: float) -> None:
        """Make the moves that are due, if playing."""
        if not self._run_to(now):
            return
        if self.next_move and self._clock > self._time_after(self.count) + LONGEST_WAIT_MS:
            self._clock = max(self._clock, self.next_move.at)
        due = bisect_right(self._times, self._clock)
        if due == self.length:
            self.seek(due)
        else:
            self._go_to(max(due, self.count))

    def taken_over(self) -> Record:
        """An assisted game that goes on from here; from a win or a loss, it goes on from just before the last move."""
        record, count = self.record, self.count - self.game.over
        if count == self.length - 1 and record.replay().loss is Loss.MINE:
            record = record.without_fatal_move()
        moves, taken_back = record.moves[:count], tuple(move for move in record.taken_back if move[0] <= count)
        fresh = record.as_seen().as_new_game()
        return replace(fresh, moves=moves, elapsed=self._time_after(count), assisted=True, taken_back=taken_back)

    def _time_after(self, count: int) -> int:
        return self._times[count - 1] if count else 0

    def _go_to(self, count: int) -> None:
        if count == self.count:
            return
        bookmark = min(count // _BOOKMARK_MOVES, len(self._bookmarks) - 1)
        jumps = count < self.count or bookmark * _BOOKMARK_MOVES > self.count + 1
        if jumps:
            self.game, self.count = self._bookmarks[bookmark].copy(), bookmark * _BOOKMARK_MOVES
        changed: set[int] = set()
        for move in self.record.moves[self.count : count]:
            outcome = self.record.advance(self.game, move)
            changed.update(outcome.changed, *map(self.game.neighbours, outcome.reflagged))
            self.count += 1
            if self.count == len(self._bookmarks) * _BOOKMARK_MOVES:
                self._bookmarks.append(self.game.copy())
        if self.game.start is not None:
            changed.add(self.game.start)  # It is marked once the mines are laid, even if a flag laid them.
        self.jumped.emit(self.game.grid.cells if jumps else changed)
