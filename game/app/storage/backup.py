"""Backing up everything to one file, and restoring it here or on another device."""

from game.app.records.merging import merged, recover
from game.app.settings import settings_from_data
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.formats.stored import keys
from game.formats.stored.backups import Backup, read_backup, write_backup
from game.formats.stored.histories import history_from_data
from game.formats.stored.json_checks import Data


def back_up(storage: VersionedStore) -> str:
    return write_backup(Backup(storage.everything(), storage.aside()))


def restore(storage: VersionedStore, data: bytes) -> str:
    """Merge a backup into what is stored, and say what it added. After BadInput nothing has changed."""
    backup = read_backup(data)
    _check_settings(backup.data, "The backup is damaged.")
    recovered, names = recover(backup.aside)
    before = storage.everything()
    after = merged(before, merged(backup.data, recovered))
    _check_settings(after, "The backup’s settings do not go with this device’s.")
    known = {*names, *storage.aside()}
    aside = {name: stored for name, stored in backup.aside.items() if name not in known}
    if after == before and not aside:
        return "Everything in this backup is here already."
    if not storage.replace(before, after, aside):
        raise BadInput("The backup does not fit: the browser’s storage is full or blocked. Nothing has changed.")
    return _summary(before, after)


def _check_settings(stored: Data, verdict: str) -> None:
    try:
        settings_from_data(stored.get(keys.SETTINGS, {}))
    except BadInput as cause:
        raise BadInput(f"{verdict} {cause}") from None


def _summary(before: Data, after: Data) -> str:
    changed = [key for key, data in after.items() if data != before.get(key)]
    counts = {
        "finished game": _finished(after) - _finished(before),
        "unfinished game": sum(key.startswith(keys.GAME) for key in changed),
        "replay": len({key.partition(":")[2] for key in changed if key.startswith((keys.BEST, keys.REPLAY))}),
    }
    parts = [f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count]
    parts += [name for key, name in ((keys.DAILIES, "daily results"), (keys.SETTINGS, "settings")) if key in changed]
    *others, last = parts or ["the backup"]
    return f"Restored {', '.join(others)}{' and ' if others else ''}{last}."


def _finished(stored: Data) -> int:
    return sum(history_from_data(key, data).games for key, data in stored.items() if key.startswith(keys.HISTORY))
