"""The small values that are read and written at once: versioned, checked, and never lost for being unreadable."""

from binascii import crc32
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from game.app.host import Store, StoreError
from game.app.signal import Signal
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.json_checks import mapping
from game.formats.stored.keys import DAMAGED, NEWER
from game.formats.stored.versions import FromNewerRelease, unwrap, wrap

T = TypeVar("T")

PREFIX = "fairsweep:"
CANNOT_SAVE = Message("cannot-save")


class VersionedStore:
    """Keys are given without the prefix. What the store will not take waits in memory, where reads still find it."""

    def __init__(self, store: Store, warn: Callable[[Message], None]) -> None:
        self._store, self._warn = store, warn
        self._unsaved: dict[str, str] = {}
        self._parsed: dict[str, tuple[str, object, Any]] = {}
        self._warned: set[str] = set()
        self.changed_elsewhere: Signal[[str]] = Signal()
        """Another tab has written or removed this key."""

    @property
    def is_failing(self) -> bool:
        return bool(self._unsaved)

    def keys(self, prefix: str | tuple[str, ...] = "") -> list[str]:
        """Those that begin with `prefix`, in order."""
        stored = []
        with suppress(StoreError):
            stored = self._store.keys()
        keys = {*self._unsaved, *(key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX))}
        return sorted(key for key in keys if key.startswith(prefix))

    def text(self, key: str) -> str | None:
        """A value as it is stored, unchecked."""
        with suppress(StoreError):
            return self._unsaved.get(key) or self._store.get(PREFIX + key)
        return None

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """None if there is no such value, or if it is damaged or too new, in which case it is set aside."""
        return self.read_text(key, lambda key, stored: parse(unwrap(key, stored)), parse)

    def read_text(self, key: str, parse: Callable[[str, str], T], parsed_as: object) -> T | None:
        """Unchanged text is not parsed again while `parsed_as` stays the same."""
        stored = self.text(key)
        if stored is None:
            return None
        if self._parsed.get(key, ())[:2] != (stored, parsed_as):
            try:
                self._parsed[key] = stored, parsed_as, parse(key, stored)
            except BadInput as cause:
                if self._set_aside(key, stored, cause):
                    self.remove(key)
                return None
        value: T = self._parsed[key][2]
        return value

    def write(self, key: str, data: object) -> bool:
        """False if the value could only be kept in memory."""
        return self.write_text(key, wrap(data))

    def write_text(self, key: str, stored: str) -> bool:
        self._unsaved[key] = stored
        if not self.retry():
            self.warn_once(CANNOT_SAVE)
        return key not in self._unsaved

    def write_if_room(self, key: str, stored: str) -> bool:
        """For a value that can be made again. It never waits in memory, and the player is not told."""
        with suppress(StoreError):
            self._store.set(PREFIX + key, stored)
            return True
        return False

    def amend(self, key: str, changes: Mapping[str, object]) -> None:
        """Change some members of a stored object, leaving the rest as any tab last wrote them."""
        self.write(key, {**(self.read(key, lambda data: mapping(data, key)) or {}), **changes})

    def remove(self, key: str) -> None:
        self._forget(key)
        with suppress(StoreError):
            self._store.remove(PREFIX + key)
        self.retry()

    def retry(self) -> bool:
        """Write what waits in memory. The order is kept, so nothing is written over before it has been set aside."""
        for key, stored in list(self._unsaved.items()):
            if not self.write_if_room(key, stored):
                return False
            del self._unsaved[key]
        return True

    def _set_aside(self, key: str, stored: str, cause: BadInput) -> bool:
        """Keep a copy of a value that cannot be read, and say so. False if the copy is only in memory."""
        self.warn_of_unreadable(cause)
        why = NEWER if isinstance(cause, FromNewerRelease) else DAMAGED
        # Named for its content, so that it replaces nothing else that was set aside from the same key.
        return self.write_text(f"{why}{crc32(stored.encode(errors='replace')):08x}:{key}", stored)

    def warn_of_unreadable(self, cause: BadInput) -> None:
        if isinstance(cause, FromNewerRelease):
            self.warn_once(Message("newer-data-set-aside"))
        else:
            self.warn_once(Message("damaged-data-set-aside", cause=cause.message))

    def warn_once(self, message: Message) -> None:
        if message.id not in self._warned:
            self._warned.add(message.id)
            self._warn(message)

    def note_change_elsewhere(self, key: str) -> None:
        """What another tab has written is later than anything that waits here."""
        self._forget(key)
        self.changed_elsewhere.emit(key)

    def _forget(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._parsed.pop(key, None)
