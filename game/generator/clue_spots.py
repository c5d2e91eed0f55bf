"""Where a puzzle that is being made could get a clue of each kind, and what its clues say."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random

from game.engine.clues import Clue, ClueKind, ClueSpot, Extra, Run, counted_cells, line_directions, places_along
from game.engine.grades import CruxKind
from game.engine.grid import Grid
from game.engine.work import Work
from game.generator.clue_playout import CluePlayout
from game.generator.crux_search import Draft
from game.generator.playout import Playout
from game.generator.sampling import pick
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget
from game.solver.clues import ONLY_A_COUNT, Constraint, RunRule, forced_by, narrowed
from game.solver.counting import solve_all
from game.solver.knowledge import constraint_of
from game.solver.pairs import solve_pairs

_SHORTEST_LINE = 3
_MOST_REGIONS, _REGIONS_TRIED = 3, 8
_MOST_TRIED, _MOST_CHAINS_TRIED = 14, 8
"""How many clues are weighed at one stall."""


class ClueSpots:
    def __init__(self, bits: BitGrid, holes: frozenset[int], rng: Random) -> None:
        self._bits, self._holes, self._rng, self._cells = bits, holes, rng, bits.all ^ bits.pack(holes)
        self._reaches: dict[ClueSpot, Cells] = {}
        self._spans: dict[tuple[ClueSpot, int], tuple[Cells, ...]] = {}

    def reach(self, spot: ClueSpot) -> Cells:
        if spot not in self._reaches:
            cells = counted_cells(spot, self._bits.grid, self._holes)
            self._reaches[spot] = sum([1 << self._bits.bit(cell) for cell in cells if cell is not None])
        return self._reaches[spot]

    def constraint(self, spot: ClueSpot, mines: Cells) -> Constraint:
        """What a clue there says of these mines."""
        cells, bit = self.reach(spot), self._bits.bit(spot.place)
        count = (cells & mines).bit_count()
        if not (spot.tells_run and count > 1):
            return cells, count, bit, ONLY_A_COUNT
        if (spot, count) not in self._spans:
            clue = Clue(spot.place, spot.kind, counted_cells(spot, self._bits.grid, self._holes), count, Run.JOINED)
            self._spans[spot, count] = (constraint_of(clue, self._bits)[3] or ONLY_A_COUNT).spans
        spans = self._spans[spot, count]
        return cells, count, bit, RunRule(cells & mines in spans, spans) if spans else ONLY_A_COUNT

    def play(self, draft: Draft, budget: Budget) -> CluePlayout:
        holes, clues = self._bits.all ^ self._cells, [self.constraint(spot, draft.mines) for spot in draft.spots]
        extras = [
            clue
            for clue, spot in zip(clues, draft.spots, strict=True)
            if spot.kind is not ClueKind.NEAR or (clue[3] and clue[3].spans)
        ]
        return CluePlayout(self._bits, draft.mines, draft.given | holes, budget, draft.silent | holes, extras)

    def without_misplaced(self, draft: Draft) -> Draft:
        """Without each clue whose cell has changed so that it can no longer stand there."""
        return draft._replace(spots=tuple(spot for spot in draft.spots if self._can_stand(spot, draft)))

    def on_offer(self, extra: Extra, draft: Draft, playout: Playout) -> Sequence[ClueSpot]:
        """New clues that would be on show where the playout stands, and that count an undecided cell."""
        bits, undecided, taken = self._bits, playout.undecided, {spot.place for spot in draft.spots}
        near = bits.spread(undecided)
        if extra is Extra.LINE:
            spots = [spot for spot in _lines(bits.grid, self._holes) if spot.place not in taken]
        elif extra is Extra.WIDE:
            found = each(bits.spread(near & bits.all) & draft.mines & ~undecided)
            spots = [ClueSpot(bits.cell_at[bit], ClueKind.WIDE) for bit in found if bits.cell_at[bit] not in taken]
        elif extra is Extra.RUN:
            spots = [ClueSpot(bits.cell_at[bit], ClueKind.NEAR, True) for bit in each(near & playout.opened)]
            spots += [
                line._replace(tells_run=True)
                for line in draft.spots
                if line.kind is ClueKind.LINE and not line.tells_run
            ]
        else:
            spots = self._regions(draft, playout.counted() & undecided or undecided, undecided, taken)
        return [spot for spot in spots if self.reach(spot) & undecided]

    def best_of(self, spots: Sequence[ClueSpot], playout: Playout, wanted: CruxKind | None) -> Work[ClueSpot | None]:
        """One that decides a cell: if possible by the wanted kind of crux, and otherwise by an easier means."""
        budget, known_mines, undecided = playout.budget, playout.mines ^ playout.hidden_mines, playout.undecided
        clues: list[Constraint] = (yield from playout.knowledge().clues(budget)) if wanted and spots else []
        first, easier, chains = pick((1 << len(spots)) - 1, self._rng) if spots else 0, list[ClueSpot](), 0
        for spot in [*spots[first:], *spots[:first]][: _MOST_TRIED if wanted else None]:
            clue = narrowed(self.constraint(spot, playout.mines), known_mines, ~(undecided | known_mines))
            if any(forced_by(clue) or ()):
                if wanted is None:
                    return spot
                easier.append(spot)
            elif wanted and any((yield from solve_pairs([clue], clues, budget))):
                if wanted is CruxKind.PAIR:
                    return spot
                easier.insert(0, spot)
            elif wanted is CruxKind.CHAIN and chains < _MOST_CHAINS_TRIED:
                chains, crossed = chains + 1, [other for other in clues if other[0] & clue[0] and other[2] != clue[2]]
                if len(crossed) > 1 and any((yield from solve_all(sorted([clue, *crossed]), budget))):
                    return spot
        return easier[0] if easier else None

    def _can_stand(self, spot: ClueSpot, draft: Draft) -> bool:
        place = 1 << self._bits.bit(spot.place)
        if spot.kind is ClueKind.NEAR:
            return not place & (draft.mines | draft.silent)
        return spot.kind is not ClueKind.WIDE or bool(place & draft.mines)

    def _regions(self, draft: Draft, seeds: Cells, undecided: Cells, taken: set[int]) -> list[ClueSpot]:
        """Compact patches, about half of whose cells are undecided. Legends line up under the field."""
        bits, rng = self._bits, self._rng
        others = [self.reach(spot) for spot in draft.spots if spot.kind is ClueKind.REGION]
        last_row = bits.grid.cells[-bits.grid.width : -1]
        free, legends = self._cells ^ sum(others), [place for place in last_row if place not in taken]
        spots = []
        for _ in range(_REGIONS_TRIED if seeds & free and legends and len(others) < _MOST_REGIONS else 0):
            region, size = 1 << pick(seeds & free, rng), 6 + self._cells.bit_count() // 40 + rng.getrandbits(2)
            while region.bit_count() < size and (beside := _beside(region, bits) & free & ~region):
                likely = beside & (seeds if region.bit_count() < size // 2 else ~undecided)
                region |= 1 << pick(likely or beside, rng)
            if region.bit_count() == size:
                spots.append(ClueSpot(legends[-1], ClueKind.REGION, region=frozenset(bits.unpack(region))))
                self._reaches[spots[-1]] = region
        return spots


def _beside(cells: Cells, bits: BitGrid) -> Cells:
    """Those that share a side with one of these cells. On squares that leaves out the diagonal neighbours."""
    if len(line_directions(bits.grid.tiling)) == bits.grid.tiling.most_neighbours:
        return bits.spread(cells)
    return cells << 1 | cells >> 1 | cells << bits.stride | cells >> bits.stride


@lru_cache(maxsize=32)
def _lines(grid: Grid, holes: frozenset[int]) -> list[ClueSpot]:
    """A spot for each whole line of the field that has a hole at one end."""
    by_cells, turn = dict[frozenset[int], ClueSpot](), grid.tiling.most_neighbours
    for place, direction in product(sorted(holes), line_directions(grid.tiling)):
        ahead, behind = places_along(grid, place, direction), places_along(grid, place, (direction + turn // 2) % turn)
        if (first := next(ahead, place)) not in holes and holes.issuperset(behind):
            by_cells.setdefault(frozenset([first, *ahead]) - holes, ClueSpot(place, ClueKind.LINE, direction=direction))
    return [spot for cells, spot in by_cells.items() if len(cells) >= _SHORTEST_LINE]
