"""Shows what the coach says and draws."""

from game.app.view.speech import as_seen
from game.browser.platform.dom import by_id, document, set_text
from game.browser.platform.timers import later
from game.browser.play.card_panel import CardPanel
from game.browser.play.game_board import GameBoard
from game.browser.shell import Shell


class CoachCard:
    def __init__(self, shell: Shell, seat: GameBoard, panel: CardPanel) -> None:
        self._coach, self._seat, self._panel = shell.app.coach, seat, panel
        self._coach.advised.connect(self._draw_advice)
        self._coach.odds_changed.connect(self._draw_odds)
        seat.viewport.changed.connect(self._draw_words)
        shell.buttons.on("dismiss-advice", self._close)

    def _close(self) -> None:
        self._coach.dismiss()
        self._panel.give_back_room()

    def _draw_advice(self) -> None:
        advice, button = self._coach.advice, by_id("press-on")
        self._seat.board.mark(advice.marks if advice else {})
        if advice:
            if not advice.prompt and button == document.activeElement:
                self._seat.board.focus()
            self._draw_words()
            button.textContent, button.hidden = advice.prompt, not advice.prompt
        # A live region of its own, so that a review is read after the result and not instead of it.
        later(lambda: setattr(by_id("coach-live"), "textContent", advice.text if advice else ""))
        self._panel.show("coach", advice is not None)
        if advice:
            self._seat.viewport.measure()
            self._seat.viewport.follow(next(iter(advice.marks), self._seat.session.cursor.cell))

    def _draw_words(self) -> None:
        if advice := self._coach.advice:
            set_text(by_id("advice"), as_seen(advice.text, self._seat.session.game.grid, self._seat.turned))

    def _draw_odds(self) -> None:
        self._seat.board.decorate("odds", self._coach.odds)
        by_id("odds").setAttribute("aria-pressed", str(self._coach.shows_odds).lower())
