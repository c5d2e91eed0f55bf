"""The game screen once its game is over: the result card, the finished board and the particles."""

from game.app.navigation import Screen
from game.app.play.session import FinishedGame
from game.app.records.record_book import GameSummary
from game.app.sources.campaign import colour_of
from game.app.view.counters import is_timed
from game.browser.board.game_board import GameBoard
from game.browser.board.puzzle_picture import picture_over_board
from game.browser.platform.dom import by_id, find, listen, window
from game.browser.platform.timers import later
from game.browser.play.card_panel import CardPanel
from game.browser.play.effects import Effects
from game.browser.play.live_figures import LiveFigures
from game.browser.play.result_card import fill_result_card, fill_verdict
from game.browser.ui import ENDED_DAILY, RACED_GAME, Ui
from game.engine.message import Message


class EndingView:
    def __init__(self, ui: Ui, board: GameBoard, panel: CardPanel, figures: LiveFigures) -> None:
        self._ui, self._session, self._viewport = ui, board.session, board.viewport
        self._panel, self._figures, self._effects = panel, figures, Effects(board, ui.app.host.rng)
        ui.app.ending.finished.connect(self._show)
        ui.app.ending.reviewed.connect(self._show_verdict)
        self._session.loaded.connect(lambda view: _remove_picture())
        listen(window.matchMedia("(orientation: portrait)"), "change", lambda event: later(self._follow_turn))

    def _show(self, finished: FinishedGame, summary: GameSummary) -> None:
        """The result takes its room first, and the view then moves clear of it."""
        ui, view, info = self._ui, self._session.view, self._session.info
        has_next_daily = bool(info.source.day) and ui.load(ENDED_DAILY).draw()
        fill_result_card(finished, summary, is_timed(view, info, ui.app.settings.current), has_next_daily)
        if info.source.rival:
            ui.load(RACED_GAME).draw_result(finished)
        _reveal_picture(finished)
        self._figures.show_score(summary.score)
        self._panel.show_result()
        self._move_clear()
        self._effects.show_ending()

    def _show_verdict(self, verdict: Message) -> None:
        fill_verdict(verdict)
        self._panel.show("result", True)  # It may have grown by a line.
        self._move_clear()

    def _follow_turn(self) -> None:
        """Turning a phone moves the card, perhaps over the fatal mine."""
        if not by_id("result").hidden and self._ui.app.screens.current is Screen.GAME:
            self._panel.show("result", True)
            self._move_clear()

    def _move_clear(self) -> None:
        advice = self._ui.app.coach.advice
        if self._session.view.loss is None:
            self._viewport.show_win()
        else:
            self._viewport.show_loss(advice.subject if advice and advice.subject else [self._session.cursor.cell])


def _reveal_picture(finished: FinishedGame) -> None:
    if (layout := finished.record.layout) and layout.about.is_picture and finished.view.loss is None:
        by_id("board").append(picture_over_board(layout, colour_of(finished.record.source)))


def _remove_picture() -> None:
    if picture := find(by_id("board"), ".reveal"):
        picture.remove()
