"""Bringing back data that an older release set aside because it could not read it."""

from collections.abc import Mapping
from contextlib import suppress

from game.app.records.merging import merged
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.formats.stored import keys
from game.formats.stored.json_checks import Data
from game.formats.stored.kinds import checked
from game.formats.stored.versions import unwrap


def recover_set_aside(storage: VersionedStore) -> bool:
    """Merge all of it that this release can read with what has been stored since. False if there is none.

    This writes nothing, or an open tab of the older release could set it aside again, and so on without end.
    """
    recovered, names = readable(storage.aside())
    if names:
        storage.take_in(recovered, names)
    return bool(names)


def readable(aside: Mapping[str, str]) -> tuple[Data, list[str]]:
    """What was set aside and can now be read: the data, and the keys that it was kept under."""
    recovered: Data = {}
    names = []
    for name, stored in aside.items():
        key = name.split(":", 3)[-1]
        # Version 1 took all the settings for damaged if it did not know one of their values.
        if name.startswith(keys.NEWER) or key == keys.SETTINGS:
            with suppress(BadInput):
                recovered = merged(recovered, {key: checked(key, unwrap(key, stored))})
                names.append(name)
    return recovered, names
