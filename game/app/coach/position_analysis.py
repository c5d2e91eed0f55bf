"""The analysis of a position from a file: what is certain, the odds, and a proof to page through."""

from collections.abc import Sequence

from game.app.coach.advice import THINKING, Advice, Mark, draw_proof, percentages
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.signal import Signal
from game.app.view.figures import percent
from game.engine.grid import Grid
from game.engine.message import Message, sentences
from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis, Contradictory, analyse
from game.solver.proof import prove_safe

_MOST_NAMED = 40


class PositionAnalysis:
    def __init__(self, host: Host, position: Position) -> None:
        self.position = position
        self._jobs = JobRunner(host)
        self._work = self._think()
        self.progress = 0.0
        self.done = False
        self.contradiction: Message | None = None
        self.odds: dict[int, str] = {}
        """The chance of a mine in each covered cell, in per cent, as far as it is known."""
        self.certain: list[tuple[Message, Message]] = []
        """The certain cells, each kind after its heading."""
        self.pages = [THINKING]
        """The summary, then the steps of the proof."""
        self.page = 0
        self.changed: Signal[[]] = Signal()

    def resume(self) -> None:
        self._jobs.start(self._work, lambda _: self._finish(), self._advance)

    def stop(self) -> None:
        self._jobs.cancel()

    def turn_page(self, pages: int) -> None:
        """The summary follows the last step."""
        self.page = (self.page + pages) % len(self.pages)
        self.changed.emit()

    def _advance(self, share: float) -> None:
        self.progress = share
        self.changed.emit()

    def _finish(self) -> None:
        self.done = True
        self.changed.emit()

    def _think(self) -> Work[None]:
        position = self.position
        try:
            analysis = yield from analyse(position)
        except Contradictory as cause:
            self.contradiction = cause.message
            self.pages = [
                Advice(Message("analysis-contradictory"), {} if cause.cell is None else {cause.cell: Mark.LOOK})
            ]
            return
        steps = (yield from prove_safe(position)) if analysis.safe else ()
        self.odds = percentages(analysis)
        groups = (Message("analysis-safe"), analysis.safe), (Message("analysis-mines"), analysis.mines)
        self.certain = [(name, _places(position.grid, cells)) for name, cells in groups if cells]
        self.pages = [_summary(position, analysis), *draw_proof(steps, position)]


def _summary(position: Position, analysis: Analysis) -> Advice:
    if None not in position.clues:
        return Advice(Message("analysis-all-open"))
    parts = [Message("analysis-certain", safe=len(analysis.safe), mines=len(analysis.mines))]
    marks = {cell: Mark.SAFE for cell in analysis.safe if cell in position.flags}
    if marks:
        parts.append(Message("analysis-wrong-flags", count=len(marks)))
    if analysis.odds is None:
        parts.append(Message("analysis-not-exact"))
    elif not analysis.safe and (
        risks := [(odds, cell) for cell, odds in enumerate(analysis.odds) if odds and odds < 1]
    ):
        least, best = min(risks)
        parts.append(Message("analysis-best-guess", cell=position.grid.address(best), percent=percent(least)))
        marks[best] = Mark.DOUBT
    return Advice(sentences(*parts), marks)


def _places(grid: Grid, cells: Sequence[int]) -> Message:
    named = [grid.address(cell) for cell in cells[:_MOST_NAMED]]
    return Message("analysis-cells", cells=named, more=len(cells) - len(named))
