"""What the app needs of the browser's storage."""

from typing import Protocol


class StoreError(Exception):
    """The store is full or blocked."""


class Store(Protocol):
    """Text by key, shared with other tabs and with other sites of the same origin. Any call may raise StoreError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
