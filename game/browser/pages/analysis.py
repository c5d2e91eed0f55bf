"""The Analysis screen."""

from game.app.coach.position_analysis import PositionAnalysis
from game.app.host import Host
from game.app.input.commands import Command
from game.app.screens.viewer import Viewer
from game.app.view.player_view import PositionView
from game.app.view.titles import field_figures
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, definitions, parts_of, set_text
from game.browser.widgets.advice_view import AdviceView, turn_page
from game.browser.widgets.buttons import Buttons
from game.engine.rules import CLASSIC_RULES

_LEAST_CELL = 20


class AnalysisPage(Page):
    _analysis: PositionAnalysis

    def __init__(self, host: Host, viewer: Viewer, buttons: Buttons) -> None:
        self._host, self._viewer = host, viewer
        self._board = ReadOnlyBoard(buttons, "analysis", _LEAST_CELL)
        self._advice = AdviceView(parts_of("analysis-"), self._board, lambda: None)
        self._load()
        buttons.on("analysis-press-on", lambda: self._analysis.pages.go_on())
        buttons.on("analysis-previous-step", lambda: self._analysis.pages.go_back())
        viewer.position_changed.connect(lambda position: self.show())

    def show(self) -> None:
        if self._viewer.position is not self._analysis.position:
            self._analysis.stop()
            self._load()
        self._analysis.resume()
        self._draw()

    def hide(self) -> None:
        self._analysis.stop()

    def run(self, command: Command) -> bool:
        return turn_page(self._analysis.pages, command)

    def _load(self) -> None:
        position = self._viewer.position
        self._analysis = PositionAnalysis(self._host, position)
        self._analysis.changed.connect(self._draw)
        set_text(by_id("analysis-name"), field_figures(position.grid, position.mines))
        self._board.show(PositionView(position), CLASSIC_RULES)

    def _draw(self) -> None:
        analysis = self._analysis
        proving, odds = analysis.pages.index > 0, analysis.odds
        by_id("analysis-progress").hidden, by_id("analysis-progress").value = analysis.done, analysis.progress
        set_text(by_id("analysis-problem"), analysis.contradiction)
        set_text(by_id("analysis-rest"), None if proving else odds.remark)
        by_id("analysis-key").hidden = not odds.labels
        by_id("analysis-certain").hidden = not analysis.certain
        by_id("analysis-cells").replaceChildren(*definitions(analysis.certain))
        # The odds would give the proof's conclusion away, and crowd its marks.
        self._board.tiles.decorate("odds", {} if proving else odds.labels)
        self._board.show_proof(proving)
        self._advice.draw(analysis.pages)
        self._advice.move_view(analysis.pages)
