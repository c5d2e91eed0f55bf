"""A store that stands in for the browser's."""

from game.app.storage.store import StoreError


class MemoryStore:
    def __init__(self, capacity: int | None = None) -> None:
        self.values: dict[str, str] = {}
        self.capacity = capacity
        """In characters, of keys and values together."""

    @property
    def used(self) -> int:
        return sum(len(key) + len(value) for key, value in self.values.items())

    def get(self, key: str) -> str | None:
        return self.values.get(key)

    def set(self, key: str, value: str) -> None:
        growth = len(value) - len(self.values[key]) if key in self.values else len(key) + len(value)
        if self.capacity is not None and growth > 0 and self.used + growth > self.capacity:
            raise StoreError
        self.values[key] = value

    def remove(self, key: str) -> None:
        self.values.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.values)
