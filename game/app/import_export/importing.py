"""Opening what a file or a paste holds. After BadInput nothing has changed, and the game in progress can go on."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.lifecycle.launcher import GameLauncher
from game.app.screens.viewer import Viewer
from game.engine.position import Position
from game.formats.interchange.links import Link
from game.formats.interchange.uncounted import UncountedPosition

if TYPE_CHECKING:
    from game.formats.recordings.recording import Recording


class Importer:
    def __init__(self, launcher: GameLauncher, viewer: Viewer, interrupt: Callable[[], None]) -> None:
        """`interrupt` pauses and saves the game in progress."""
        self._launcher, self._viewer, self._interrupt = launcher, viewer, interrupt

    def open(self, content: "Link | Position | UncountedPosition | Recording") -> None:
        """Play a field, analyse a position or watch a replay."""
        if isinstance(content, Link):
            self._launcher.open_shared(content)
        elif isinstance(content, Position | UncountedPosition):
            self._interrupt()
            self._viewer.analyse(content)
        else:
            self._interrupt()
            self._viewer.watch(content.record, content)
