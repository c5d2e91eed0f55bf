"""Watches which chunks of a huge board are near the view, and has those drawn."""

from collections.abc import Iterable

from pyodide.ffi import create_proxy

from game.app.view.chunks import Changes, Chunks
from game.browser.platform.dom import Js, js_object, set_attribute, window
from game.browser.platform.timers import Frames
from game.engine.grid import Grid

_NEAR = "120px"


class ChunkObserver:
    """On a board that has no chunks it does nothing."""

    def __init__(self, board: Js, frame: Js) -> None:
        self._board = board
        self._chunks: Chunks | None = None
        self._elements: list[Js] = []
        self._frames = Frames(self._advance)
        options = js_object(root=frame, rootMargin=_NEAR)
        self._observer = window.IntersectionObserver.new(create_proxy(self._on_sightings), options)

    def watch(self, grid: Grid) -> None:
        """The board has been built afresh."""
        self._observer.takeRecords()
        self._observer.disconnect()
        self._elements = list(self._board.querySelectorAll("[data-chunk]"))
        self._chunks = Chunks(grid) if self._elements else None
        observe = self._observer.observe
        for element in self._elements:
            observe(element)

    def pin(self, cell: int) -> None:
        if self._chunks:
            self._apply(self._chunks.pin(cell))

    def lighten(self) -> None:
        if self._chunks:
            self._apply(self._chunks.lighten())

    def is_drawn(self, cell: int) -> bool:
        return self._chunks is None or self._chunks.is_drawn(cell)

    def drawn_first(self, cells: Iterable[int]) -> list[int]:
        return self._chunks.drawn_first(cells) if self._chunks else list(cells)

    def _on_sightings(self, entries: Js, observer: Js) -> None:
        if self._chunks:
            self._chunks.update_near({int(entry.target.dataset.chunk): entry.isIntersecting for entry in entries})
            self._frames.start()

    def _advance(self, time: float) -> bool:
        if self._chunks:
            self._apply(self._chunks.advance())
        return False

    def _apply(self, changes: Changes) -> None:
        for chunk, state in changes.items():
            set_attribute(self._elements[chunk], "data-detail", state.value)
        if changes:
            self._frames.start()
