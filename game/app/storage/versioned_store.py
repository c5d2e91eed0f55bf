"""All reading and writing of stored data: versioned, checked, and never at the cost of what it cannot read."""

from binascii import crc32
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from game.app.storage.store import Store, StoreError
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.json_checks import Data, mapping
from game.formats.stored.keys import ASIDE, DAMAGED, NEWER, REPLAY
from game.formats.stored.kinds import checked, is_known
from game.formats.stored.versions import FromNewerRelease, unwrap, wrap

T = TypeVar("T")

PREFIX = "fairsweep:"

CANNOT_SAVE, TOO_NEW = Message("cannot-save"), Message("newer-data-set-aside")


class _Unsaved(NamedTuple):
    """A value that lives in memory, for as long as the store holds what it was meant to replace."""

    value: str | None
    replaces: str | None
    aside_key: str = ""
    """Where what it replaces would have been set aside, had there been room. That must stay where it is."""


class VersionedStore:
    """Keys are given without the prefix. Nothing is cached, so each read sees what other tabs have written."""

    def __init__(self, store: Store, warn: Callable[[Message], None]) -> None:
        self.warn = warn
        self._store = store
        self._unsaved: dict[str, _Unsaved] = {}
        self._warned: set[str] = set()

    def keys(self, prefix: str = "") -> list[str]:
        """Those that begin with `prefix`, in order."""
        keys = {*self._stored_keys(prefix), *(key for key in self._unsaved if key.startswith(prefix))}
        return sorted(key for key in keys if key not in self._unsaved or self.text(key) is not None)

    def text(self, key: str) -> str | None:
        """A value as it is stored, unchecked."""
        stored = self._get(key)
        if key in self._unsaved and self._unsaved[key].replaces != stored:
            del self._unsaved[key]
        return self._unsaved[key].value if key in self._unsaved else stored

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """None if there is no such value, or if it is damaged or too new, in which case it is set aside."""
        stored = self.text(key)
        if stored is None:
            return None
        try:
            return parse(unwrap(key, stored))
        except FromNewerRelease:
            self._warn_once(TOO_NEW)
            self._set_aside(NEWER, key, stored)
        except BadInput as cause:
            self._warn_once(Message("damaged-data-set-aside", cause=cause.message))
            self._set_aside(DAMAGED, key, stored)
        return None

    def write(self, key: str, data: object) -> bool:
        """False if the value could only be kept in memory, where later reads still find it."""
        self.read(key, lambda data: data)  # A newer release in another tab may have written here.
        value = wrap(data)
        if self._may_overwrite(key) and self._put(key, value):
            self._unsaved.pop(key, None)
            return True
        self._unsaved[key] = self._unsaved.get(key, _Unsaved(None, self._get(key)))._replace(value=value)
        self._warn_once(CANNOT_SAVE)
        return False

    def amend(self, key: str, changes: Mapping[str, object]) -> bool:
        """Change some members of a stored object, leaving the rest as any tab last wrote them."""
        return self.write(key, {**(self.read(key, lambda data: mapping(data, key)) or {}), **changes})

    def remove(self, key: str) -> None:
        self.read(key, lambda data: data)
        if self._may_overwrite(key):
            self._unsaved.pop(key, None)
            self._delete(key)
        else:
            self._unsaved[key] = self._unsaved[key]._replace(value=None)

    def forget_aside(self, name: str) -> None:
        """Drop something that was set aside, once it has been read back."""
        self._delete(name)

    def everything(self) -> Data:
        """All settings, games and records, checked, by key."""
        found = {key: self.read(key, partial(checked, key)) for key in self.keys() if is_known(key)}
        return {key: data for key, data in found.items() if data is not None}

    def aside(self) -> dict[str, str]:
        """All that could not be read, exactly as it was stored."""
        stuck = {value.aside_key: value.replaces or "" for value in self._unsaved.values() if value.aside_key}
        return stuck | {key: self._get(key) or "" for key in self.keys(ASIDE)}

    def replace(self, before: Data, after: Data, aside: Mapping[str, str]) -> bool:
        """Go from `everything()` to `after`, and add to what is set aside: wholly, or else not at all."""
        changes = {key: wrap(data) for key, data in after.items() if data != before.get(key)} | dict(aside)
        if not all(map(self._may_overwrite, changes)):
            return False
        replaced: list[tuple[str, str | None]] = []
        try:
            for key, value in changes.items():
                old = self._get(key)
                self._store.set(PREFIX + key, value)
                replaced.append((key, old))
        except StoreError:
            for key, old in reversed(replaced):  # Each step back is to a state that fitted a moment ago.
                if old is None:
                    self._delete(key)
                else:
                    self._put(key, old)
            return False
        for key in before.keys() - after.keys():
            self.remove(key)
        return True

    def _may_overwrite(self, key: str) -> bool:
        """Not while the store holds the only copy of something unreadable there."""
        unsaved = self._unsaved.get(key)
        return unsaved is None or not unsaved.aside_key or self._put(unsaved.aside_key, unsaved.replaces or "")

    def _set_aside(self, why: str, key: str, stored: str) -> None:
        # Named for its content, so that it replaces nothing else that was set aside from the same key.
        aside_key = f"{why}{crc32(stored.encode(errors='replace')):08x}:{key}"
        if key in self._unsaved:  # It was only ever in memory.
            self._unsaved[key] = self._unsaved[key]._replace(value=None)
        elif self._put(aside_key, stored):
            self._delete(key)
        else:
            self._unsaved[key] = _Unsaved(None, stored, aside_key)

    def _put(self, key: str, value: str) -> bool:
        while True:
            try:
                self._store.set(PREFIX + key, value)
            except StoreError:
                if not self._give_up_a_replay():
                    return False
            else:
                return True

    def _give_up_a_replay(self) -> bool:
        oldest = min(self._stored_keys(REPLAY), default=None)
        if oldest is None:
            return False
        try:
            # A full store takes a value that it already holds. A blocked one does not, and room would not help it.
            self._store.set(PREFIX + oldest, self._get(oldest) or "")
            self._store.remove(PREFIX + oldest)
        except StoreError:
            return False
        return True

    def _get(self, key: str) -> str | None:
        try:
            return self._store.get(PREFIX + key)
        except StoreError:
            return None

    def _delete(self, key: str) -> None:
        with suppress(StoreError):
            self._store.remove(PREFIX + key)

    def _stored_keys(self, prefix: str) -> list[str]:
        try:
            keys = self._store.keys()
        except StoreError:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]

    def _warn_once(self, message: Message) -> None:
        if message.id not in self._warned:
            self._warned.add(message.id)
            self.warn(message)
