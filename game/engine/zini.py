"""ZiNi: how many clicks a greedy player who knows every mine needs to clear a field, with flags and chords.

The measure is Elmar Zimmermann's and Christoph Nikolaus's. A *unit* is what counts one in 3BV: an opening, or a number
that no opening shows.
"""

from heapq import heapify, heappop, heappush

from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE


def zini(layout: Layout) -> int | None:
    """Only a plain square field has one."""
    return _GreedyPlayer(layout).count_clicks() if layout.grid.tiling is SQUARE and not layout.is_puzzle else None


class _GreedyPlayer:
    """It chords wherever that saves most clicks, and digs the next unit if every chord would lose some."""

    def __init__(self, layout: Layout) -> None:
        grid, clues, mines = layout.grid, layout.clues, layout.mines
        self._neighbours, self._mines = grid.neighbours, mines
        # Other programs break ties column by column, and the count depends on that.
        self._order = [cell for column in range(grid.width) for cell in grid.cells[column :: grid.width]]
        self._rank = {cell: rank for rank, cell in enumerate(self._order)}
        self._opening_at = {cell: opening for opening in layout.openings for cell in opening if not clues[cell]}
        self._lone = set(grid.cells).difference(mines, *layout.openings)
        self._done: set[int] = set()
        """The cells that are open or flagged."""
        # What a chord on each number saves: the units that it clears, less its flags, its own dig and the chord itself.
        self._savings = {cell: -2 - clue for cell, clue in enumerate(clues) if clue and cell not in mines}
        for reach in (*layout.openings, *((cell, *self._neighbours[cell]) for cell in self._lone)):
            for cell in self._savings.keys() & reach:
                self._savings[cell] += 1
        self._best_first = [(-saving, self._rank[cell]) for cell, saving in self._savings.items() if saving >= 0]
        heapify(self._best_first)

    def count_clicks(self) -> int:
        clicks, done = 0, self._done
        for unit in (cell for cell in self._order if cell in self._lone or cell in self._opening_at):
            while unit not in done:
                if (number := self._best_chord()) is None:
                    clicks += 1
                    self._clear(unit)
                    continue
                covered = [cell for cell in (number, *self._neighbours[number]) if cell not in done]
                clicks += 1 + sum(cell == number or cell in self._mines for cell in covered)
                for cell in covered:
                    self._clear(cell)
        return clicks

    def _best_chord(self) -> int | None:
        while self._best_first:
            loss, rank = heappop(self._best_first)
            if self._savings[self._order[rank]] == -loss:  # Otherwise the entry is out of date.
                return self._order[rank]
        return None

    def _clear(self, cell: int) -> None:
        """Flag a mine, or dig any other cell."""
        if cell in self._done:
            return
        opening = self._opening_at.get(cell)
        fresh = [each for each in opening if each not in self._done] if opening else [cell]
        self._done.update(fresh)
        if opening:
            self._change(opening, -1)
        if cell in self._mines:
            self._change(self._neighbours[cell], 1)
        elif cell in self._lone:
            self._change(self._neighbours[cell], -1)  # Its own saving stays: it has one unit and one dig less.
        else:
            self._change(tuple(fresh), 1)

    def _change(self, cells: tuple[int, ...], by: int) -> None:
        savings = self._savings
        for cell in cells:
            if cell in savings:
                savings[cell] += by
                if savings[cell] >= 0:
                    heappush(self._best_first, (-savings[cell], self._rank[cell]))
