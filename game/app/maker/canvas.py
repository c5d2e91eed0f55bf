"""Changes to a draft as a whole. Its grid always has a margin, where lines and legends can stand."""

from collections.abc import Iterable

from game.engine.clues import LONGEST_SIDE, MOST_REGIONS, ClueKind, ClueSpot, check_spot
from game.engine.draft import PuzzleDraft
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.tiling import Tiling


def canvas_grid(tiling: Tiling, width: int, height: int) -> Grid:
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        raise BadInput("picture-size-refused", most=LONGEST_SIDE, width=width, height=height)
    return Grid(tiling, width, height).with_margin


def draft_of(layout: Layout) -> PuzzleDraft:
    """Its start cell becomes a given one."""
    inner, about = layout.grid.without_margin, layout.about._replace(turned=bool(layout.about.turned))
    cells = layout.mines, None, layout.first_cells, layout.silent, layout.holes
    draft = PuzzleDraft(layout.grid, *cells, layout.spots, layout.found, about)
    return _moved(draft, canvas_grid(inner.tiling, inner.width, inner.height))


def layout_of(draft: PuzzleDraft) -> Layout:
    """On the draft's own grid. BadInput says why it is no puzzle yet."""
    if len(draft.holes) == draft.grid.size:
        raise BadInput("drawing-lacks", what="cells")
    if len(draft.mines) in (0, draft.grid.size - len(draft.holes)):
        raise BadInput("drawing-lacks", what="safe" if draft.mines else "mines")
    return Layout(*draft)


def trimmed(draft: PuzzleDraft) -> PuzzleDraft:
    """Without the empty rows and columns around it, and with a margin only if a clue stands beyond the last cell."""
    grid, cells = draft.grid, [*map(draft.grid.place, draft.cells)]
    if not cells:
        return draft
    rows, columns = zip(*cells, *[grid.place(spot.place) for spot in draft.spots], strict=True)
    top, left = min(rows), min(columns)
    if grid.tiling.centre(top, 0)[0] != grid.tiling.centre(0, 0)[0]:  # Shifted rows must stay the shifted ones.
        top -= 1
    below, beyond = max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1
    margin = max(rows) >= below or max(columns) >= beyond
    width, height = max(beyond, *columns) - left + margin, max(below, *rows) - top + margin
    return _moved(draft, Grid(grid.tiling, width, height, margin), top, left)


def resized(draft: PuzzleDraft, grid: Grid) -> PuzzleDraft:
    """A plain rectangle grows by cells, and a shape by holes. Lines do not outlast a change of tiling."""
    if grid.tiling is not draft.grid.tiling:
        draft = draft._replace(spots=tuple(spot for spot in draft.spots if spot.kind is not ClueKind.LINE))
    moved = _moved(draft, grid)
    is_shaped = draft.holes != draft.grid.margin_places
    return tidied(moved._replace(holes=grid.margin_places | (moved.holes if is_shaped else frozenset())))


def tidied(draft: PuzzleDraft) -> PuzzleDraft:
    """Without the marks and the clues that an edit has left with nothing to stand on. A region's legend moves aside."""
    cells = draft.cells
    mines, safe = draft.mines & cells, cells - draft.mines
    draft = draft._replace(mines=mines, given=draft.given & safe, silent=draft.silent & safe, found=draft.found & mines)
    spots = {spot.place: spot for spot in draft.spots if spot.kind is not ClueKind.REGION and _can_stand(spot, draft)}
    legends = [spot for spot in regions_of(draft) if spot.region & cells][:MOST_REGIONS]
    for legend in legends:
        free = draft.holes.difference(spots, [other.place for other in legends if other is not legend])
        if free:
            place = legend.place if legend.place in free else _legend_place(draft, free)
            spots[place] = ClueSpot(place, ClueKind.REGION, region=legend.region & cells)
    return draft._replace(spots=tuple(sorted(spots.values())))


def regions_of(draft: PuzzleDraft) -> list[ClueSpot]:
    return [spot for spot in draft.spots if spot.kind is ClueKind.REGION]


def _can_stand(spot: ClueSpot, draft: PuzzleDraft) -> bool:
    try:
        check_spot(spot, draft.grid, draft.holes, draft.mines, draft.silent)
    except BadInput:
        return False
    return True


def _legend_place(draft: PuzzleDraft, free: Iterable[int]) -> int:
    """Legends line up under the lowest cells."""
    width, cells = draft.grid.width, draft.cells
    first = (max(cells) // width + 1) * width + min(cell % width for cell in cells)
    return min(free, key=lambda place: (place < first, abs(place - first)))


def _moved(draft: PuzzleDraft, grid: Grid, top: int = 0, left: int = 0) -> PuzzleDraft:
    """The part of it from this row and column on, on another grid. A clue that falls off gets the place -1."""
    width = draft.grid.width
    places = {
        (row + top) * width + column + left: row * grid.width + column
        for row in range(min(grid.height, draft.grid.height - top))
        for column in range(min(grid.width, width - left))
    }

    def move(cells: Iterable[int]) -> frozenset[int]:
        return frozenset(places[cell] for cell in cells if cell in places)

    spots = tuple(spot._replace(place=places.get(spot.place, -1), region=move(spot.region)) for spot in draft.spots)
    mines, given, silent, found = map(move, (draft.mines, draft.given, draft.silent, draft.found))
    holes = frozenset(grid.cells) - move(draft.cells)
    return PuzzleDraft(grid, mines, None, given, silent, holes, spots, found, draft.about)
