"""The player's drafts and packs, and the fields whose mines the maker has shown."""

from binascii import crc32

from game.app.storage.versioned_store import VersionedStore
from game.engine.layout import Layout
from game.formats.stored import keys
from game.formats.stored.endings import layout_fingerprint
from game.formats.stored.shelf import (
    SavedDraft,
    SavedPack,
    draft_from_data,
    draft_to_data,
    pack_from_data,
    pack_to_data,
)


class Shelf:
    """They are in the synchronous store, as unfinished games are, so that a killed tab loses no stroke."""

    def __init__(self, storage: VersionedStore) -> None:
        self._storage = storage
        self.text, self.remove = storage.text, storage.remove

    def draft(self, key: str) -> SavedDraft | None:
        return self._storage.read(key, draft_from_data)

    def drafts(self) -> dict[str, SavedDraft]:
        """By their keys, newest first."""
        found = [(key, saved) for key in self._storage.keys(keys.DRAFT) if (saved := self.draft(key))]
        return dict(sorted(found, key=lambda both: -both[1].saved_at))

    def save_draft(self, key: str, saved: SavedDraft) -> None:
        self._storage.write(key, draft_to_data(saved))

    def merge_draft(self, key: str, saved: SavedDraft) -> bool:
        """False if it is here already. Where two copies of a draft differ, both stay."""
        drafts, data = self.drafts(), draft_to_data(saved)
        if any(own.draft == saved.draft for own in drafts.values()):
            return False
        self._storage.write(f"{key}-{crc32(str(data['code']).encode()):08x}" if key in drafts else key, data)
        return True

    def packs(self) -> dict[str, SavedPack]:
        """By their keys, newest first."""
        found = ((key, self._storage.read(key, pack_from_data)) for key in self._storage.keys(keys.PACK))
        return dict(sorted([(key, saved) for key, saved in found if saved], key=lambda both: -both[1].saved_at))

    def add_pack(self, saved: SavedPack) -> bool:
        """False if a copy that is at least as whole is here already."""
        key = keys.pack_key(saved.pack.serial)
        own = self._storage.read(key, pack_from_data)
        if own and own.pack.whole_codes >= saved.pack.whole_codes:
            return False
        self._storage.write(key, pack_to_data(saved))
        return True

    def note_seen(self, layout: Layout) -> None:
        """It outlasts the draft, since deleting that does not make the player forget."""
        self._storage.write(f"{keys.SEEN}{layout_fingerprint(layout)}", True)
