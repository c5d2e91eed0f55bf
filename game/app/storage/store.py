"""What the app needs of the browser to keep things."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.formats.stored.backups import Entry
from game.formats.stored.rows import Row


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
