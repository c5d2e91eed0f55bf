"""All that the app needs from the outside world, handed in at one place."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from game.app.storage.store import Store
from game.engine.message import Message


class Alarm(Protocol):
    def start(self, milliseconds: float) -> None:
        """Ring once after this long, in place of any ring that is still to come."""

    def cancel(self) -> None: ...


@dataclass(frozen=True)
class Host:
    now: Callable[[], float]
    """Milliseconds on a steady clock."""
    epoch_ms: Callable[[], int]
    later: Callable[[Callable[[], object]], None]
    """Calls back once the page has drawn and taken input."""
    throttled: Callable[[Callable[[], object]], None]
    """Like `later`, but in a quick run of calls each callback runs only a few times a second, and after the last."""
    alarm: Callable[[Callable[[], object]], Alarm]
    """Makes an alarm that rings by calling back."""
    warn: Callable[[Message], None]
    """Tells the player that something is wrong."""
    store: Store
    rng: Random

    def new_id(self) -> str:
        """Letters and digits that no other tab or device will give."""
        return f"{self.rng.getrandbits(48):012x}"
