"""Reads the campaign from its text, whose head explains the format."""

from itertools import chain
from typing import NamedTuple

from game.engine.clues import ClueKind, ClueSpot
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.tilings import TILINGS
from game.formats.interchange.symbols import DASH, GIVEN, GIVEN_AND_SILENT, MINE, SILENT_CELL

DIRECTIONS = {
    "square": ("right", "", "down", "", "left", "", "up"),
    "hex": ("right", "down-right", "down-left", "left", "up-left", "up-right"),
}
_KINDS = {"run": ClueKind.NEAR, "wide": ClueKind.WIDE, "line": ClueKind.LINE, "region": ClueKind.REGION}


class Entry(NamedTuple):
    chapter: str
    id: str
    grid: str
    colour: str
    grade: Grade | None
    needs: tuple[str, ...]
    lines: tuple[str, ...]
    """Its drawing and its clues. They are read only when the puzzle is drawn or played."""


def read_entries(text: str) -> list[Entry]:
    entries, chapter = [], ""
    for paragraph in text.strip().split("\n\n"):
        head, *lines = paragraph.splitlines()
        match head.split():
            case ["chapter", name]:
                chapter = name
            case ["puzzle", name, grid, colour, grade, *needs]:
                graded = None if grade == "ungraded" else Grade(grade)
                entries.append(Entry(chapter, name, grid, colour, graded, tuple(needs), tuple(lines)))
    return entries


def read_layout(entry: Entry) -> Layout:
    lines = [line.split() for line in entry.lines]
    rows, clues = [line for line in lines if line[0] not in _KINDS], [line for line in lines if line[0] in _KINDS]
    grid = Grid(TILINGS[entry.grid], len(rows[0]), len(rows))
    grid = grid.with_margin if any(clue[0] in ("line", "region") for clue in clues) else grid
    letters = {grid.from_public_number(cell): letter for cell, letter in enumerate(chain(*rows))}

    def cells_with(*wanted: str) -> frozenset[int]:
        return frozenset([cell for cell, letter in letters.items() if letter in wanted])

    return Layout(
        grid,
        cells_with(MINE),
        given=cells_with(GIVEN, GIVEN_AND_SILENT),
        silent=cells_with(SILENT_CELL, GIVEN_AND_SILENT),
        holes=cells_with(DASH) | grid.margin_places,
        spots=tuple(_read_spot(grid, *clue) for clue in clues),
        about=About(turned=False),  # A picture stays upright on a phone.
    )


def _read_spot(grid: Grid, word: str, place: str, *rest: str) -> ClueSpot:
    def cell(address: str) -> int:
        row, column = map(int, address.split(","))
        return (row - 1) * grid.width + column - 1

    direction = DIRECTIONS[grid.tiling.name].index(rest[0]) if word == "line" else 0
    region = frozenset(map(cell, rest if word == "region" else ()))
    return ClueSpot(cell(place), _KINDS[word], "run" in (word, *rest), direction, region)
