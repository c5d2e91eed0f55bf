"""A clue is data: some cells, a count and perhaps a run. Each stands at a place of the grid, which names it."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cache
from math import atan2, tau
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.tilings.tiling import Offsets, Tiling

MOST_SPOTS = 500
LONGEST_SIDE = 40
"""Of a puzzle with extra clues, whose solver is far slower than that of plain numbers."""
MOST_REGIONS = 4
"""There is a pattern and a colour for each."""


class ClueKind(StrEnum):
    NEAR = "near"
    """It stands on a safe cell and counts its neighbours, once the cell is open."""
    WIDE = "wide"
    """It stands on a mine and counts the cells within two steps, once the mine is found."""
    LINE = "line"
    """It stands in a hole and counts every cell from there to the edge."""
    REGION = "region"
    """Its legend stands in a hole, and it counts a marked set of cells."""


class Extra(StrEnum):
    """What a puzzle can have beside plain numbers, in the order in which they are taught. The values are stored."""

    LINE = "line"
    RUN = "run"
    WIDE = "wide"
    REGION = "region"


class Run(StrEnum):
    JOINED = "joined"
    APART = "apart"


class ClueSpot(NamedTuple):
    """Where a puzzle has a clue that is more than a plain number. What it says follows from the mines."""

    place: int
    kind: ClueKind
    tells_run: bool = False
    direction: int = 0
    """A line's. It counts a cell's neighbours clockwise from the right, so on squares 2 is down."""
    region: frozenset[int] = frozenset()


class Clue(NamedTuple):
    place: int
    kind: ClueKind
    sequence: tuple[int | None, ...]
    """Its cells, in order along the line or round the ring. None is a gap that breaks a run."""
    mines: int
    run: Run | None = None
    direction: int = 0

    @property
    def cells(self) -> tuple[int, ...]:
        return tuple(cell for cell in self.sequence if cell is not None)

    @property
    def is_ring(self) -> bool:
        return self.kind is ClueKind.NEAR

    @property
    def extras(self) -> set[Extra]:
        return {extra for extra in Extra if extra == self.kind.value or (extra is Extra.RUN and self.run)}

    def spans(self) -> list[frozenset[int]]:
        """Every place for its mines to lie in one unbroken run."""
        looped = self.sequence * 2 if self.is_ring else self.sequence
        stretches = (looped[first : first + self.mines] for first in range(len(self.sequence)))
        spans = (frozenset(cell for cell in stretch if cell is not None) for stretch in stretches)
        return list(dict.fromkeys(span for span in spans if len(span) == self.mines))


def clue_for(spot: ClueSpot, grid: Grid, holes: Collection[int], mines: frozenset[int]) -> Clue:
    """One mine or none makes no run to speak of, so such a clue gives only its count."""
    sequence = counted_cells(spot, grid, holes)
    own = mines.intersection(sequence)
    clue = Clue(spot.place, spot.kind, sequence, len(own), direction=spot.direction)
    if spot.tells_run and len(own) > 1:
        return clue._replace(run=Run.JOINED if own in clue.spans() else Run.APART)
    return clue


def plain_clue(grid: Grid, holes: Collection[int], cell: int, number: int) -> Clue:
    return Clue(cell, ClueKind.NEAR, counted_cells(ClueSpot(cell, ClueKind.NEAR), grid, holes), number)


def spots_without(spots: tuple[ClueSpot, ...], extra: Extra) -> tuple[ClueSpot, ...]:
    """With every clue of this kind taken away. Without runs, clues give only their counts."""
    if extra is Extra.RUN:
        return tuple(spot._replace(tells_run=False) for spot in spots)
    return tuple(spot for spot in spots if spot.kind != extra.value)


def counted_cells(spot: ClueSpot, grid: Grid, holes: Collection[int]) -> tuple[int | None, ...]:
    def cell_at(row: int, column: int) -> int | None:
        cell = row * grid.width + column
        return cell if 0 <= row < grid.height and 0 <= column < grid.width and cell not in holes else None

    if spot.kind is ClueKind.REGION:
        return tuple(sorted(spot.region))
    if spot.kind is ClueKind.LINE:
        return tuple(cell for cell in places_along(grid, spot.place, spot.direction) if cell not in holes)
    ring = _ring(grid.tiling, *grid.place(spot.place))
    if spot.kind is ClueKind.NEAR:
        return tuple(cell_at(*place) for place in ring)
    reached = {cell_at(*far) for near in ring for far in (near, *_ring(grid.tiling, *near))}
    return tuple(sorted(cell for cell in reached if cell is not None and cell != spot.place))


def line_directions(tiling: Tiling) -> range:
    """Those that cross a side of a cell: four on squares, and six on hexagons."""
    return range(0, tiling.most_neighbours, tiling.most_neighbours // len(tiling.corners(0, 0)))


def places_along(grid: Grid, place: int, direction: int) -> Iterator[int]:
    """From the next place to the edge. A hexagon's diagonal that zigzags out of a side does not come back."""
    row, column = _ring(grid.tiling, *grid.place(place))[direction]
    while 0 <= row < grid.height and 0 <= column < grid.width:
        yield row * grid.width + column
        row, column = _ring(grid.tiling, row, column)[direction]


def check_size_for_extras(grid: Grid) -> None:
    if max(grid.width, grid.height) - grid.margin > LONGEST_SIDE:
        raise BadInput("too-large-for-extras", most=LONGEST_SIDE)


def check_spot(
    spot: ClueSpot, grid: Grid, holes: frozenset[int], mines: frozenset[int], silent: frozenset[int]
) -> None:
    """BadInput unless such a clue can stand there."""
    place, kind = spot.place, spot.kind
    if not 0 <= place < grid.size:
        raise BadInput("clue-outside-field")
    ground = "hole" if place in holes else "mine" if place in mines else "silent" if place in silent else "safe"
    if ground != {ClueKind.NEAR: "safe", ClueKind.WIDE: "mine"}.get(kind, "hole"):
        raise BadInput("clue-misplaced", kind=kind, cell=grid.address(place))
    is_line, is_region = kind is ClueKind.LINE, kind is ClueKind.REGION
    is_sound = (
        spot.direction in (line_directions(grid.tiling) if is_line else (0,))
        and (is_line or kind is ClueKind.NEAR or not spot.tells_run)
        and all(is_region and 0 <= cell < grid.size and cell not in holes for cell in spot.region)
    )
    if not is_sound:
        raise BadInput("clue-garbled", kind=kind, cell=grid.address(place))
    if (is_line or is_region) and not counted_cells(spot, grid, holes):
        raise BadInput("clue-without-cells", kind=kind, cell=grid.address(place))


def _ring(tiling: Tiling, row: int, column: int) -> list[tuple[int, int]]:
    """The places around one, clockwise from the right, as if the field had no edge."""
    return [(row + down, column + right) for down, right in _clockwise(tiling, row % 2, column % 2)]


@cache
def _clockwise(tiling: Tiling, row: int, column: int) -> Offsets:
    def angle(step: tuple[int, int]) -> float:
        (x, y), (near_x, near_y) = tiling.centre(row, column), tiling.centre(row + step[0], column + step[1])
        return round(atan2(near_y - y, near_x - x), 6) % tau

    return tuple(sorted(tiling.around(row, column), key=angle))
