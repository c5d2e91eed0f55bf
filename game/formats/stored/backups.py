"""The backup file: all stored data in one JSON object."""

from typing import NamedTuple

from game.engine.errors import BadInput
from game.formats.interchange.lines import decode
from game.formats.stored import keys
from game.formats.stored.json_checks import MAX_CHARACTERS, Data, mapping, members, read_json, text, write_json
from game.formats.stored.kinds import checked
from game.formats.stored.versions import FromNewerRelease, current_version, migrate, read_version

MAX_BYTES = 2 * MAX_CHARACTERS
"""Room for the largest backup, saved again as UTF-16."""
_FORMAT = "fairsweep-backup"


class Backup(NamedTuple):
    data: Data
    aside: dict[str, str]
    """What could not be read, exactly as it was stored."""


def write_backup(backup: Backup) -> str:
    return write_json({"format": _FORMAT, "version": current_version(), **backup._asdict()}) + "\n"


def read_backup(file: bytes) -> Backup:
    """Every value in it is checked, and brought up to the current version."""
    if len(file) > MAX_BYTES:
        raise BadInput("backup-too-large", megabytes=MAX_BYTES // 1000000)
    source = (decode(file) or "").lstrip("\ufeff")
    if not source.lstrip().startswith("{") or f'"{_FORMAT}"' not in source:
        raise BadInput("not-a-backup") if file.strip() else BadInput("file-empty")
    try:
        return _read(mapping(read_json(source), "backup"))
    except FromNewerRelease:
        raise BadInput("backup-too-new") from None
    except BadInput as cause:
        raise BadInput("backup-damaged", cause=cause.message) from None


def _read(file: Data) -> Backup:
    text(file.get("format"), "format", _FORMAT)
    version = read_version(file.get("version"))
    found = members(file, "backup", "format version data aside")
    data, aside = mapping(found["data"], "data"), mapping(found["aside"], "data-set-aside")
    return Backup(
        {_key(key): checked(key, migrate(key, value, version)) for key, value in data.items()},
        {_key(key, keys.ASIDE): text(value, "data-set-aside") for key, value in aside.items()},
    )


def _key(key: str, prefix: str = "") -> str:
    return text(key, "key", prefix + "[ -~]+")
