"""All that the app needs from the outside world, handed in at one place."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.app.storage.versioned_store import Store


@dataclass(frozen=True)
class Host:
    now: Callable[[], float]
    """Milliseconds on a steady clock."""
    epoch_ms: Callable[[], int]
    later: Callable[[Callable[[], object]], None]
    """Calls back once the page has drawn and taken input."""
    warn: Callable[[str], None]
    """Tells the player that something is wrong."""
    store: Store
    rng: Random

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(48):012x}"
