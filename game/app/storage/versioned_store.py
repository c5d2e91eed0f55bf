"""All reading and writing of stored data: versioned, checked, and never at the cost of what it cannot read."""

from binascii import crc32
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.app.records.merging import merged
from game.app.storage.store import OwnStore, Store
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.json_checks import Data, mapping
from game.formats.stored.keys import ASIDE, DAMAGED, NEWER, REPLAY
from game.formats.stored.kinds import checked, is_known
from game.formats.stored.versions import FromNewerRelease, unwrap, wrap

T = TypeVar("T")

CANNOT_SAVE, TOO_NEW = Message("cannot-save"), Message("newer-data-set-aside")


class _Waiting(NamedTuple):
    """A change that lives in memory until the store takes it."""

    value: str | None
    replaces: str | None
    joint: bool
    """It must be written together with the other joint changes, or not at all."""


class VersionedStore:
    """Each read sees what other tabs have written, and what waits here for room. Each write tries all that waits."""

    def __init__(self, store: Store, warn: Callable[[Message], None]) -> None:
        self.warn = warn
        self._store = OwnStore(store)
        self._waiting: dict[str, _Waiting] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._warned: set[str] = set()

    def keys(self, prefix: str = "") -> list[str]:
        """Those that begin with `prefix`, in order."""
        self._catch_up(self._waiting)
        keys = {*self._store.keys(prefix), *(key for key in self._waiting if key.startswith(prefix))}
        self._parsed = {key: both for key, both in self._parsed.items() if key in keys or not key.startswith(prefix)}
        return sorted(key for key in keys if key not in self._waiting or self._waiting[key].value is not None)

    def text(self, key: str) -> str | None:
        """A value as it is stored, unchecked."""
        self._catch_up([key])
        return self._waiting[key].value if key in self._waiting else self._store.get(key)

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """None if there is no such value, or if it is damaged or too new, in which case it is set aside."""
        return self._parse(key, self.text(key), parse)

    def read_cached(self, key: str, parse: Callable[[object], T]) -> T | None:
        """Like `read`, but unchanged text gives the same object again. Each key must always have the same `parse`."""
        stored = self.text(key)
        known, value = self._parsed.pop(key, (None, None))
        parsed: T | None = value if stored == known else self._parse(key, stored, parse)
        if stored is not None and parsed is not None:
            self._parsed[key] = stored, parsed
        return parsed

    def write(self, key: str, data: object) -> bool:
        """False if the value could only be kept in memory, where later reads still find it."""
        return self.write_together({key: data})

    def write_together(self, changes: Data) -> bool:
        """Several values that must agree, so the store gets all of them or none."""
        for key, data in changes.items():
            self._check_version(key)
            self._hold(key, wrap(key, data), joint=len(changes) > 1)
        if not self._commit(next(iter(changes))):
            self._warn_once(CANNOT_SAVE)
            return False
        self.retry()
        return True

    def amend(self, key: str, changes: Mapping[str, object]) -> bool:
        """Change some members of a stored object, leaving the rest as any tab last wrote them."""
        return self.write(key, {**(self.read(key, lambda data: mapping(data, key)) or {}), **changes})

    def remove(self, key: str) -> None:
        self._check_version(key)
        self._hold(key, None, joint=False)
        self._commit(key)

    def retry(self) -> None:
        """Write what waits in memory, if there is room now: results first, and replays last."""
        waiting = self._waiting
        for key in sorted(waiting, key=lambda key: (not waiting[key].joint, key.startswith(REPLAY))):
            if key in self._waiting and not self._commit(key):
                return
        self._warned.discard(CANNOT_SAVE.id)  # So that the next failure is told too.

    def everything(self) -> Data:
        """All settings, games and records, checked, by key."""
        found = {key: self.read(key, partial(checked, key)) for key in self.keys() if is_known(key)}
        return {key: data for key, data in found.items() if data is not None}

    def aside(self) -> dict[str, str]:
        """All that could not be read, exactly as it was stored."""
        return {key: self.text(key) or "" for key in self.keys(ASIDE)}

    def replace(self, before: Data, after: Data, aside: Mapping[str, str]) -> bool:
        """Go from `everything()` to `after`, and add to what is set aside: wholly, or else not at all."""
        changes = self._joint() | _differences(before, after) | dict(aside)
        if not self._store.change(changes):
            return False
        self._waiting = {key: change for key, change in self._waiting.items() if key not in changes}
        return True

    def take_in(self, data: Data, aside_keys: Collection[str]) -> None:
        """Merge data that was set aside under these keys. The store is left as it is until the next write."""
        before = self.everything()
        for key, value in (_differences(before, merged(before, data)) | dict.fromkeys(aside_keys)).items():
            self._hold(key, value, joint=True)

    def _parse(self, key: str, stored: str | None, parse: Callable[[object], T]) -> T | None:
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

    def _check_version(self, key: str) -> None:
        """Before a value is replaced: a newer release in another tab may have written it."""
        self.read(key, lambda data: data)

    def _set_aside(self, why: str, key: str, stored: str) -> None:
        # Named for its content, so that it replaces nothing else that was set aside from the same key.
        self._hold(f"{why}{crc32(stored.encode(errors='replace')):08x}:{key}", stored, joint=True)
        self._hold(key, None, joint=True)
        self._commit(key)

    def _hold(self, key: str, value: str | None, joint: bool) -> None:
        old = self._waiting.get(key) or _Waiting(None, self._store.get(key), joint)
        self._waiting[key] = _Waiting(value, old.replaces, joint or old.joint)

    def _joint(self) -> dict[str, str | None]:
        return {key: change.value for key, change in self._waiting.items() if change.joint}

    def _commit(self, key: str) -> bool:
        """Write the change that waits for a key, with those that must go with it. Recent replays make way."""
        if key in self._waiting:
            self._catch_up(self._joint() if self._waiting[key].joint else [key])
        if key not in self._waiting:
            return True
        changes = self._joint() if self._waiting[key].joint else {key: self._waiting[key].value}
        while not self._store.change(changes):
            if not self._store.give_up_a_replay():
                return False
        for written in changes:
            del self._waiting[written]
        return True

    def _catch_up(self, keys: Collection[str]) -> None:
        """If another tab has written where a change waits, merge all that waits with the store, as with a backup."""
        if all(self._waiting[key].replaces == self._store.get(key) for key in keys if key in self._waiting):
            return
        waiting, self._waiting = self._waiting, {}
        ours = {key: unwrap(key, change.value) for key, change in waiting.items() if change.value and is_known(key)}
        stored = self.everything()
        for key, value in _differences(stored, merged(ours, stored)).items():
            self._hold(key, value, joint=key not in waiting or waiting[key].joint)

    def _warn_once(self, message: Message) -> None:
        if message.id not in self._warned:
            self._warned.add(message.id)
            self.warn(message)


def _differences(before: Data, after: Data) -> dict[str, str | None]:
    changed = {key: wrap(key, data) for key, data in after.items() if data != before.get(key)}
    return dict.fromkeys(before.keys() - after.keys()) | changed
