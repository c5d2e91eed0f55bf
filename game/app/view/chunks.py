"""A browser takes most of a second to draw 10,000 tiles. So a huge field is cut into short chunks of a row, and
only those near the view are drawn, a few each frame, from the middle outwards."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from game.engine.grid import Grid

HUGE = 1500
"""Past this many cells, a field is drawn in chunks."""
LENGTH = 20
DRAWN_A_FRAME, PLACED_A_FRAME = 16, 40
KEPT_DRAWN = 100
"""So many chunks fill a laptop's window, and can be drawn afresh without a stall."""


class ChunkState(StrEnum):
    SKIPPED = "skipped"
    PLACED = "placed"
    """The tiles have no picture, but a screen reader or a script can reach them."""
    DRAWN = "drawn"


Changes = dict[int, ChunkState]


class Chunks:
    """Chunks are numbered in reading order. Methods that give `Changes` count them as made."""

    def __init__(self, grid: Grid) -> None:
        self._width, self._in_a_row = grid.width, -(-grid.width // LENGTH)
        self._states = [ChunkState.SKIPPED] * (self._in_a_row * grid.height)
        self._near: list[int] = []
        """From the middle of the view outwards."""
        self._pinned: list[int] = []

    def holding(self, cell: int) -> int:
        row, column = divmod(cell, self._width)
        return row * self._in_a_row + column // LENGTH

    def update_near(self, sightings: dict[int, bool]) -> None:
        """These chunks came near the view, or left it."""
        near = sorted(chunk for chunk in {*self._near, *sightings} if sightings.get(chunk, True))
        rows = _from_middle([chunk // self._in_a_row for chunk in near])
        columns = _from_middle([chunk % self._in_a_row for chunk in near])
        self._near = [chunk for _, chunk in sorted(zip(map(max, rows, columns), near, strict=True))]

    def pin(self, cell: int) -> Changes:
        """The cursor's chunk is always drawn, or it could not hold the focus."""
        self._pinned = [self.holding(cell)]
        return self._change(self._pinned, ChunkState.DRAWN)

    def advance(self) -> Changes:
        """One frame's work, or nothing once all is done."""
        if not self._near:  # The board is hidden, and will be laid out afresh when it shows.
            return self.lighten()
        wanted = {*self._near, *self._pinned}
        far = (chunk for chunk in range(len(self._states)) if chunk not in wanted)
        return self._change(self._near, ChunkState.DRAWN, DRAWN_A_FRAME) or self._change(
            far, ChunkState.PLACED, PLACED_A_FRAME
        )

    def lighten(self) -> Changes:
        """Every tile is about to change, so skip all but the middle of the view. `advance` brings the rest back."""
        kept = {*self._near[:KEPT_DRAWN], *self._pinned}
        return self._change((chunk for chunk in range(len(self._states)) if chunk not in kept), ChunkState.SKIPPED)

    def is_drawn(self, cell: int) -> bool:
        return self._states[self.holding(cell)] is ChunkState.DRAWN

    def drawn_first(self, cells: Iterable[int]) -> list[int]:
        states, holding = self._states, self.holding
        return sorted(cells, key=lambda cell: states[holding(cell)] is not ChunkState.DRAWN)

    def _change(self, chunks: Iterable[int], state: ChunkState, most: int | None = None) -> Changes:
        changed = [chunk for chunk in chunks if self._states[chunk] is not state][:most]
        for chunk in changed:
            self._states[chunk] = state
        return dict.fromkeys(changed, state)


def _from_middle(places: Sequence[int]) -> list[float]:
    """How far each lies from the middle of their span, as a share of it."""
    least, most = min(places, default=0), max(places, default=0)
    return [abs(2 * place - least - most) / (most - least + 1) for place in places]


class BatchQueue:
    """Hands the cells to `work` a batch a frame: the latest lot first, in its order, and each cell once."""

    def __init__(
        self, later: Callable[[Callable[[], object]], None], work: Callable[[list[int]], None], batch: int
    ) -> None:
        self._later, self._work, self._batch = later, work, batch
        self._waiting: dict[int, None] = {}
        self._due = False

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, cell: int) -> bool:
        return cell in self._waiting

    def add(self, cells: Sequence[int]) -> None:
        for cell in self._waiting.keys() & cells:
            del self._waiting[cell]
        self._waiting.update(dict.fromkeys(reversed(cells)))
        self._call_back()

    def clear(self) -> None:
        self._waiting.clear()

    def _call_back(self) -> None:
        if self._waiting and not self._due:
            self._due = True
            self._later(self._run)

    def _run(self) -> None:
        self._due = False
        if self._waiting:
            self._work([self._waiting.popitem()[0] for _ in range(min(self._batch, len(self._waiting)))])
        self._call_back()
