"""The analysis of a position: what is certain, the odds, and a proof to page through."""

from collections.abc import Sequence

from game.app.coach.guess_advice import describe_guess, find_guess
from game.app.coach.odds import ShownOdds, shown_odds
from game.app.coach.proofs.pages import proof_pages
from game.app.host import Host
from game.app.jobs import FAILURE, JobRunner
from game.app.signal import Signal
from game.app.view.advice import THINKING, Advice, AdvicePages
from game.engine.grid import Grid
from game.engine.marks import MarkKind, mark
from game.engine.message import Message, sentences
from game.engine.position import Position
from game.engine.work import Work
from game.solver.analysis import Analysis, Contradictory, analyse
from game.solver.proof import Step, prove_safe

_MOST_NAMED = 40


class PositionAnalysis:
    def __init__(self, host: Host, position: Position, use_count: bool = True) -> None:
        """Without the mine count it goes as far as the numbers do. A proof asks for the count only beyond that."""
        self.position, self.use_count = position, use_count
        self._jobs = JobRunner(host)
        self._work = self._think()
        self.progress = 0.0
        self.done = False
        self.contradiction: Message | None = None
        self.odds = ShownOdds({}, None)
        self.certain: list[tuple[Message, Message]] = []
        """The certain cells, each kind after its heading."""
        self.proof: Sequence[Step] = ()
        self.pages = AdvicePages()
        """The answer, and then its proof."""
        self.pages.show([THINKING])
        self.changed: Signal[[]] = Signal()
        self.pages.changed.connect(self.changed.emit)

    def resume(self) -> None:
        if not self.done:
            self._jobs.start(self._work, self._finish, self._advance, lambda: self._finish([Advice(FAILURE)]))

    def stop(self) -> None:
        self._jobs.cancel()

    def _advance(self, share: float) -> None:
        self.progress = share
        self.changed.emit()

    def _finish(self, pages: list[Advice]) -> None:
        self.done = True
        self.pages.show(pages)

    def _think(self) -> Work[list[Advice]]:
        position, grid = self.position, self.position.grid
        try:
            analysis = yield from analyse(position, use_count=self.use_count)
        except Contradictory as cause:
            self.contradiction = cause.message
            blamed = mark(MarkKind.LOOK, grid, [] if cause.cell is None else [cause.cell])
            return [Advice(Message("analysis-impossible"), [blamed])]
        self.proof = steps = (yield from prove_safe(position)) if analysis.safe else ()
        self.odds = shown_odds(position, analysis)
        if not self.use_count:
            self.odds = self.odds._replace(remark=Message("odds-need-count"))
        groups = (Message("analysis-safe"), analysis.safe), (Message("analysis-mines"), analysis.mines)
        self.certain = [(name, _places(grid, cells)) for name, cells in groups if cells]
        # The odds are on show by now, while a guess is still being chosen.
        if guess := (yield from find_guess(position, analysis)):
            return [Advice(Message("hint-best-odds", guess=describe_guess(guess, grid)))]
        answer = _answer(position, analysis, steps[-1].safe if steps else analysis.safe[:1])
        wrong_flags = [mark(MarkKind.DOUBTED_FLAG, grid, position.flags.intersection(analysis.safe))]
        if not steps:
            return [Advice(answer, wrong_flags)]
        *proof, last = proof_pages(steps, position, position.flags)
        return [
            Advice(answer, wrong_flags, prompt=Message("show-the-proof")),
            *proof,
            last._replace(prompt=Message("show-the-odds") if self.use_count else Message("proof-done")),
        ]


def _answer(position: Position, analysis: Analysis, safe: Sequence[int]) -> Message:
    """It begins with the move to make, so that the view opens there."""
    if None not in position.clues:
        return Message("analysis-all-open")
    wrong = position.flags.intersection(analysis.safe)
    return sentences(
        Message("analysis-safe-move", cells=mark(MarkKind.SAFE, position.grid, safe)) if safe else None,
        Message("analysis-certain", safe=len(analysis.safe), mines=len(analysis.mines)),
        Message("analysis-wrong-flags", count=len(wrong)) if wrong else None,
    )


def _places(grid: Grid, cells: Sequence[int]) -> Message:
    named = [grid.address(cell) for cell in cells[:_MOST_NAMED]]
    return Message("analysis-cells", cells=named, more=len(cells) - len(named))
