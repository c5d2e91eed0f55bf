"""Telling blanks from covered cells, which differ in another way in every program.

The picture's own numbers show what an open tile looks like, and the rules of the game say which tiles can be blanks.
"""

from collections.abc import Sequence
from math import dist, inf

from game.engine.grid import Grid
from game.engine.work import Work
from game.formats.screenshots.groups import Vector, average, groups_of

SAME_TILE = 14
"""How far apart two tiles may be, and still be taken for the same."""


def sort_tiles(
    grid: Grid, tiles: Sequence[Vector], bare: list[int], numbers: dict[int, int], flags: set[int]
) -> Work[tuple[set[int], set[int]]]:
    """The cells that are surely open, and those that are surely covered. `bare` are those with nothing drawn on them.

    A tile that is like few others, such as the one under the pointer, is in neither set.
    """
    if not bare:
        return set(numbers), set()
    if not numbers:
        # Before the first dig nearly all tiles look alike. If these do not, their numbers were too small to be seen.
        alike, *_ = yield from groups_of(((cell, tiles[cell]) for cell in bare), 3 * SAME_TILE)
        return set(), set(bare if len(alike) > 0.8 * len(bare) else ())
    usual = tuple(sorted(values)[len(values) // 2] for values in zip(*(tiles[cell] for cell in numbers), strict=True))
    kinds = yield from _kinds(grid, tiles, bare)
    common = [(average(tiles[cell] for cell in kind), kind) for kind in kinds if len(kind) > 2 or kind is kinds[0]]
    common.sort(key=lambda pair: dist(pair[0], usual))
    # Some flags have the shape of a digit, but they lie on the tile that is least like the numbers' own.
    least_like = [tile for tile, _ in common[-1:] if dist(tile, usual) > SAME_TILE]
    numbers = {c: number for c, number in numbers.items() if 2 * nearest(tiles[c], least_like) > dist(tiles[c], usual)}
    opened, covered = set(numbers), set[int]()
    for _, kind in common:
        (opened if _could_be_blank(grid, kind, opened, numbers, flags) else covered).update(kind)
    for tile, kind in reversed(common):
        beside_covered = sum(not covered.isdisjoint(grid.neighbours[cell]) for cell in kind)
        if beside_covered > len(kind) / 5 and dist(tile, usual) > SAME_TILE:
            opened.difference_update(kind)
            covered.update(kind)
    return opened, covered


def typical(tiles: Sequence[Vector]) -> Work[list[Vector]]:
    """One tile of each sort that is among them."""
    groups = yield from groups_of(enumerate(tiles), SAME_TILE)
    return [average(tiles[index] for index in group) for group in groups]


def nearest(tile: Vector, others: list[Vector]) -> float:
    return min([dist(tile, other) for other in others], default=inf)


def _kinds(grid: Grid, tiles: Sequence[Vector], bare: list[int]) -> Work[list[list[int]]]:
    """Bare tiles that look alike. A blank never touches a covered cell, so groups that often touch are one kind."""
    kinds: list[list[int]] = []
    for group in (yield from groups_of(((cell, tiles[cell]) for cell in bare), 0.65 * SAME_TILE)):
        around = [near for cell in group for near in grid.neighbours[cell]]
        touches = [sum(map(set(kind).__contains__, around)) for kind in kinds]
        if touches and max(touches) > len(group):
            kinds[touches.index(max(touches))] += group
        else:
            kinds.append(group)
    return kinds


def _could_be_blank(grid: Grid, kind: list[int], opened: set[int], numbers: dict[int, int], flags: set[int]) -> bool:
    """A blank touches no flag, and leaves the numbers room for their mines. A few of those may have been misread."""
    opened, beside = opened.union(kind), {near for cell in kind for near in grid.neighbours[cell]}
    room = {cell: sum(near not in opened for near in grid.neighbours[cell]) for cell in beside.intersection(numbers)}
    return len(beside & flags) + sum(numbers[cell] > room[cell] for cell in room) < len(room) / 5
