"""A small picture of how far a game has come. It shows no number, since a paused game must not be studied."""

from itertools import groupby
from typing import NamedTuple

from game.app.view.player_view import PlayerView, VisibleCells
from game.engine.moves import CellState
from game.engine.record import Record
from game.engine.work import Work

_MOVES_A_STEP = 100
_KINDS = {CellState.OPEN: "open", CellState.FLAG: "flag", CellState.DEFUSED: "flag", CellState.FOUND: "flag"}


class Stripe(NamedTuple):
    """Cells side by side that look alike. Lengths are in cell widths."""

    kind: str
    """It is "covered", "open" or "flag"."""
    left: float
    middle: float
    length: int


class Thumbnail(NamedTuple):
    extent: tuple[float, float]
    row_height: float
    runs: list[Stripe]
    percent: int
    turned: bool
    """Its author has it drawn a quarter turn clockwise. The other members are as if it were not."""


def thumbnail(record: Record) -> Work[Thumbnail]:
    """BadInput if the moves do not replay."""
    game = record.begin()
    for count, move in enumerate(record.moves):
        if count % _MOVES_A_STEP == 0:
            yield count / len(record.moves)
        record.advance(game, move)
    grid = game.grid
    row_height = grid.tiling.centre(1, 0)[1] - grid.tiling.centre(0, 0)[1]
    # Only defusing wins Extreme, but its digs have brought the game on too.
    dealt_with = 100 * (game.opened + len(game.flags)) // grid.size if game.rules.flags_defuse else 0
    view, percent = PlayerView(game), min(99, max(game.percent_done, dealt_with))
    return Thumbnail(grid.without_margin.extent, row_height, _runs(view), percent, bool(view.about.turned))


def _runs(view: VisibleCells) -> list[Stripe]:
    grid, holes, runs = view.grid, view.holes, []

    def row_and_kind(cell: int) -> tuple[int, str | None]:
        return cell // grid.width, None if cell in holes else _KINDS.get(view.states[cell], "covered")

    for (_, kind), (first, *rest) in groupby(grid.cells, row_and_kind):
        if kind:
            x, y = grid.centre(first)
            runs.append(Stripe(kind, x - 0.5, y, 1 + len(rest)))
    return runs
