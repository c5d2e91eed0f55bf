"""A whole board as one string, which a browser builds many times faster than element by element."""

from collections.abc import Sequence
from itertools import count

from game.app.stretches import HUGE, LENGTH, Detail
from game.browser.board.faces import Face
from game.engine.grid import Grid


def markup(grid: Grid, faces: Sequence[Face], spoken: bool) -> str:
    """Rows of tiles. Unless it is `spoken`, it is only a picture, with no roles and no hooks."""
    if spoken:
        tiles = [f'<div role="gridcell" data-cell="{cell}"{face.markup}></div>' for cell, face in enumerate(faces)]
    else:
        tiles = [f"<div{face.markup}></div>" for face in faces]
    rows, numbers = _cut(tiles, grid.width), count()
    if grid.size > HUGE:
        rows = [[_stretch(next(numbers), stretch) for stretch in _cut(row, LENGTH)] for row in rows]
    opening = '<div role="row">' if spoken else "<div>"
    return "".join(f"{opening}{''.join(row)}</div>" for row in rows)


def _stretch(number: int, tiles: list[str]) -> str:
    attributes = f'data-stretch="{number}" data-detail="{Detail.SKIPPED}" style="--columns:{len(tiles)}"'
    return f'<div role="none" {attributes}>{"".join(tiles)}</div>'


def _cut(tiles: list[str], length: int) -> list[list[str]]:
    return [tiles[first : first + length] for first in range(0, len(tiles), length)]
