"""What the app needs of the browser's storage, and our own part of it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

from game.formats.stored.keys import REPLAY

PREFIX = "fairsweep:"


class StoreError(Exception):
    """The store is full or blocked."""


class Store(Protocol):
    """Text by key, shared with other tabs and with other sites of the same origin. Any call may raise StoreError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class OwnStore:
    """Our keys in a store, given without the prefix. It never raises: a blocked store is empty, and takes nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, key: str) -> str | None:
        try:
            return self._store.get(PREFIX + key)
        except StoreError:
            return None

    def keys(self, prefix: str) -> list[str]:
        try:
            keys = self._store.keys()
        except StoreError:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]

    def change(self, changes: Mapping[str, str | None]) -> bool:
        """Write some values and remove those that are None: all of them, or else none."""
        old = {key: self.get(key) for key in changes}
        # What needs most room goes first, so that undoing a step never needs any.
        ordered = sorted(changes, key=lambda key: _size(key, old[key]) - _size(key, changes[key]))
        for done, key in enumerate(ordered):
            if not self._set(key, changes[key]):
                for earlier in ordered[:done]:
                    self._set(earlier, old[earlier])
                return False
        return True

    def give_up_a_replay(self) -> bool:
        """Make room by removing the oldest recent replay. False if there is none, or if room would not help."""
        oldest = min(self.keys(REPLAY), default=None)
        # A full store takes a value that it already holds. A blocked one does not.
        if oldest is None or not self._set(oldest, self.get(oldest) or ""):
            return False
        self._set(oldest, None)
        return self.get(oldest) is None

    def _set(self, key: str, value: str | None) -> bool:
        with suppress(StoreError):
            self._store.remove(PREFIX + key) if value is None else self._store.set(PREFIX + key, value)
            return True
        return value is None


def _size(key: str, value: str | None) -> int:
    return 0 if value is None else len(PREFIX + key) + len(value)
