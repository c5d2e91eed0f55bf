"""Shows what a coach says, and draws its marks and odds on a board."""

from collections.abc import Callable
from math import dist

from game.app.coach.coach import Coach
from game.browser.board.playable_board import PlayableBoard
from game.browser.platform.dom import Parts, set_pressed
from game.browser.widgets.advice_view import AdviceView


class CoachCard:
    def __init__(self, parts: Parts, coach: Coach, board: PlayableBoard, show: Callable[[bool], None]) -> None:
        """`show` shows or hides the card, and makes room for it."""
        self._parts, self._coach, self._board, self._show = parts, coach, board, show
        self._view = AdviceView(parts, board, board.focus)
        self._showed_odds = False
        coach.pages.changed.connect(self._draw_advice)
        coach.odds.changed.connect(self._draw_odds)

    def _draw_advice(self) -> None:
        pages = self._coach.pages
        self._view.draw(pages)
        self._parts("coach").toggleAttribute("data-proving", pages.index > 0)
        self._show(pages.current is not None)
        self._view.move_view(pages)

    def _draw_odds(self) -> None:
        odds = self._coach.odds.labels
        self._board.tiles.decorate("odds", odds)
        set_pressed(self._parts("odds"), self._coach.odds.is_on)
        if odds and not self._showed_odds:  # Only at first, since later the player is aiming at the board.
            grid, cursor = self._board.session.view.grid, self._board.session.cursor.cell
            self._board.bring_into_view(sorted(odds, key=lambda cell: dist(grid.centre(cell), grid.centre(cursor))))
        self._showed_odds = self._coach.odds.is_on and (self._showed_odds or bool(odds))
