"""A whole puzzle as one word of a link. `write_code` and `read_code` take the parts in the same order."""

from collections.abc import Collection, Sequence

from game.engine.clues import ClueKind, ClueSpot
from game.engine.draft import PuzzleDraft
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings import TILINGS
from game.formats.interchange.about import tidy_about
from game.formats.interchange.bit_words import NO_OR_YES, BitReader, BitWriter

# Links last for good, so a change to any of these needs a new version.
_GRIDS = ("square", "hex")
_KINDS = (ClueKind.NEAR, ClueKind.WIDE, ClueKind.LINE, ClueKind.REGION)
_TURNS = (None, False, True)
_SIDES, _DIRECTIONS = range(128), range(8)


def write_code(layout: Layout | PuzzleDraft) -> str:
    bits, grid = BitWriter(), layout.grid
    bits.choice(grid.tiling.name, _GRIDS)
    bits.choice(grid.width, _SIDES)
    bits.choice(grid.height, _SIDES)
    bits.choice(grid.margin, NO_OR_YES)
    bits.subset(layout.holes, _others(grid.cells, grid.margin_places))
    cells = _others(grid.cells, layout.holes)
    bits.subset(layout.mines, cells)
    safe = _others(cells, layout.mines)
    bits.choice(layout.start, [None, *safe])
    bits.subset(layout.given, safe)
    bits.subset(layout.silent, safe)
    bits.subset(layout.found, sorted(layout.mines))
    bits.subset({spot.place for spot in layout.spots}, grid.cells)
    for spot in layout.spots:
        bits.choice(spot.kind, _KINDS)
        bits.choice(spot.tells_run, NO_OR_YES)
        if spot.kind is ClueKind.LINE:
            bits.choice(spot.direction, _DIRECTIONS)
        if spot.kind is ClueKind.REGION:
            bits.subset(spot.region, cells)
    for words in layout.about[:3]:
        bits.text(words)
    bits.choice(layout.about.turned, _TURNS)
    return bits.word()


def read_code(word: str) -> Layout:
    return Layout(*read_draft(word))


def read_draft(word: str) -> PuzzleDraft:
    bits = BitReader(word, BadInput("link-puzzle-garbled"))
    grid = Grid(TILINGS[bits.choice(_GRIDS)], bits.choice(_SIDES), bits.choice(_SIDES), bits.choice(NO_OR_YES))
    holes = bits.subset(_others(grid.cells, grid.margin_places)) | grid.margin_places
    cells = _others(grid.cells, holes)
    mines = bits.subset(cells)
    safe = _others(cells, mines)
    start, given, silent = bits.choice([None, *safe]), bits.subset(safe), bits.subset(safe)
    found = bits.subset(sorted(mines))
    spots = tuple(_read_spot(bits, place, cells) for place in sorted(bits.subset(grid.cells)))
    about = tidy_about(bits.text(), bits.text(), bits.text(), bits.choice(_TURNS))
    return PuzzleDraft(grid, mines, start, given, silent, holes, spots, found, about)


def _read_spot(bits: BitReader, place: int, cells: list[int]) -> ClueSpot:
    kind, tells_run = bits.choice(_KINDS), bits.choice(NO_OR_YES)
    direction = bits.choice(_DIRECTIONS) if kind is ClueKind.LINE else 0
    return ClueSpot(place, kind, tells_run, direction, bits.subset(cells) if kind is ClueKind.REGION else frozenset())


def _others(cells: Sequence[int], left_out: Collection[int]) -> list[int]:
    return [cell for cell in cells if cell not in left_out]
