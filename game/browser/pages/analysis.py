"""The Analysis screen."""

from game.app.coach.position_analysis import PositionAnalysis, Still
from game.app.screens.navigation import Screen
from game.app.view.speech import counted
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.platform.dom import by_id, element, set_text
from game.browser.shell import Shell
from game.engine.rules import CLASSIC_RULES

_LEAST_CELL = 20


class Page:
    _analysis: PositionAnalysis

    def __init__(self, shell: Shell) -> None:
        self._app = shell.app
        # Never turned, so that its rows are the rows of the file.
        self._board = ReadOnlyBoard(shell, "analysis", _LEAST_CELL, may_turn=False)
        self._load()
        shell.buttons.on_each("turn-proof", lambda pages: self._analysis.turn(int(pages)))
        self._app.viewer.position_changed.connect(self.show)
        self._app.screens.changed.connect(self._stop_if_left)

    def show(self) -> None:
        if self._app.viewer.position is not self._analysis.position:
            self._analysis.stop()
            self._load()
        self._analysis.resume()

    def _load(self) -> None:
        position, grid = self._app.viewer.position, self._app.viewer.position.grid
        self._analysis = PositionAnalysis(self._app.host, position)
        self._analysis.changed.connect(self._draw)
        name = f"{grid.width}×{grid.height} {grid.tiling.name}, {counted(position.mines, 'mine')}"
        by_id("analysis-name").textContent = name
        self._board.show(Still(position), CLASSIC_RULES)

    def _stop_if_left(self) -> None:
        if self._app.screens.current is not Screen.ANALYSIS:
            self._analysis.stop()

    def _draw(self) -> None:
        study = self._analysis
        advice, steps = study.pages[study.page], len(study.pages) - 1
        by_id("analysis-progress").hidden, by_id("analysis-progress").value = study.done, study.progress
        heading = f"Step {study.page} of {steps}" if study.page else "Summary"
        forward = "Show the Proof" if not study.page else "Next Step" if study.page < steps else "Show the Odds"
        words = {"heading": heading, "problem": study.contradiction, "advice": advice.text, "on": forward}
        for name, text in words.items():
            set_text(by_id(f"analysis-{name}"), text)
        by_id("analysis-turn").hidden = not steps
        by_id("analysis-key").hidden = not study.odds
        by_id("analysis-certain").hidden = not study.certain
        rows = (element("div", element("dt", name), element("dd", cells)) for name, cells in study.certain.items())
        by_id("analysis-cells").replaceChildren(*rows)
        # The odds would give the proof's conclusion away, and crowd its marks.
        self._board.board.decorate("odds", {} if study.page else study.odds)
        self._board.board.mark(advice.marks)
        if subject := advice.marks or study.odds:
            self._board.follow(next(iter(subject)))
