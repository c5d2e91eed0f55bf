"""Shows what a coach says, and draws its marks and odds on a board."""

from collections.abc import Callable

from game.app.coach.advice import Advice
from game.app.coach.coach import Coach
from game.browser.board.playable_board import PlayableBoard
from game.browser.platform.dom import Parts, document, set_pressed, set_text
from game.browser.platform.timers import later


class CoachCard:
    def __init__(self, parts: Parts, coach: Coach, board: PlayableBoard, show: Callable[[bool], None]) -> None:
        """`show` shows or hides the card, and makes room for it."""
        self._parts, self._coach, self._board, self._show = parts, coach, board, show
        coach.advised.connect(self._draw_advice)
        coach.odds_changed.connect(self._draw_odds)
        board.laid_out.connect(self._draw_words)

    def _draw_advice(self, advice: Advice | None) -> None:
        board, button = self._board, self._parts("press-on")
        board.tiles.mark(advice.marks if advice else {})
        if advice:
            if not advice.prompt and button == document.activeElement:
                board.focus()
            self._draw_words()
            set_text(button, advice.prompt)
            button.hidden = not advice.prompt
        # A live region of its own, so that a review is read after the result and not instead of it.
        later(lambda: set_text(self._parts("coach-live"), advice.message if advice else None))
        self._show(advice is not None)
        if advice:
            board.scroll_to(next(iter(advice.marks), board.session.cursor.cell))

    def _draw_words(self) -> None:
        if advice := self._coach.advice:
            set_text(self._parts("advice"), advice.message, self._board.turned)

    def _draw_odds(self, odds: dict[int, str]) -> None:
        self._board.tiles.decorate("odds", odds)
        set_pressed(self._parts("odds"), self._coach.shows_odds)
