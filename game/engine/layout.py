"""Where the mines are, and what follows from that alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.engine.clues import (
    MOST_REGIONS,
    MOST_SPOTS,
    Clue,
    ClueKind,
    ClueSpot,
    Extra,
    check_size_for_extras,
    check_spot,
    clue_for,
    spots_without,
)
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.position import SILENT

MOST_TITLE_LETTERS, MOST_TEXT_LETTERS = 80, 400


class About(NamedTuple):
    """What an author says of a puzzle. A reader cuts the title and the author, and the text, to the most letters."""

    title: str = ""
    author: str = ""
    text: str = ""
    turned: bool | None = None
    """Whether it is drawn a quarter turn clockwise, which makes hexagons flat-topped. None leaves it to the screen."""

    @property
    def is_picture(self) -> bool:
        """Its author has chosen which way up it stands."""
        return self.turned is not None


@dataclass(frozen=True)
class Layout:
    grid: Grid
    mines: frozenset[int]
    start: int | None = None
    """A cell that the player is told is safe."""
    given: frozenset[int] = frozenset()
    """A puzzle's cells that are open from the start."""
    silent: frozenset[int] = frozenset()
    """A puzzle's safe cells that show no number."""
    holes: frozenset[int] = frozenset()
    """Places with no cell, the grid's margin among them. To the rules they are silent cells that are always open."""
    spots: tuple[ClueSpot, ...] = ()
    """In the order of their places."""
    found: frozenset[int] = frozenset()
    """A puzzle's mines that are found from the start."""
    about: About = field(default_factory=About)

    def __post_init__(self) -> None:
        size = self.grid.size
        if not self.mines:
            raise BadInput("field-without-mines")
        if min(self.mines) < 0 or max(self.mines) >= size:
            raise BadInput("mine-outside-field")
        if len(self.mines) == size:
            raise BadInput("field-without-safe-cell")
        if self.start is not None and not 0 <= self.start < size:
            raise BadInput("start-outside-field", last=size - 1, start=self.start)
        if self.start in self.mines:
            raise BadInput("start-is-a-mine", start=self.start)
        for kind, cells in (("given", self.given), ("silent", self.silent)):
            if cells and max(cells) >= size:
                raise BadInput("puzzle-cell-outside-field", kind=kind)
            if wrong := cells & self.mines:
                raise BadInput("puzzle-cell-is-a-mine", kind=kind, cell=self.grid.address(min(wrong)))
        self._check_shape_and_clues()
        if len(self.open_at_start) + len(self.mines) == size:
            raise BadInput("puzzle-already-solved")

    @property
    def is_puzzle(self) -> bool:
        return bool(self.given or self.silent or self.is_extended)

    @property
    def is_extended(self) -> bool:
        """It has holes, extra clues, found mines or an author's words. Such a puzzle has a link of its own form."""
        return bool(self.holes or self.spots or self.found or self.about != About())

    @property
    def has_way_in(self) -> bool:
        """The player is told something before the first move."""
        return bool(self.first_cells or self.spots)

    @cached_property
    def extra_clues(self) -> tuple[Clue, ...]:
        """Those at its spots, the hidden ones too."""
        clues = (clue_for(spot, self.grid, self.holes, self.mines) for spot in self.spots)
        return tuple(clue for clue in clues if clue.extras)

    @cached_property
    def extras(self) -> tuple[Extra, ...]:
        return tuple(extra for extra in Extra if any(extra in clue.extras for clue in self.extra_clues))

    def without(self, extra: Extra) -> "Layout":
        return replace(self, spots=spots_without(self.spots, extra))

    @property
    def first_cells(self) -> frozenset[int]:
        """The cells that the player knows to be safe from the outset: the given cells, and the start."""
        return self.given if self.start is None else self.given | {self.start}

    @cached_property
    def clues(self) -> tuple[int, ...]:
        """For each cell, how many of its neighbours are mines, or SILENT."""
        clues, neighbours = [0] * self.grid.size, self.grid.neighbours
        for mine in self.mines:
            for cell in neighbours[mine]:
                clues[cell] += 1
        for cell in self.silent | self.holes:
            clues[cell] = SILENT
        return tuple(clues)

    @cached_property
    def open_at_start(self) -> frozenset[int]:
        """The given cells, all that their blanks flood, and the holes."""
        return self.holes.union(self._flood(self.given)) if self.given else self.holes

    @cached_property
    def openings(self) -> tuple[tuple[int, ...], ...]:
        """The cells that each flood opens: a patch of blanks with its rim of numbers."""
        clues, flooded, openings = self.clues, set(self.open_at_start), []
        for blank in self.grid.cells:
            if not (clues[blank] or blank in flooded or blank in self.mines):
                openings.append(self._flood([blank]))
                flooded.update(openings[-1])
        return tuple(openings)

    @property
    def best_start(self) -> int:
        """A safe cell to begin on: a blank of the largest flood, or else the lowest number, or else a silent one."""
        safe = [cell for cell in self.grid.cells if cell not in self.mines and cell not in self.holes]
        return min(max(self.openings, key=len, default=safe), key=self.start_rank)

    def start_rank(self, cell: int) -> tuple[bool, int]:
        """Lower for a cell that tells more when it is opened."""
        return cell in self.silent, self.clues[cell]

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest digs that clear the field."""
        flooded = self.open_at_start.union(*self.openings)
        return len(self.openings) + self.grid.size - len(self.mines) - len(flooded)

    def _check_shape_and_clues(self) -> None:
        grid, holes, places = self.grid, self.holes, [spot.place for spot in self.spots]
        if places:
            check_size_for_extras(grid)
        if len(places) > MOST_SPOTS:
            raise BadInput("too-many-clues", most=MOST_SPOTS)
        if (holes and max(holes) >= grid.size) or not grid.margin_places <= holes:
            raise BadInput("hole-outside-field")
        if filled := holes & (self.mines | self.first_cells | self.silent):
            raise BadInput("hole-is-a-cell", cell=grid.address(min(filled)))
        if not self.found <= self.mines:
            raise BadInput("found-cell-is-safe")
        if places != sorted(set(places)):
            raise BadInput("clues-share-a-place")
        for spot in self.spots:
            check_spot(spot, grid, holes, self.mines, self.silent)
        regions = [spot.region for spot in self.spots if spot.kind is ClueKind.REGION]
        if len(regions) > MOST_REGIONS or sum(map(len, regions)) != len(frozenset().union(*regions)):
            raise BadInput("regions-not-distinct", most=MOST_REGIONS)

    def _flood(self, dug: Iterable[int]) -> tuple[int, ...]:
        clues, neighbours = self.clues, self.grid.neighbours
        cells = list(dug)
        reached = set(cells)
        for cell in cells:
            if not clues[cell]:
                for neighbour in neighbours[cell]:
                    if neighbour not in reached:
                        reached.add(neighbour)
                        cells.append(neighbour)
        return tuple(cells)
