"""All that the app needs from the outside world, handed in at one place."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, Protocol

from game.app.coroutines import run_coroutine
from game.app.storage.store import Database, Locks, Store
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.saves import read_time


class Alarm(Protocol):
    def start(self, milliseconds: float) -> None:
        """Ring once after this long, in place of any ring that is still to come."""

    def cancel(self) -> None: ...


@dataclass(frozen=True)
class Host:
    now: Callable[[], float]
    """Milliseconds on a steady clock."""
    wall_clock: Callable[[], int]
    """Milliseconds since the epoch, by a clock that may be set wrong."""
    today: Callable[[], date]
    later: Callable[[Callable[[], object]], None]
    """Calls back once the page has drawn and taken input."""
    alarm: Callable[[Callable[[], object]], Alarm]
    """Makes an alarm that rings by calling back."""
    warn: Callable[[Message], None]
    """Tells the player that something is wrong."""
    store: Store
    database: Database
    locks: Locks
    rng: Random

    def epoch_ms(self) -> int:
        """The time of day as it can be stored, even if the device says that it is before 1970."""
        return read_time(self.wall_clock())

    def run(self, call: Coroutine[Any, Any, object]) -> None:
        """Begin an `async` call. If it raises BadInput, the player is told."""

        async def guarded() -> None:
            try:
                await call
            except BadInput as cause:
                self.warn(cause.message)

        run_coroutine(guarded())

    def new_id(self) -> str:
        """Letters and digits that no other tab or device will give."""
        return f"{self.rng.getrandbits(48):012x}"
