"""A browser takes most of a second to draw 10,000 tiles. So a huge field is cut into short stretches of a row, and
only those near the view are drawn, a few each frame, from the middle outwards."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from game.engine.grid import Grid

HUGE = 1500
"""Past this many cells, a field is drawn in stretches."""
LENGTH = 20
DRAWN_A_FRAME, PLACED_A_FRAME = 16, 40
KEPT_DRAWN = 100
"""So many stretches fill a laptop's window, and can be drawn afresh without a stall."""


class Detail(StrEnum):
    SKIPPED = "skipped"
    PLACED = "placed"
    """The tiles have no picture, but a screen reader or a script can reach them."""
    DRAWN = "drawn"


Changes = dict[int, Detail]


class Stretches:
    """Stretches are numbered in reading order. Methods that give `Changes` count them as made."""

    def __init__(self, grid: Grid) -> None:
        self._width, self._in_a_row = grid.width, -(-grid.width // LENGTH)
        self._details = [Detail.SKIPPED] * (self._in_a_row * grid.height)
        self._near: list[int] = []
        """From the middle of the view outwards."""
        self._pinned: list[int] = []

    def holding(self, cell: int) -> int:
        row, column = divmod(cell, self._width)
        return row * self._in_a_row + column // LENGTH

    def look(self, sightings: dict[int, bool]) -> None:
        """These stretches came near the view, or left it."""
        near = sorted(stretch for stretch in {*self._near, *sightings} if sightings.get(stretch, True))
        rows = _from_middle([stretch // self._in_a_row for stretch in near])
        columns = _from_middle([stretch % self._in_a_row for stretch in near])
        self._near = [stretch for _, stretch in sorted(zip(map(max, rows, columns), near, strict=True))]

    def pin(self, cell: int) -> Changes:
        """The cursor's stretch is always drawn, or it could not hold the focus."""
        self._pinned = [self.holding(cell)]
        return self._change(self._pinned, Detail.DRAWN)

    def advance(self) -> Changes:
        """One frame's work, or nothing once all is done."""
        if not self._near:  # The board is hidden, and will be laid out afresh when it shows.
            return self.lighten()
        wanted = {*self._near, *self._pinned}
        far = (stretch for stretch in range(len(self._details)) if stretch not in wanted)
        return self._change(self._near, Detail.DRAWN, DRAWN_A_FRAME) or self._change(far, Detail.PLACED, PLACED_A_FRAME)

    def lighten(self) -> Changes:
        """Every tile is about to change, so skip all but the middle of the view. `advance` brings the rest back."""
        kept = {*self._near[:KEPT_DRAWN], *self._pinned}
        return self._change((stretch for stretch in range(len(self._details)) if stretch not in kept), Detail.SKIPPED)

    def is_drawn(self, cell: int) -> bool:
        return self._details[self.holding(cell)] is Detail.DRAWN

    def drawn_first(self, cells: Iterable[int]) -> list[int]:
        details, holding = self._details, self.holding
        return sorted(cells, key=lambda cell: details[holding(cell)] is not Detail.DRAWN)

    def _change(self, stretches: Iterable[int], detail: Detail, most: int | None = None) -> Changes:
        changed = [stretch for stretch in stretches if self._details[stretch] is not detail][:most]
        for stretch in changed:
            self._details[stretch] = detail
        return dict.fromkeys(changed, detail)


def _from_middle(places: Sequence[int]) -> list[float]:
    """How far each lies from the middle of their span, as a share of it."""
    least, most = min(places, default=0), max(places, default=0)
    return [abs(2 * place - least - most) / (most - least + 1) for place in places]
