"""Backing up everything to one file, and restoring it here or on another device."""

from game.app.records.merging import merged
from game.app.settings import settings_from_data
from game.app.storage.recovery import readable
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored import keys
from game.formats.stored.backups import Backup, read_backup, write_backup
from game.formats.stored.histories import history_from_data
from game.formats.stored.json_checks import Data


def back_up(storage: VersionedStore) -> str:
    """The text of a backup file."""
    return write_backup(Backup(storage.everything(), storage.aside()))


def restore(storage: VersionedStore, data: bytes) -> Message:
    """Merge a backup into what is stored, and say what it added. After BadInput nothing has changed."""
    backup = read_backup(data)
    if cause := _fault_in_settings(backup.data):
        raise BadInput("backup-damaged", cause=cause)
    recovered, names = readable(backup.aside)
    before = storage.everything()
    after = merged(before, merged(backup.data, recovered))
    if cause := _fault_in_settings(after):
        raise BadInput("backup-settings-clash", cause=cause)
    known = {*names, *storage.aside()}
    aside = {name: stored for name, stored in backup.aside.items() if name not in known}
    if after == before and not aside:
        return Message("backup-adds-nothing")
    if not storage.replace(before, after, aside):
        raise BadInput("backup-does-not-fit")
    return _summary(before, after)


def _fault_in_settings(stored: Data) -> Message | None:
    try:
        settings_from_data(stored.get(keys.SETTINGS, {}))
    except BadInput as cause:
        return cause.message
    return None


def _summary(before: Data, after: Data) -> Message:
    changed = [key for key, data in after.items() if data != before.get(key)]
    counts = {
        "finished": _finished(after) - _finished(before),
        "unfinished": sum(key.startswith(keys.GAME) for key in changed),
        "replays": len({key.partition(":")[2] for key in changed if key.startswith((keys.BEST, keys.REPLAY))}),
        "dailies": int(keys.DAILIES in changed),
        "settings": int(keys.SETTINGS in changed),
    }
    parts = [Message("restored-part", kind=kind, count=count) for kind, count in counts.items() if count]
    return Message("backup-restored", parts=parts)


def _finished(stored: Data) -> int:
    return sum(history_from_data(key, data).games for key, data in stored.items() if key.startswith(keys.HISTORY))
