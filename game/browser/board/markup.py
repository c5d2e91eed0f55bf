"""A whole board as one string, which a browser builds many times faster than element by element."""

from collections.abc import Sequence
from itertools import count

from game.app.view.chunks import HUGE, LENGTH, ChunkState
from game.browser.board.tile_attributes import TileAttributes
from game.engine.grid import Grid


def markup(grid: Grid, cells: Sequence[TileAttributes], spoken: bool) -> str:
    """Rows of tiles. Unless it is `spoken`, it is only a picture, with no roles and no hooks."""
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


def _chunk(number: int, tiles: list[str]) -> str:
    attributes = f'data-chunk="{number}" data-detail="{ChunkState.SKIPPED}" style="--columns:{len(tiles)}"'
    return f'<div role="none" {attributes}>{"".join(tiles)}</div>'


def _cut(tiles: list[str], length: int) -> list[list[str]]:
    return [tiles[first : first + length] for first in range(0, len(tiles), length)]
