"""The cursor follows the mouse, so that keys act on the cell under it, until something else moves the cursor."""

from collections.abc import Callable
from math import dist

from game.app.play.session import GameSession
from game.engine.tilings.tiling import Point

_TREMBLE = 4
"""A mouse that rests on a cell's edge must not take the cursor from the keys by a nudge of the desk."""

CellFinder = Callable[[Point], int | None]


class Hover:
    def __init__(self, session: GameSession) -> None:
        self._session, self._game = session, session.game
        self._point: Point | None = None
        self._rest: Point | None = None
        """Where the mouse lay when the cursor was last moved without it."""
        self._home: int | None = None
        """While the cursor follows the mouse, where it goes back to when the mouse leaves the board."""
        session.cursor_moved.connect(lambda cell: self._let_go())
        session.loaded.connect(lambda view: self._let_go())

    def look_again(self, cell_at: CellFinder) -> None:
        """The board has moved. If the cursor follows the mouse, it goes to the cell that is under it now."""
        # As a new game loads, a card that closes may move the last game's board, whose cells mean nothing now.
        if self._home is not None and self._point and self._game is self._session.game:
            self.move(self._point, cell_at)

    def move(self, point: Point, cell_at: CellFinder) -> None:
        """The mouse is at this point. `cell_at` finds cells as the board lies now, which may have scrolled."""
        self._point, self._game, session = point, self._session.game, self._session
        if not session.takes_moves:
            self._let_go()
            return
        cell, home, rest = cell_at(point), self._home, self._rest
        if cell is None:
            if home is not None:
                session.point_at(home)
            self._let_go()
        elif home is not None or rest is None or (dist(point, rest) >= _TREMBLE and cell_at(rest) != cell):
            home = session.cursor.cell if home is None else home
            session.point_at(cell)
            self._home = home

    def _let_go(self) -> None:
        self._rest, self._home = self._point, None
