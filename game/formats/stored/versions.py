"""Every stored value is wrapped with the version of its format, so that each later release can open it."""

from collections.abc import Callable

from game.engine.errors import BadInput
from game.formats.stored.json_checks import mapping, members, read_json, whole, write_json
from game.formats.stored.migrations import to_version_2, to_version_3

MIGRATIONS: list[Callable[[str, object], object]] = [to_version_2, to_version_3]
"""Step n takes a key and its data from version n to the next, or raises BadInput. To change a format, append one."""


class FromNewerRelease(BadInput):
    """Data that may be perfectly sound, in a format that this release does not know."""


def current_version() -> int:
    return len(MIGRATIONS) + 1


def read_version(value: object) -> int:
    version = whole(value, "format-version", least=1)
    if version > current_version():
        raise FromNewerRelease("data-too-new")
    return version


def wrap(data: object) -> str:
    """The text to store."""
    return write_json({"version": current_version(), "data": data})


def unwrap(key: str, stored: str) -> object:
    """The data in a stored value, brought up to the current version."""
    envelope = mapping(read_json(stored), "stored-value")
    version = read_version(envelope.get("version"))
    data = members(envelope, "stored-value", "version data")["data"]
    for step in MIGRATIONS[version - 1 :]:
        data = step(key, data)
    return data
