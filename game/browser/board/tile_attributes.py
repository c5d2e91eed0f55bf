"""What a tile shows, as its attributes and as markup."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import count

from game.app.view.chunks import HUGE, LENGTH, ChunkState
from game.app.view.framing import empty_holes
from game.app.view.player_view import VisibleCells
from game.engine.grid import Grid
from game.engine.moves import CellState
from game.engine.position import SILENT

_STATES = {
    CellState.COVERED: "covered",
    CellState.OPEN: "open",
    CellState.EXPOSED: "open",
    CellState.FLAG: "flag",
    CellState.DEFUSED: "flag",
    CellState.MISS: "wrong",
    CellState.WRONG_FLAG: "wrong",
    CellState.MINE: "mine",
    CellState.EXPLODED: "exploded",
}


class TileAttributes:
    """Tiles that look and read the same share one of these, so a change is found by identity alone."""

    def __init__(self, **attributes: str) -> None:
        self.attributes = {f"data-{name}": value for name, value in attributes.items()}
        self.markup = "".join(f' {name}="{value}"' for name, value in self.attributes.items())


_START = TileAttributes(state="covered", start="")
_PLAIN = {state: TileAttributes(state=hook) for state, hook in _STATES.items()}
_PLAIN[CellState.FOUND] = TileAttributes(state="mine", found="")
_HOLE = TileAttributes(state="hole")


def attributes_of(view: VisibleCells, cells: Collection[int], less_flags: bool) -> list[TileAttributes]:
    states, clue, flags, start = view.states, view.clue, view.flags_around, view.start
    is_open, exposed, covered, plain = CellState.OPEN, CellState.EXPOSED, CellState.COVERED, _PLAIN[CellState.COVERED]
    attributes = [
        _number(clue(cell) or 0, flags[cell], state is exposed, less_flags)
        if (state := states[cell]) is is_open or state is exposed
        else ((_START if cell == start else plain) if state is covered else _PLAIN[state])
        for cell in cells
    ]
    if holes := view.holes:
        return [_HOLE if cell in holes else usual for cell, usual in zip(cells, attributes, strict=True)]
    return attributes


@cache
def changes(old: TileAttributes, new: TileAttributes) -> tuple[list[str], list[tuple[str, str]]]:
    """The attributes to remove, and those to set."""
    gone = [name for name in old.attributes if name not in new.attributes]
    return gone, [(name, value) for name, value in new.attributes.items() if old.attributes.get(name) != value]


@cache
def _number(clue: int, flags: int, faint: bool, less_flags: bool) -> TileAttributes:
    more = {"faint": ""} if faint else {}
    if 0 < clue <= flags and not faint:
        more["flags"] = "met" if flags == clue else "over"
    if less_flags and clue > 0 and flags:
        more["left"] = str(max(0, clue - flags))
    return TileAttributes(state="open", clue="silent" if clue == SILENT else str(clue), **more)


def markup(view: VisibleCells, drawn: Grid, cells: Sequence[TileAttributes], spoken: bool, shaped: bool) -> str:
    """A whole board as one string, which a browser builds many times faster than element by element.

    Unless it is `spoken`, it is only a picture, with no roles and no hooks. Unless it is `shaped`, holes are cells.
    """
    grid = view.grid
    if shaped:
        return _shaped_markup(view, drawn, cells, spoken)
    if spoken:
        tiles = [
            f'<div role="gridcell" data-cell="{cell}"{attributes.markup}></div>'
            for cell, attributes in enumerate(cells)
        ]
    else:
        tiles = [f"<div{attributes.markup}></div>" for attributes in cells]
    rows, numbers = _cut(tiles, grid.width), count()
    if grid.size > HUGE:
        rows = [[_chunk(next(numbers), chunk) for chunk in _cut(row, LENGTH)] for row in rows]
    opening = '<div role="row">' if spoken else "<div>"
    return "".join(f"{opening}{''.join(row)}</div>" for row in rows)


def _shaped_markup(view: VisibleCells, drawn: Grid, cells: Sequence[TileAttributes], spoken: bool) -> str:
    """An empty hole only keeps its place. One with a clue can take the cursor, but has no cell's number."""
    grid, holes, empty = view.grid, view.holes, empty_holes(view)

    def tile(place: int) -> str:
        hooks = ' role="gridcell"' if spoken and place not in empty else ""
        if spoken and place not in holes:
            hooks += f' data-cell="{grid.public_number(place)}"'
        return f"<div{hooks}{cells[place].markup}{' hidden' * (place % grid.width >= drawn.width)}></div>"

    rows, numbers = [], count()
    for row in range(grid.height):
        places = grid.cells[row * grid.width : (row + 1) * grid.width]
        tiles = [*map(tile, places)]
        if grid.size > HUGE:
            tiles = [_chunk(next(numbers), chunk) for chunk in _cut(tiles, LENGTH)]
        role = ' role="row"' if spoken and not empty.issuperset(places) else ""
        rows.append(f"<div{role}{' hidden' * (row >= drawn.height)}>{''.join(tiles)}</div>")
    return "".join(rows)


def _chunk(number: int, tiles: list[str]) -> str:
    attributes = f'data-chunk="{number}" data-detail="{ChunkState.SKIPPED}" style="--columns:{len(tiles)}"'
    return f'<div role="none" {attributes}>{"".join(tiles)}</div>'


def _cut(tiles: list[str], length: int) -> list[list[str]]:
    return [tiles[first : first + length] for first in range(0, len(tiles), length)]
