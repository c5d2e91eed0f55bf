"""Choosing drafts, in order, to make a pack of."""

from game.app.host import Host
from game.app.maker.canvas import layout_of, trimmed
from game.app.storage.shelf import Shelf
from game.engine.layout import About, Layout
from game.formats.interchange.packs import Pack, pack_of
from game.formats.stored.shelf import SavedPack


class PackPicker:
    def __init__(self, host: Host, shelf: Shelf) -> None:
        self._host, self._shelf = host, shelf
        self.picked: dict[str, Layout] = {}
        """By the keys of their drafts, in the order of play."""

    @property
    def author(self) -> str:
        return next(filter(None, (layout.about.author for layout in self.picked.values())), "")

    def toggle(self, key: str) -> None:
        """BadInput says why a draft is no puzzle yet."""
        if not self.picked.pop(key, None) and (saved := self._shelf.draft(key)):
            self.picked[key] = layout_of(trimmed(saved.draft))

    def make(self, about: About) -> Pack:
        """It goes on the player's own shelf too, to be played or shared again."""
        pack = pack_of([*self.picked.values()], about)
        self._shelf.add_pack(SavedPack(pack, self._host.epoch_ms()))
        for layout in self.picked.values():
            self._shelf.note_seen(layout)
        return pack
