"""Bringing back data that an older release set aside because it was too new."""

from collections.abc import Mapping
from contextlib import suppress

from game.app.records.merging import merged
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.formats.stored import keys
from game.formats.stored.json_checks import Data
from game.formats.stored.kinds import checked
from game.formats.stored.versions import unwrap


def recover_newer_data(storage: VersionedStore) -> None:
    """Merge all of it that this release can read with what has been stored since."""
    recovered, names = readable(storage.aside())
    if names:
        before = storage.everything()
        if storage.replace(before, merged(before, recovered), {}):
            for name in names:
                storage.forget_aside(name)


def readable(aside: Mapping[str, str]) -> tuple[Data, list[str]]:
    """What was set aside for being too new and can now be read: the data, and the keys that it was kept under."""
    recovered: Data = {}
    names = []
    for name, stored in aside.items():
        if name.startswith(keys.NEWER):
            key = name.removeprefix(keys.NEWER).partition(":")[2]
            with suppress(BadInput):
                recovered = merged(recovered, {key: checked(key, unwrap(key, stored))})
                names.append(name)
    return recovered, names
