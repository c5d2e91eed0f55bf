"""From pixels to a position: find the grid, look at each cell, name it, and check the numbers against each other."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.grid import MAX_SIDE, Grid
from game.engine.position import Position
from game.engine.presets import usual_mines
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.screenshots.cells import CellLook, cell_looks
from game.formats.screenshots.edges import Edges, edges_of
from game.formats.screenshots.faults import drifts, goes_on, has_hexagons, is_tilted
from game.formats.screenshots.glyphs import FLAG, draw_known_shapes
from game.formats.screenshots.lattice import Axis, Lattice, find_lattices, side_places
from game.formats.screenshots.pixels import Pixels
from game.formats.screenshots.symbols import COVERED, continues_board, read_symbols
from game.formats.screenshots.tile_kinds import typical
from game.solver.analysis import Contradictory, analyse

_MOST_LATTICES, _MOST_CONTRADICTIONS = 3, 12
_SOLVER_STEPS = 20_000


class Screenshot(NamedTuple):
    position: UncountedPosition
    mines: int | None
    """The usual number for a field of its size, if it is whole and its numbers allow that many."""
    doubtful: frozenset[int]
    cut_off: frozenset[int]
    """The cells along each edge at which the field may go on. Their numbers may count mines that are not shown."""
    box: tuple[float, float, float, float]
    """The board's left, top, width and height in the picture, in pixels."""

    @property
    def source(self) -> Position | UncountedPosition:
        return self.position if self.mines is None else self.position.with_mines(self.mines)


def read_screenshot(pixels: Pixels) -> Work[Screenshot]:
    """Raises BadInput, with the cause, if the picture shows no board that can be read."""
    upright, level = edges_of(pixels)
    unplayed, fault = None, None
    for lattice in (yield from find_lattices(upright, level))[:_MOST_LATTICES]:
        columns, rows, _ = lattice
        if drifts(upright, columns, rows) or drifts(level, rows, columns):
            fault = BadInput("picture-is-tilted")
            continue
        shot = yield from _read(pixels, upright, level, lattice)
        numbers = sum(map(bool, shot.position.clues))
        if numbers and len(shot.doubtful) <= 0.6 * numbers + (9 if lattice.is_plain else 0):
            return shot
        if lattice.is_plain and not (shot.doubtful or shot.position.flags):
            unplayed = unplayed or shot
        elif lattice.is_plain:
            fault = BadInput("picture-is-unclear")
    if unplayed and not fault:
        return unplayed
    if (yield from has_hexagons(upright)) or (yield from has_hexagons(level)):
        raise BadInput("picture-has-hexagons")
    if (yield from is_tilted(upright)):
        raise BadInput("picture-is-tilted")
    raise fault or BadInput("picture-has-no-grid")


def _read(pixels: Pixels, upright: Edges, level: Edges, lattice: Lattice) -> Work[Screenshot]:
    columns, rows, _ = lattice
    xs, ys = side_places(upright, columns, rows), side_places(level, rows, columns)
    grid = Grid(SQUARE, columns.cells, rows.cells)
    yield from draw_known_shapes()
    looks = yield from cell_looks(pixels, xs, ys)
    if usual_mines(grid) is None and (yield from _widen(pixels, xs, ys, looks)):
        grid, looks = Grid(SQUARE, len(xs) - 1, len(ys) - 1), (yield from cell_looks(pixels, xs, ys))
    verdicts = yield from read_symbols(grid, looks)
    clues = tuple(int(symbol) if symbol.isdigit() else None for symbol, _ in verdicts)
    position = UncountedPosition(grid, clues, frozenset(cell for cell in grid.cells if verdicts[cell].symbol == FLAG))
    cut_off = frozenset(_cut_off(grid, upright, level, _axis(xs), _axis(ys)))
    doubtful = {cell for cell in grid.cells if not verdicts[cell].is_sure}
    # A blank opens all the cells around it, so one of the two has been misread.
    doubtful |= {
        cell
        for cell in grid.cells
        if clues[cell] == 0 and any(verdicts[near].symbol == COVERED for near in grid.neighbours[cell])
    }
    doubtful |= yield from _contradicting(position.silenced(cut_off))
    mines = None if cut_off else (yield from _likely_mines(position))
    return Screenshot(position, mines, frozenset(doubtful), cut_off, (xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]))


def _axis(sides: list[float]) -> Axis:
    return Axis(sides[0], (sides[-1] - sides[0]) / (len(sides) - 1), len(sides) - 1)


def _widen(pixels: Pixels, xs: list[float], ys: list[float], board: list[CellLook]) -> Work[bool]:
    """Add the sides of rows and columns that were missed because the lines between their cells are too faint."""
    before, tiles = len(xs) + len(ys), (yield from typical([look.tile for look in board]))
    for sides, limit in ((xs, pixels.width), (ys, pixels.height)):
        for outer, inner in ((0, 1), (-1, -2)):
            while -1 < (beyond := 2 * sides[outer] - sides[inner]) < limit + 1 and len(sides) <= MAX_SIDE:
                strip = sorted([sides[outer], beyond])
                row = yield from (cell_looks(pixels, strip, ys) if sides is xs else cell_looks(pixels, xs, strip))
                if not continues_board(row, tiles):
                    break
                sides.insert(len(sides) if outer else 0, beyond)
    return len(xs) + len(ys) > before


def _cut_off(grid: Grid, upright: Edges, level: Edges, columns: Axis, rows: Axis) -> Iterator[int]:
    """A board of a standard size that just fills the picture is taken to be whole."""
    cells, width = grid.cells, grid.width
    borders = cells[::width], cells[width - 1 :: width], cells[:width], cells[-width:]
    for border, more in zip(borders, (*goes_on(level, columns, rows), *goes_on(upright, rows, columns)), strict=True):
        if more or (more is None and usual_mines(grid) is None):
            yield from border


def _likely_mines(position: UncountedPosition) -> Work[int | None]:
    mines = usual_mines(position.grid)
    if mines is None or mines > position.clues.count(None):
        return None
    try:
        yield from analyse(position.with_mines(mines), _SOLVER_STEPS)
    except Contradictory as error:
        # If a number is to blame, the count may well be right once that is corrected.
        return None if error.cell is None else mines
    return mines


def _contradicting(position: UncountedPosition) -> Work[set[int]]:
    """Each number that the others rule out, and the cells around it, since any of them may be the misread one.

    If there are very many, no cell can be trusted.
    """
    neighbours, blamed = position.grid.neighbours, set[int]()
    for _ in range(_MOST_CONTRADICTIONS):
        try:
            yield from analyse(position.silenced(blamed).with_mines(0), _SOLVER_STEPS, use_count=False)
        except Contradictory as error:
            if error.cell is not None:
                blamed.update([error.cell, *neighbours[error.cell]])
                continue
        return blamed
    return set(position.grid.cells)
