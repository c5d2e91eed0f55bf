"""A Hexcells level as a layout.

Its hexagons are flat-topped, and y counts half cells. Ours look the same after a quarter turn clockwise, so its
columns from the right are our rows, and its way down is our way to the right.
"""

from itertools import product

from game.engine.clues import ClueKind, ClueSpot
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.tilings.hexagon import HEX
from game.formats.interchange.hexcells_posts import SIDE, PostedLevel

_Point = tuple[int, int]
_Pairs = dict[_Point, str]

_DIRECTIONS = {"|": 0, "/": 1, "\\": 5}
_LINE_STEPS = {"|": (0, 1), "/": (-1, 1), "\\": (1, 1)}
"""A line that looks down takes half steps, so it counts any island below it, as it does in Hexcells."""
_NEAR = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_WIDE = sorted({(x + far_x, y + far_y) for (x, y), (far_x, far_y) in product(_NEAR, repeat=2)} - {(0, 0)})
_SHIFTS = sorted(
    (shift for shift in product(range(-4, 5), range(-7, 8)) if sum(shift) % 2),
    key=lambda shift: 3 * shift[0] ** 2 + shift[1] ** 2,
)
"""The short moves that bring a cell on to the lattice, shortest first."""


def read_level(level: PostedLevel) -> Layout:
    pairs = level.pairs()
    # A line with no number or no cell is an ornament.
    pairs = {at: pair for at, pair in pairs.items() if _is_cell(pair) or (pair[1] != "." and _counted(pairs, at))}
    if not pairs:
        raise BadInput("level-without-cells")
    return _layout(_on_one_lattice(pairs), level.about)


def _is_cell(pair: str) -> bool:
    return pair[0] in "oOxX"


def _counted(pairs: _Pairs, at: _Point) -> list[_Point]:
    """The cells that a clue counts. For a cell with no clue they are its neighbours, so that it keeps those too."""
    (x, y), (sign, number) = at, (pairs[at][0], pairs[at][1])
    if sign in _LINE_STEPS:
        right, down = _LINE_STEPS[sign]
        steps = [(right * far, down * far) for far in range(1, 2 * SIDE)]
    else:
        steps = _WIDE if sign in "xX" and number != "." else list(_NEAR)
    return [cell for right, down in steps if (cell := (x + right, y + down)) in pairs and _is_cell(pairs[cell])]


def _on_one_lattice(pairs: _Pairs) -> _Pairs:
    """Islands that lie half a step off are moved together, the least that leaves every clue with the same cells."""
    astray = min(({at for at in pairs if sum(at) % 2 == parity} for parity in (0, 1)), key=len)
    if not astray:
        return pairs
    counted = {at: _counted(pairs, at) for at in pairs}
    for right, down in _SHIFTS:
        moves = {(x, y): (x + right, y + down) if (x, y) in astray else (x, y) for x, y in pairs}
        moved = {moves[at]: pair for at, pair in pairs.items()}
        if len(moved) == len(pairs) and all(
            _counted(moved, moves[at]) == [moves[cell] for cell in cells] for at, cells in counted.items()
        ):
            return moved
    raise BadInput("level-off-lattice")


def _layout(pairs: _Pairs, about: About) -> Layout:
    right = max(x for x, _ in pairs)
    # Our odd rows begin half a cell later than the even ones.
    top = min(y - (right - x) % 2 for x, y in pairs)
    places = {(x, y): (right - x, (y - top) // 2) for x, y in pairs}
    grid = Grid(HEX, max(column for _, column in places.values()) + 1, max(row for row, _ in places.values()) + 1)
    by_place = {row * grid.width + column: pairs[at] for at, (row, column) in places.items()}

    def marked(signs: str, numbers: str = ".+cn") -> frozenset[int]:
        return frozenset(place for place, pair in by_place.items() if pair[0] in signs and pair[1] in numbers)

    spots = [ClueSpot(place, ClueKind.NEAR, tells_run=True) for place in marked("oO", "cn")]
    spots += [ClueSpot(place, ClueKind.WIDE) for place in marked("xX", "+cn")]
    for sign, direction in _DIRECTIONS.items():
        spots += [ClueSpot(place, ClueKind.LINE, by_place[place][1] != "+", direction) for place in marked(sign)]
    return Layout(
        grid,
        marked("xX"),
        given=marked("O"),
        silent=marked("oO", "."),
        holes=frozenset(grid.cells) - marked("oOxX"),
        spots=tuple(sorted(spots)),
        found=marked("X"),
        about=about,
    )
