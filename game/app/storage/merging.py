"""Taking in stored values from elsewhere: from a backup, or from where they were set aside."""

from game.app.storage.saved_games import SavedGames, resumed_from_data
from game.app.storage.shelf import Shelf
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput, quoted
from game.formats.stored import keys
from game.formats.stored.json_checks import mapping, truth
from game.formats.stored.learning import Learning, learning_from_data, learning_to_data
from game.formats.stored.rows import read_row
from game.formats.stored.saves import saved_from_data
from game.formats.stored.shelf import draft_from_data, pack_from_data
from game.formats.stored.versions import unwrap


def merge_value(storage: VersionedStore, saved_games: SavedGames, key: str, stored: str) -> bool:
    """False if it adds nothing. After BadInput nothing has changed. Where settings differ, this device's stay."""
    if key.startswith(keys.OF_LIBRARY):
        row = read_row(key, stored)
        storage.write_text(row.key, row.text)
        return True
    data = unwrap(key, stored)
    if key.startswith(keys.GAME):
        resumed_from_data(data)
        return saved_games.merge(key, saved_from_data(data))
    if key.startswith(keys.DRAFT):
        return Shelf(storage).merge_draft(key, draft_from_data(data))
    if key.startswith(keys.PACK):
        return Shelf(storage).add_pack(pack_from_data(data))
    ours: object
    both: object
    if key == keys.SETTINGS:
        ours = settings = storage.read(key, lambda data: mapping(data, "settings")) or {}
        both = mapping(data, "settings") | settings
    elif key == keys.LEARNING:
        learning = storage.read(key, learning_from_data) or Learning()
        ours, both = learning_to_data(learning), learning_to_data(learning | learning_from_data(data))
    elif key.startswith(keys.SEEN):
        ours, both = storage.text(key) is not None, truth(data, keys.SEEN) or True
    else:
        raise BadInput("unknown-stored-key", key=quoted(key))
    if both != ours:
        storage.write(key, both)
    return both != ours


def recover_set_aside(storage: VersionedStore, saved_games: SavedGames) -> None:
    """Bring back all that an earlier release set aside and this one can read."""
    for name in storage.keys(keys.ASIDE):
        try:
            merge_value(storage, saved_games, name.split(":", 3)[-1], storage.text(name) or "")
        except BadInput:
            continue
        if not storage.is_failing:
            storage.remove(name)
