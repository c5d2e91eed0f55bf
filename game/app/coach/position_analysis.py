"""The analysis of a position from a file: what is certain, the odds, and a proof to page through."""

from collections.abc import Sequence

from game.app.coach.advice import Advice, Mark, draw_proof, percent, percentages
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.signal import Signal
from game.app.view.speech import counted
from game.engine.grid import Grid
from game.engine.moves import CellState
from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis, Contradictory, analyse
from game.solver.proof import prove_safe

_MOST_NAMED = 40


class Still:
    """A position, as a picture for a board."""

    start = None

    def __init__(self, position: Position) -> None:
        self.grid, self._clues = position.grid, position.clues
        self.states = [CellState.COVERED if clue is None else CellState.OPEN for clue in position.clues]
        self.flags_around = [0] * self.grid.size
        for flag in position.flags:
            self.states[flag] = CellState.FLAG
            for cell in self.grid.neighbours[flag]:
                self.flags_around[cell] += 1

    def clue(self, cell: int) -> int:
        return self._clues[cell] or 0


class PositionAnalysis:
    def __init__(self, host: Host, position: Position) -> None:
        self.position = position
        self._jobs = JobRunner(host)
        self._work = self._think()
        self.progress = 0.0
        self.done = False
        self.contradiction = ""
        self.odds: dict[int, str] = {}
        """The chance of a mine in each covered cell, in per cent, as far as it is known."""
        self.certain: dict[str, str] = {}
        """The certain cells in words, under their headings."""
        self.pages = [Advice("Thinking…")]
        """The summary, then the steps of the proof."""
        self.page = 0
        self.changed: Signal[[]] = Signal()

    def resume(self) -> None:
        self._jobs.start(self._work, lambda _: self._finish(), self._advance)

    def stop(self) -> None:
        self._jobs.cancel()

    def turn(self, pages: int) -> None:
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
            self.contradiction = str(cause)
            advice = "No arrangement of mines fits, so nothing can be proved. Check the file for a slip."
            self.pages = [Advice(advice, {} if cause.cell is None else {cause.cell: Mark.LOOK})]
            return
        steps = (yield from prove_safe(position)) if analysis.safe else ()
        self.odds = percentages(analysis)
        groups = {"Safe": analysis.safe, "Mines": analysis.mines}
        self.certain = {name: _places(position.grid, cells) for name, cells in groups.items() if cells}
        self.pages = [_summary(position, analysis), *draw_proof(steps, position)]


def _summary(position: Position, analysis: Analysis) -> Advice:
    if None not in position.clues:
        return Advice("Every cell is open, so there is nothing left to prove.")
    safe, mines = analysis.safe, analysis.mines
    found = " and ".join(counted(len(cells), name) for cells, name in ((safe, "safe cell"), (mines, "mine")) if cells)
    sentences = [f"{found or 'No cell'} {'are' if len(safe) + len(mines) > 1 else 'is'} certain."]
    marks = {cell: Mark.SAFE for cell in safe if cell in position.flags}
    if marks:
        sentences.append(f"{counted(len(marks), 'flag')} {'is' if len(marks) == 1 else 'are'} on safe ground.")
    if analysis.odds is None:
        sentences.append("The position is too tangled for exact odds, so more may be certain.")
    elif not safe and (risks := [(odds, cell) for cell, odds in enumerate(analysis.odds) if odds and odds < 1]):
        least, best = min(risks)
        sentences.append(f"The best guess is {position.grid.address(best)}: a {percent(least)}% chance of a mine.")
        marks[best] = Mark.DOUBT
    return Advice(" ".join(sentences), marks)


def _places(grid: Grid, cells: Sequence[int]) -> str:
    more = f"; and {len(cells) - _MOST_NAMED} more" if len(cells) > _MOST_NAMED else ""
    return "; ".join(grid.address(cell) for cell in cells[:_MOST_NAMED]).capitalize() + f"{more}."
