"""How the search for cruxes begins and changes a puzzle with lines, wide clues, runs or regions."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import TypeVar

from game.engine.clues import Clue, ClueKind, ClueSpot, Extra, Run, counted_cells, line_directions, places_along
from game.generator.clue_playout import CluePlayout
from game.generator.crux_search import Draft, Fault
from game.generator.drafters import PuzzleDrafter
from game.generator.sampling import pick
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget
from game.solver.clues import Constraint, RunRule
from game.solver.knowledge import constraint_of

T = TypeVar("T")

_SHORTEST_LINE = 3
_MOST_REGIONS = 3
_CELLS_A_CLUE = {Extra.LINE: 8, Extra.WIDE: 8, Extra.RUN: 6, Extra.REGION: 25}
"""A first draft with one kind has a clue of it for so many cells."""


class ClueDrafter(PuzzleDrafter):
    """Besides the changes of a plain puzzle, it adds and removes clues. No set of a draft holds the holes."""

    def __init__(
        self, bits: BitGrid, mines: int, silent: int, rng: Random, holes: frozenset[int], extras: Sequence[Extra]
    ) -> None:
        super().__init__(bits, mines, silent, rng, bits.pack(holes))
        self._holes, self._extras = holes, extras
        self._first_given = max(1, self._first_given * 2 // 3)
        self._lines = _lines(bits, holes) if Extra.LINE in extras else []
        self._known: dict[tuple[ClueSpot, int], Constraint] = {}

    def draw(self) -> Draft:
        draft, anywhere = super().draw(), self._cells
        for extra in self._extras:
            for _ in range(2 * anywhere.bit_count() // _CELLS_A_CLUE[extra] // (1 + len(self._extras)) + 1):
                draft = self._with_clue(draft, extra, anywhere)
        return draft

    def change(self, draft: Draft, fault: Fault) -> Draft:
        kind = self._rng.getrandbits(3)
        if kind < 2:
            return self._with_clue(draft, self._any_of(self._extras), fault.cells & self._cells or self._cells)
        if kind == 2 and draft.spots:
            gone = self._any_of(draft.spots)
            return draft._replace(spots=tuple(spot for spot in draft.spots if spot != gone))
        draft = super().change(draft, fault)
        return draft._replace(spots=tuple(spot for spot in draft.spots if self._can_stand(spot, draft)))

    def play(self, draft: Draft, budget: Budget) -> CluePlayout:
        holes, extras = self.bits.all ^ self._cells, list[Constraint]()
        for spot in draft.spots:
            count = (self._constraint(spot, 0)[0] & draft.mines).bit_count()
            cells, _, bit, rule = clue = self._constraint(spot, count)
            if rule and rule.spans:
                extras.append((cells, count, bit, RunRule(cells & draft.mines in rule.spans, rule.spans)))
            elif spot.kind is not ClueKind.NEAR:
                extras.append(clue)
        return CluePlayout(self.bits, draft.mines, draft.given | holes, budget, draft.silent | holes, extras)

    def _constraint(self, spot: ClueSpot, count: int) -> Constraint:
        """With this count, and with its spans if it tells a run. Whether it is joined is left to the caller."""
        if (spot, count) not in self._known:
            run = Run.JOINED if spot.tells_run and count > 1 else None
            clue = Clue(spot.place, spot.kind, counted_cells(spot, self.bits.grid, self._holes), count, run)
            self._known[spot, count] = constraint_of(clue, self.bits)
        return self._known[spot, count]

    def _can_stand(self, spot: ClueSpot, draft: Draft) -> bool:
        place = 1 << self.bits.bit(spot.place)
        if spot.kind is ClueKind.NEAR:
            return not place & (draft.mines | draft.silent)
        return spot.kind is not ClueKind.WIDE or bool(place & draft.mines)

    def _with_clue(self, draft: Draft, extra: Extra, target: Cells) -> Draft:
        """One more clue of this kind, which counts a cell of the target if it can."""
        spots, cell = {spot.place: spot for spot in draft.spots}, 1 << pick(target, self._rng)
        if extra is Extra.REGION:
            regions = [spot for spot in draft.spots if spot.kind is ClueKind.REGION]
            clashing = [spot for spot in regions if self._constraint(spot, 0)[0] & cell]
            for spot in clashing or ([self._any_of(regions)] if len(regions) >= _MOST_REGIONS else []):
                del spots[spot.place]
            choices = self._regions_at(cell, spots)
        else:
            choices = self._spots_counting(cell, extra, draft)
        if choices:
            spot = self._any_of(choices)
            spots[spot.place] = spot
        return draft._replace(spots=tuple(spots[place] for place in sorted(spots)))

    def _spots_counting(self, cell: Cells, extra: Extra, draft: Draft) -> list[ClueSpot]:
        bits, taken = self.bits, {spot.place for spot in draft.spots}
        if extra is Extra.LINE:
            return [spot for spot in self._lines if spot.place not in taken and self._constraint(spot, 0)[0] & cell]
        near = bits.spread(cell) & self._cells
        if extra is Extra.WIDE:
            mines = (bits.spread(near) & draft.mines) & ~cell
            return [ClueSpot(bits.cell_at[bit], ClueKind.WIDE) for bit in each(mines)]
        numbers = each(near & ~(draft.mines | draft.silent | cell))
        spots = [ClueSpot(bits.cell_at[bit], ClueKind.NEAR) for bit in numbers]
        spots += [spot for spot in draft.spots if spot.kind is ClueKind.LINE and self._constraint(spot, 0)[0] & cell]
        return [spot._replace(tells_run=True) for spot in spots if self._has_run_to_tell(spot, draft.mines)]

    def _has_run_to_tell(self, spot: ClueSpot, mines: Cells) -> bool:
        cells = self._constraint(spot, 0)[0]
        return (cells & mines).bit_count() > 1 and (cells & ~mines).bit_count() > 1

    def _regions_at(self, cell: Cells, spots: dict[int, ClueSpot]) -> list[ClueSpot]:
        """A compact patch that is grown from the cell. Its legend takes the last free place of the margin."""
        bits, region, free = self.bits, cell, self._cells
        for spot in spots.values():
            free &= ~self._constraint(spot, 0)[0] if spot.kind is ClueKind.REGION else -1
        for _ in range(4 + self._cells.bit_count() // 30 + self._rng.getrandbits(2)):
            if beside := _beside(region, bits) & free & ~region:
                region |= 1 << pick(beside, self._rng)
        legends = sorted(bits.grid.margin_places - spots.keys())[-1:]
        return [ClueSpot(place, ClueKind.REGION, region=frozenset(bits.unpack(region))) for place in legends]

    def _any_of(self, choices: Sequence[T]) -> T:
        return choices[pick((1 << len(choices)) - 1, self._rng)]


def _beside(cells: Cells, bits: BitGrid) -> Cells:
    """Those that share a side with one of these cells. On squares that leaves out the diagonal neighbours."""
    if len(line_directions(bits.grid.tiling)) == bits.grid.tiling.most_neighbours:
        return bits.spread(cells)
    return cells << 1 | cells >> 1 | cells << bits.stride | cells >> bits.stride


def _lines(bits: BitGrid, holes: frozenset[int]) -> list[ClueSpot]:
    """A spot for each whole line of the field that has a hole at one end."""
    grid, by_cells = bits.grid, dict[frozenset[int], ClueSpot]()
    for place, direction in product(sorted(holes), line_directions(grid.tiling)):
        ahead = list(places_along(grid, place, direction))
        behind = places_along(grid, place, (direction + grid.tiling.most_neighbours // 2) % grid.tiling.most_neighbours)
        if len(cells := frozenset(ahead) - holes) >= _SHORTEST_LINE and ahead[0] in cells and holes.issuperset(behind):
            by_cells.setdefault(cells, ClueSpot(place, ClueKind.LINE, direction=direction))
    return list(by_cells.values())
