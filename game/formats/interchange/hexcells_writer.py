"""A puzzle as a Hexcells level. `hexcells.py` says how its lattice lies on our grid."""

from collections.abc import Iterator

from game.engine.clues import ClueKind, ClueSpot, Run, clue_for
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.tilings.hexagon import HEX
from game.formats.interchange.hexcells_posts import SIDE

_Point = tuple[int, int]
_Pairs = dict[_Point, str]

_STEPS = ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1))
"""For each of our directions."""
_LINE_SIGNS = {0: "|", 1: "/", 5: "\\"}
"""A level's lines all look downwards."""


def write_level(layout: Layout) -> str:
    """A puzzle that does not fit as it lies is turned until it does. BadInput says what the format cannot hold."""
    if layout.grid.tiling is not HEX:
        raise BadInput("level-cannot-hold", what="squares", most=SIDE)
    if any(spot.kind is ClueKind.REGION for spot in layout.spots):
        raise BadInput("level-cannot-hold", what="regions", most=SIDE)
    levels = [pairs for turns in (0, 3, 1, 5, 2, 4) if (pairs := _pairs(layout, turns))]
    rows = next(filter(None, map(_rows, levels)), None)
    if rows is None:
        raise BadInput("level-cannot-hold", what="size" if levels else "lines", most=SIDE)
    title, author, text, _ = layout.about
    first_line, _, others = text.partition("\n")
    return "\n".join(["Hexcells level v1", title, author, first_line, others.replace("\n", " "), *rows, ""])


def _pairs(layout: Layout, turns: int) -> _Pairs | None:
    """After so many sixths of a turn. None if a line looks upwards, and cannot be moved to its other end."""

    def point(place: int) -> _Point:
        row, column = layout.grid.place(place)
        x, y = -row, 2 * column + row % 2
        for _ in range(turns):
            x, y = (x - y) // 2, (3 * x + y) // 2
        return x, y

    spots, shown = {spot.place: spot for spot in layout.spots}, layout.first_cells | layout.found
    cells = {}
    for cell in layout.grid.cells:
        if cell not in layout.holes:
            sign, usual = ("x", ".") if cell in layout.mines else ("o", "." if cell in layout.silent else "+")
            number = _number(spots[cell], layout) if cell in spots else usual
            cells[point(cell)] = (sign.upper() if cell in shown else sign) + number
    lines = [((spot.direction + turns) % 6, spot) for spot in layout.spots if spot.kind is ClueKind.LINE]
    pairs = dict(cells)
    # Those that stay where they are take their places first.
    for direction, spot in sorted(lines, key=lambda line: line[0] not in _LINE_SIGNS):
        at = point(spot.place)
        if direction not in _LINE_SIGNS:
            last = [far for far in _along(at, direction) if far in cells][-1]
            if any(behind in cells for behind in _along(at, (direction + 3) % 6)):
                return None
            at, direction = next(far for far in _along(last, direction) if far not in pairs), (direction + 3) % 6
        pairs[at] = _LINE_SIGNS[direction] + _number(spot, layout)
    return pairs


def _number(spot: ClueSpot, layout: Layout) -> str:
    if not spot.tells_run:
        return "+"
    return "n" if clue_for(spot, layout.grid, layout.holes, layout.mines).run is Run.APART else "c"


def _along(at: _Point, direction: int) -> Iterator[_Point]:
    right, down = _STEPS[direction]
    return ((at[0] + right * far, at[1] + down * far) for far in range(1, 3 * SIDE))


def _rows(pairs: _Pairs) -> list[str] | None:
    """With the level in the middle. None if it is too large."""
    ranges = [(min(side), max(side)) for side in zip(*pairs, strict=True)]
    if any(most - least >= SIDE for least, most in ranges):
        return None
    left, top = ((least + most + 1 - SIDE) // 2 for least, most in ranges)
    return ["".join(pairs.get((left + x, top + y), "..") for x in range(SIDE)) for y in range(SIDE)]
