"""The Analysis screen."""

from game.app.coach.position_analysis import PositionAnalysis
from game.app.host import Host
from game.app.screens.viewer import Viewer
from game.app.view.player_view import PositionView
from game.app.view.titles import field_figures
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, definitions, set_text
from game.browser.widgets.buttons import Buttons
from game.engine.message import Message
from game.engine.rules import CLASSIC_RULES

_LEAST_CELL = 20


class AnalysisPage(Page):
    _analysis: PositionAnalysis

    def __init__(self, host: Host, viewer: Viewer, buttons: Buttons) -> None:
        self._host, self._viewer = host, viewer
        # Never turned, so that its rows are the rows of the file.
        self._board = ReadOnlyBoard(buttons, "analysis", _LEAST_CELL, may_turn=False)
        self._load()
        buttons.on_each("turn-proof", lambda pages: self._analysis.turn_page(int(pages)))
        viewer.position_changed.connect(lambda position: self.show())

    def show(self) -> None:
        if self._viewer.position is not self._analysis.position:
            self._analysis.stop()
            self._load()
        self._analysis.resume()

    def hide(self) -> None:
        self._analysis.stop()

    def _load(self) -> None:
        position = self._viewer.position
        self._analysis = PositionAnalysis(self._host, position)
        self._analysis.changed.connect(self._draw)
        set_text(by_id("analysis-name"), field_figures(position.grid, position.mines))
        self._board.show(PositionView(position), CLASSIC_RULES)

    def _draw(self) -> None:
        analysis = self._analysis
        advice, step, steps = analysis.pages[analysis.page], analysis.page, len(analysis.pages) - 1
        by_id("analysis-progress").hidden, by_id("analysis-progress").value = analysis.done, analysis.progress
        onward = Message("next-step") if step < steps else Message("show-the-odds")
        set_text(by_id("analysis-on"), onward if step else Message("show-the-proof"))
        set_text(by_id("analysis-heading"), Message("analysis-heading", step=step, steps=steps))
        set_text(by_id("analysis-problem"), analysis.contradiction)
        set_text(by_id("analysis-advice"), advice.message)
        by_id("analysis-turn").hidden = not steps
        by_id("analysis-key").hidden = not analysis.odds
        by_id("analysis-certain").hidden = not analysis.certain
        by_id("analysis-cells").replaceChildren(*definitions(analysis.certain))
        # The odds would give the proof's conclusion away, and crowd its marks.
        self._board.tiles.decorate("odds", {} if step else analysis.odds)
        self._board.tiles.mark(advice.marks)
        if subject := advice.marks or analysis.odds:
            self._board.scroll_to(next(iter(subject)))
