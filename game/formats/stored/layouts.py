"""A layout as members of a game's record."""

import re
from functools import lru_cache

from game.engine.clues import MOST_SPOTS, ClueKind, ClueSpot
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.formats.interchange.about import tidy_about
from game.formats.interchange.packing import pack_cells, unpack_cells
from game.formats.stored.json_checks import Data, choice, members, text, truth, whole, without_defaults

_CELL_SETS = ("layout", "open", "silent", "holes", "found")
LAYOUT_DEFAULTS: Data = dict.fromkeys([*_CELL_SETS, "start"]) | {"clues": "", "about": {}}
_ABOUT_DEFAULTS: Data = About()._asdict()
_KINDS = {kind.value: kind for kind in ClueKind}
_SPOT = r"([0-9]{1,4})([a-z]+)([0-9]?)(\+?)(?::(.+))?"
"""Its place, its kind, a line's direction, “+” if it tells its run, and a region's cells."""


@lru_cache(maxsize=1)
def layout_to_data(layout: Layout) -> Data:
    """The same layout is saved after every move, so the last one is remembered."""
    grid = layout.grid
    sets = zip(_CELL_SETS, (layout.mines, layout.given, layout.silent, layout.holes, layout.found), strict=True)
    return {name: pack_cells(cells, grid) for name, cells in sets if cells} | {
        "start": layout.start,
        "clues": " ".join(_write_spot(spot, grid) for spot in layout.spots),
        "about": without_defaults(layout.about._asdict(), _ABOUT_DEFAULTS),
    }


def layout_from_data(record: Data, grid: Grid, mine_count: int) -> Layout:
    mines, given, silent, holes, found = (
        frozenset[int]() if record[name] is None else unpack_cells(text(record[name], "layout"), grid)
        for name in _CELL_SETS
    )
    if len(mines) != mine_count:
        raise BadInput("saved-mine-count-wrong", found=len(mines), stated=mine_count)
    start = None if record["start"] is None else whole(record["start"], "start-cell")
    written = text(record["clues"], "puzzle").split()
    if len(written) > MOST_SPOTS:
        raise BadInput("too-many-clues", most=MOST_SPOTS)
    spots = tuple(_read_spot(spot, grid) for spot in written)
    return Layout(grid, mines, start, given, silent, holes, spots, found, read_about(record["about"]))


def _write_spot(spot: ClueSpot, grid: Grid) -> str:
    region = f":{pack_cells(spot.region, grid)}" if spot.region else ""
    return f"{spot.place}{spot.kind}{spot.direction or ''}{'+' * spot.tells_run}{region}"


def _read_spot(written: str, grid: Grid) -> ClueSpot:
    place, kind, direction, run, region = re.findall(_SPOT, text(written, "puzzle", _SPOT))[0]
    cells = unpack_cells(region, grid) if region else frozenset()
    return ClueSpot(int(place), choice(kind, "puzzle", _KINDS), bool(run), int(direction or 0), cells)


def read_about(data: object) -> About:
    if data == {}:
        return About()
    found = members(data, "puzzle", "", **_ABOUT_DEFAULTS)
    title, author, words = (text(found[name], "puzzle") for name in ("title", "author", "text"))
    return tidy_about(title, author, words, None if found["turned"] is None else truth(found["turned"], "turned"))
