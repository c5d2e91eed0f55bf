"""All that the app needs from the outside world, handed in at one place."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any, Protocol

from game.app.coroutines import run_coroutine
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.backups import Entry
from game.formats.stored.rows import Row
from game.formats.stored.saves import read_time


class StoreError(Exception):
    """The store or the database is missing, blocked or full."""


class Store(Protocol):
    """Text by key, shared with other tabs and with other sites of the same origin. Any call may raise StoreError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Database(Protocol):
    """Rows by key, shared with other tabs. Each call is one transaction, and may raise StoreError."""

    async def revision(self) -> str:
        """What the last write was named. It is empty before the first."""

    async def read(self, keys: Sequence[str]) -> list[str | None]: ...

    async def scan(self, after: str, before: str, most: int, by_tag: bool = False) -> list[Entry]:
        """The first rows whose keys, or else whose tags, lie between these two, in that order."""

    async def write(self, revision: str, rows: Sequence[Row] = (), removed: Sequence[str] = ()) -> str:
        """Gives the revision that this one replaces."""


class Locks(Protocol):
    available: bool

    def take(self, name: str, lost: Callable[[], object]) -> Callable[[], object]:
        """Take a lock away from any tab that holds it. Gives what releases it. `lost` is called if it is taken."""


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
