"""Opening a file or a paste. After BadInput nothing has changed, and the game in progress can go on."""

from collections.abc import Callable
from dataclasses import replace

from game.app.play.launcher import GameLauncher
from game.app.screens.viewer import Viewer
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.storage.backup import restore
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.position import Position
from game.engine.rules import Rules, usual_rules
from game.engine.setup import Setup
from game.formats.interchange import files
from game.formats.interchange.lines import decode
from game.formats.interchange.links import Link, find_link, read_link
from game.formats.stored import backups


class Importer:
    def __init__(
        self,
        launcher: GameLauncher,
        viewer: Viewer,
        storage: VersionedStore,
        settings: SettingsStore,
        interrupt: Callable[[], None],
    ) -> None:
        """`interrupt` pauses and saves the game in progress."""
        self._launcher, self._viewer, self._interrupt = launcher, viewer, interrupt
        self._storage, self._settings = storage, settings
        self.restored: Signal[[Message]] = Signal()
        """A backup has been merged with what is stored, and this is what it added."""

    def open(self, field: Link | Position) -> None:
        """Play a field, or analyse a position."""
        if isinstance(field, Position):
            self._interrupt()
            self._viewer.analyse(field)
        else:
            self._launcher.open_shared(field)

    def restore(self, backup: bytes) -> None:
        self._interrupt()
        news = restore(self._storage, backup)
        self._settings.reload()
        self._launcher.catch_up()
        self.restored.emit(news)


def check_size(size: int, backup: bool = False) -> None:
    """BadInput for a file of more bytes than its kind can have, so that it is never read."""
    if backup and size > backups.MAX_BYTES:
        raise BadInput("backup-file-too-large", megabytes=backups.MAX_BYTES // 1_000_000)
    if not backup and size > files.MAX_BYTES:
        raise BadInput("field-file-too-large", megabytes=files.MAX_BYTES // 1_000_000)


def read_field(data: bytes, rules: Rules | None = None) -> Link | Position:
    """A field to play or a position to analyse. Without `rules`, a layout gets those that its grid is usual for."""
    check_size(len(data))
    if link := find_link(decode(data) or ""):
        return read_link(link)
    field = files.read_file(data)
    if isinstance(field, Position):
        return field
    return Link(Setup(rules or usual_rules(field.grid.tiling), field.grid, len(field.mines)), _with_start(field))


def _with_start(layout: Layout) -> Layout:
    """MBF cannot name a start, and without one the first dig would be a guess."""
    return replace(layout, start=layout.best_start) if layout.start is None else layout
