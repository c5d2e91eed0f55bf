"""The Analysis screen."""

from game.app.coach.position_analysis import PositionAnalysis
from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.app.screens.start_choice import read_figure
from game.app.view.player_view import PositionView
from game.app.view.titles import field_figures
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, definitions, listen, parts_of, set_text
from game.browser.ui import Ui
from game.browser.widgets.advice_view import AdviceView, turn_page
from game.engine.position import Position
from game.engine.rules import CLASSIC_RULES
from game.formats.interchange.uncounted import UncountedPosition

_LEAST_CELL = 20


class AnalysisPage(Page):
    _analysis: PositionAnalysis

    def __init__(self, ui: Ui) -> None:
        self._ui, self._host, buttons = ui, ui.app.host, ui.buttons
        # The player carries the answer back to the board that they copied, so it must lie the same way.
        self._board = ReadOnlyBoard(buttons, "analysis", _LEAST_CELL, turns=False)
        self._advice = AdviceView(parts_of("analysis-"), self._board, lambda: None)
        buttons.on("analysis-press-on", lambda: self._analysis.pages.go_on())
        buttons.on("analysis-previous-step", lambda: self._analysis.pages.go_back())
        buttons.on("use-count", self._use_count)
        listen(by_id("analysis-count"), "submit", lambda event: event.preventDefault())

    def analyse(self, source: Position | UncountedPosition) -> None:
        if self._ui.app.screens.current is Screen.ANALYSIS:
            self.hide()
        self._source, counted = source, isinstance(source, Position)
        by_id("analysis-count").hidden, by_id("analysis-mines").value = counted, ""
        self._analyse(source if isinstance(source, Position) else source.with_mines(0), counted)
        self._ui.app.screens.open_afresh(Screen.ANALYSIS)

    def show(self) -> None:
        self._analysis.resume()
        self._draw()

    def hide(self) -> None:
        self._analysis.stop()

    def run(self, command: Command) -> bool:
        return turn_page(self._analysis.pages, command)

    def _use_count(self) -> None:
        """The form stays, since the count may have been mistyped."""
        if not isinstance(self._source, Position):
            position = self._source.with_mines(read_figure("mines", by_id("analysis-mines").value))
            self._analysis.stop()
            self._analyse(position, use_count=True)
            self.show()

    def _analyse(self, position: Position, use_count: bool) -> None:
        self._analysis, grid = PositionAnalysis(self._host, position, use_count), position.grid
        self._analysis.changed.connect(self._draw)
        set_text(by_id("analysis-name"), field_figures(grid, position.mines if use_count else None))
        self._board.show(PositionView(position), CLASSIC_RULES)

    def _draw(self) -> None:
        analysis = self._analysis
        proving, odds = analysis.pages.index > 0, analysis.odds
        by_id("analysis-progress").hidden, by_id("analysis-progress").value = analysis.done, analysis.progress
        set_text(by_id("analysis-problem"), analysis.contradiction)
        set_text(by_id("analysis-rest"), None if proving else odds.remark)
        by_id("analysis-key").hidden = not (odds.labels and analysis.use_count)
        by_id("analysis-certain").hidden = not analysis.certain
        by_id("analysis-cells").replaceChildren(*definitions(analysis.certain))
        # The odds would give the proof's conclusion away, and crowd its marks.
        self._board.tiles.decorate("odds", {} if proving else odds.labels)
        self._board.show_proof(proving)
        self._advice.draw(analysis.pages)
        self._advice.move_view(analysis.pages)
