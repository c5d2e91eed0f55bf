"""What each of the maker's tools does to the cells that it is drawn over."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from game.app.maker.canvas import regions_of, tidied
from game.app.play.board_editor import Edit
from game.engine.clues import MOST_REGIONS, ClueKind, ClueSpot, clue_for, counted_cells, line_directions
from game.engine.draft import PuzzleDraft
from game.engine.errors import BadInput
from game.engine.tilings.tiling import Point

_Cells = frozenset[int]


class _Cycle(StrEnum):
    @property
    def next(self) -> Self:
        members = list(type(self))
        return members[(members.index(self) + 1) % len(members)]


class Tool(_Cycle):
    CELL = "cell"
    HOLE = "hole"
    MINE = "mine"
    GIVEN = "given"
    SILENT = "silent"
    LINE = "line"
    RUN = "run"
    WIDE = "wide"
    REGION = "region"


class Mirror(_Cycle):
    """As it looks on screen."""

    NONE = "none"
    SIDES = "sides"
    ENDS = "ends"
    """The top and the bottom."""
    BOTH = "both"


class Brush:
    """A stroke adds its tool's mark, or takes it away if its first cell has one or the stroke is a secondary one."""

    def __init__(self) -> None:
        self.tool, self.mirror = Tool.MINE, Mirror.NONE
        self._adds = True
        self._region: _Cells = frozenset()
        """The cells of the region that is being painted."""

    def pick(self, tool: Tool) -> None:
        """Each time that the region tool is picked, it begins another region."""
        self.tool, self._region = tool, frozenset()

    def paint(self, draft: PuzzleDraft, edit: Edit) -> PuzzleDraft:
        if self.tool is Tool.LINE:
            return draft if edit.continues else tidied(_with_next_line(draft, edit.cells[0], edit.secondary))
        if not edit.continues:
            self._adds = not (edit.secondary or edit.cells[0] in self._marked(draft))
            if self.tool is Tool.REGION:
                self._region = _region_at(draft, frozenset(edit.cells)) or self._region
        return tidied(self._painted(draft, self._mirrored(draft, edit.cells)))

    def axes(self, draft: PuzzleDraft) -> tuple[float | None, float | None]:
        """How far along a row, and how far down the rows, the mirrors stand, in cell widths."""
        inner, sides, ends = draft.grid.without_margin, Mirror.SIDES, Mirror.ENDS
        if draft.about.turned:
            sides, ends = ends, sides
        # A row of hexagons can only be the image of one that is shifted as it is.
        centres = [inner.tiling.centre(row, 0) for row in range(inner.height)]
        last = [y for x, y in centres if x == centres[0][0]][-1]
        return (
            inner.width / 2 if self.mirror in (sides, Mirror.BOTH) else None,
            (centres[0][1] + last) / 2 if self.mirror in (ends, Mirror.BOTH) else None,
        )

    def _mirrored(self, draft: PuzzleDraft, cells: Iterable[int]) -> _Cells:
        across, down = self.axes(draft)
        points: list[Point] = [*map(draft.grid.centre, cells)]
        points += [] if across is None else [(2 * across - x, y) for x, y in points]
        points += [] if down is None else [(x, 2 * down - y) for x, y in points]
        return frozenset(cell for point in points if (cell := draft.grid.cell_at(point)) is not None)

    def _marked(self, draft: PuzzleDraft) -> _Cells:
        """The places that have the tool's mark."""
        return {
            Tool.HOLE: draft.holes,
            Tool.MINE: draft.mines,
            Tool.GIVEN: draft.given | draft.found,
            Tool.SILENT: draft.silent,
            Tool.RUN: frozenset(spot.place for spot in draft.spots if spot.tells_run),
            Tool.WIDE: frozenset(spot.place for spot in draft.spots if spot.kind is ClueKind.WIDE),
            Tool.REGION: _region_at(draft, self._region),
        }.get(self.tool, frozenset())

    def _painted(self, draft: PuzzleDraft, places: _Cells) -> PuzzleDraft:
        cells, adds = places - draft.grid.margin_places, self._adds

        def changed(marked: _Cells) -> _Cells:
            return marked | cells if adds else marked - cells

        match self.tool:
            case Tool.CELL:
                bare = tidied(draft._replace(holes=draft.holes | cells))
                return bare._replace(holes=bare.holes - cells) if adds else bare
            case Tool.HOLE:
                return draft._replace(holes=changed(draft.holes))
            case Tool.MINE:
                return draft._replace(mines=changed(draft.mines), holes=draft.holes - cells if adds else draft.holes)
            case Tool.GIVEN:
                return draft._replace(given=changed(draft.given), found=changed(draft.found))
            case Tool.SILENT:
                return draft._replace(silent=changed(draft.silent))
            case Tool.WIDE:
                wide = changed(self._marked(draft)) & draft.mines
                others = [spot for spot in draft.spots if spot.kind is not ClueKind.WIDE]
                return draft._replace(spots=(*others, *[ClueSpot(mine, ClueKind.WIDE) for mine in wide]))
            case Tool.RUN:
                return _with_runs(draft, places, adds)
        return self._with_region(draft, cells - draft.holes)

    def _with_region(self, draft: PuzzleDraft, cells: _Cells) -> PuzzleDraft:
        """Regions do not overlap, so cells that join this one leave any other."""
        legends = regions_of(draft)
        own = next((spot for spot in legends if spot.region & self._region), None)
        others = [spot._replace(region=spot.region - cells) for spot in draft.spots if spot is not own]
        if own is None and self._adds and cells and len(legends) == MOST_REGIONS:
            raise BadInput("too-many-regions", most=MOST_REGIONS)
        own = own or ClueSpot(-1, ClueKind.REGION)
        self._region = own.region | cells if self._adds else own.region - cells
        return draft._replace(spots=(*others, own._replace(region=self._region)))


def _region_at(draft: PuzzleDraft, cells: _Cells) -> _Cells:
    return next((spot.region for spot in regions_of(draft) if spot.region & cells), frozenset())


def _with_runs(draft: PuzzleDraft, places: _Cells, adds: bool) -> PuzzleDraft:
    """Only a number or a line that counts two mines or more has a run to tell."""
    spots = {spot.place: spot for spot in draft.spots}
    for place in places:
        spot = spots.get(place) or ClueSpot(place, ClueKind.NEAR)
        if spot.kind in (ClueKind.NEAR, ClueKind.LINE):
            spots[place] = spot._replace(
                tells_run=adds and clue_for(spot, draft.grid, draft.holes, draft.mines).mines > 1
            )
    return draft._replace(
        spots=tuple(spot for spot in spots.values() if spot.tells_run or spot.kind is not ClueKind.NEAR)
    )


def _with_next_line(draft: PuzzleDraft, place: int, removes: bool) -> PuzzleDraft:
    """Each press on a hole turns its line, from the longest to the shortest, and the last takes it away."""
    if place not in draft.holes:
        raise BadInput("line-needs-hole")
    lines = [ClueSpot(place, ClueKind.LINE, direction=way) for way in line_directions(draft.grid.tiling)]
    lengths = {line: len(counted_cells(line, draft.grid, draft.holes)) for line in lines}
    lines.sort(key=lambda line: -lengths[line])
    old = next((spot for spot in draft.spots if spot.place == place and spot.kind is ClueKind.LINE), None)
    later = lines[lines.index(old._replace(tells_run=False)) + 1 :] if old else lines
    return draft._replace(spots=(*[spot for spot in draft.spots if spot is not old], *([] if removes else later[:1])))
