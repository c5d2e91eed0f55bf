"""The board and its moves, as a screen reader tells them."""

from math import atan2, degrees
from typing import NamedTuple

from game.app.view.player_view import PlayerView, VisibleCells
from game.app.view.regions import region_patterns
from game.engine.clues import Clue, ClueKind
from game.engine.grid import Grid
from game.engine.message import Message, sentences
from game.engine.moves import CellState, Event, Outcome
from game.engine.position import SILENT
from game.engine.setup import Limit

_BEARINGS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_FLAGGED = (CellState.FLAG, CellState.DEFUSED, CellState.FOUND)


class Overlaid(NamedTuple):
    """What is drawn over a tile, by the names and the values of the tile's attributes."""

    odds: str | None = None
    mark: str | None = None
    note: str | None = None
    standing: str | None = None
    trial: str | None = None
    """How many more mines its clue would need if the trial notes were true, or "broken"."""
    doubtful: str | None = None


def cell_label(
    cells: VisibleCells, cell: int, overlaid: Overlaid, less_flags: bool = False, turned: bool = False
) -> Message:
    """What a cell or a hole shows, with the player's note and the coach's odds and mark on it, and where it is."""
    content, (odds, mark, note, standing, trial, doubtful) = _content(cells, cell, turned), overlaid
    if note:
        content = Message("noted-cell", content=content, note=note)
    elif standing in ("met", "broken"):
        content = Message("clue-standing", content=content, standing=standing)
    elif less_flags and (left := _less_flags(cells, cell)) is not None:
        content = Message("number-less-flags", number=content, left=left)
    if trial == "broken":
        content = Message("clue-broken-by-trial", content=content)
    elif trial:
        content = Message("clue-on-trial", content=content, needed=int(trial))
    if doubtful:
        content = Message("doubtful-cell", content=content)
    return Message("cell-label", content=content, odds=odds, mark=mark, cell=cells.grid.address(cell))


def describe_neighbours(cells: VisibleCells, cell: int, turned: bool = False) -> Message:
    """Bearings are the screen's, as the arrows are. A clue that reaches further has its own cells read instead."""
    grid, clue = cells.grid, _extra_clue(cells, cell)
    if clue and clue.kind is not ClueKind.NEAR:
        counted = [
            Message("counted-cell", cell=grid.address(own), content=_content(cells, own, turned)) for own in clue.cells
        ]
        return Message("counted-cells", cells=counted)

    def describe(neighbour: int) -> Message:
        bearing = _bearing(_angle(grid, cell, neighbour, turned))
        return Message("neighbour", bearing=bearing, content=_content(cells, neighbour, turned))

    neighbours = [describe(near) for near in grid.neighbours[cell] if near not in cells.holes]
    if not neighbours:
        return Message("no-neighbours", cell=grid.address(cell))
    return Message("neighbours", cell=grid.address(cell), neighbours=neighbours)


def line_angle(grid: Grid, line: Clue, turned: bool) -> float:
    """Which way a line goes on screen, in degrees clockwise from the right."""
    return _angle(grid, line.place, line.cells[0], turned)


def describe_move(view: PlayerView, outcome: Outcome) -> Message:
    """What a move did. The end of a game is for the result to tell."""
    if outcome.event in (Event.FOUND, Event.UNPROVED):
        return Message("mistake-made", found=outcome.event is Event.FOUND, count=view.mistakes)
    if len(outcome.opened) == 1:
        return Message("cell-opened", content=_content(view, outcome.opened[0]))
    if outcome.opened:
        return Message("cells-opened", count=len(outcome.opened))
    if outcome.event is Event.MISS:
        return Message("flag-missed", timed=view.setup.limit is Limit.TIME)
    if outcome.event is Event.REFUSED:
        return Message("flag-refused")
    if not outcome.reflagged:
        return sentences()
    left = Message("count-left", count=view.mines_left, flags=view.rules.flags_are_capped)
    shown = Message("clue-shown", content=_content(view, outcome.cell)) if _extra_clue(view, outcome.cell) else None
    return sentences(Message("flag-changed", state=view.states[outcome.cell]), shown, left)


def _content(cells: VisibleCells, cell: int, turned: bool = False) -> Message:
    if not cells.is_extended:
        return _plain_content(cells, cell)
    clue, pattern = _extra_clue(cells, cell), region_patterns(cells.extra_clues()).get(cell)
    if clue and clue.kind is ClueKind.REGION:
        return Message("region-clue", pattern=pattern, mines=clue.mines, cells=len(clue.cells))
    content = _clue_content(cells.grid, clue, turned) if clue else _plain_content(cells, cell)
    return Message("cell-in-region", content=content, pattern=pattern) if pattern else content


def _clue_content(grid: Grid, clue: Clue, turned: bool) -> Message:
    if clue.kind is ClueKind.WIDE:
        return Message("wide-clue", mines=clue.mines)
    content = Message("cell-number", number=clue.mines)
    if clue.kind is ClueKind.LINE:
        bearing = _bearing(line_angle(grid, clue, turned))
        content = Message("line-clue", bearing=bearing, mines=clue.mines, cells=len(clue.cells))
    return Message("clue-with-run", content=content, run=clue.run) if clue.run else content


def _extra_clue(cells: VisibleCells, place: int) -> Clue | None:
    return next((clue for clue in cells.extra_clues() if clue.place == place), None)


def _less_flags(cells: VisibleCells, place: int) -> int | None:
    """None unless there is a clue there, and it has a flag."""
    count, flags = cells.clue(place) or 0, cells.flags_around[place]
    if clue := _extra_clue(cells, place):
        count, flags = clue.mines, sum(cells.states[cell] in _FLAGGED for cell in clue.cells)
    return count - flags if count > 0 and flags else None


def _angle(grid: Grid, start: int, end: int, turned: bool) -> float:
    (x, y), (end_x, end_y) = grid.centre(start), grid.centre(end)
    return round(degrees(atan2(end_y - y, end_x - x)) + 90 * turned) % 360


def _bearing(angle: float) -> str:
    return _BEARINGS[round(angle / 45) % 8]


def _plain_content(cells: VisibleCells, cell: int) -> Message:
    if (clue := cells.clue(cell)) == SILENT:
        return Message("cell-state", state="silent")
    if clue is not None:
        return Message("cell-number", number=clue)
    state = cells.states[cell]
    return Message("cell-state", state="start" if state is CellState.COVERED and cell == cells.start else state)
