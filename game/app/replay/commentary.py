"""What the coach says of a replay: its findings, and what was provable before any one move."""

from collections import Counter

from game.app.coach.advice import Advice, Mark, draw_proof, percent
from game.app.coach.review import review_dig
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.replay.findings import Finding, dug_by, judge_move, review_game, riskiest
from game.app.replay.playback import Playback
from game.app.signal import Signal
from game.app.view import readout
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse
from game.solver.proof import prove_cell

_WATCHING = Advice("Stop at any move to see what could be proved then.")
_THINKING = Advice("Thinking…")


class Commentary:
    def __init__(self, host: Host, playback: Playback) -> None:
        self._playback = playback
        self._reviewer, self._explainer = JobRunner(host), JobRunner(host)
        self._pages = [_WATCHING]
        self._page = 0
        self.findings: dict[int, Finding] = {}
        """By the number of moves before each, in order."""
        self._review = review_game(playback.record, self.findings)
        self.progress = 0.0
        """How much of the game has been surveyed."""
        self.reviewed: Signal[[]] = Signal()
        self.advised: Signal[[]] = Signal()

    @property
    def advice(self) -> Advice:
        return self._pages[self._page]

    @property
    def proving(self) -> bool:
        return self._page > 0

    def resume(self) -> None:
        """Go on with the survey, from wherever it was stopped."""
        self._reviewer.start(self._review, lambda _: self._report(1), self._report)

    def stop(self) -> None:
        self._reviewer.cancel()
        self._explainer.cancel()

    def follow(self) -> None:
        """Speak of the move that comes next, unless the replay is running."""
        self._explainer.cancel()
        if self._playback.playing:
            self._say([_WATCHING])
        else:
            work = explain(self._playback.game, self._playback.next_move)
            self._explainer.start(work, self._say, lambda share: self._say([_THINKING]))

    def press_on(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.advised.emit()

    def next_finding(self) -> int | None:
        """Where the next finding lies, going round to the first after the last."""
        ahead = (count for count in self.findings if count > self._playback.count)
        return next(ahead, next(iter(self.findings), None))

    def tally(self) -> dict[Finding, str]:
        counts = Counter(self.findings.values())
        return {kind: f"{counts[kind]} {_named(kind, counts[kind])}" for kind in Finding if counts[kind]}

    def _report(self, share: float) -> None:
        self.progress = share
        self.reviewed.emit()

    def _say(self, pages: list[Advice]) -> None:
        if pages != self._pages or self._page:
            self._pages, self._page = pages, 0
            self.advised.emit()


def explain(game: Game, move: Move | None) -> Work[list[Advice]]:
    """The move that is about to be made, over all that is certain; then the proof, if it has one."""
    if move is None:
        return [Advice(_ending(game))]
    if move.action is Action.WAIT:
        return [Advice("Next, the time runs out.")]
    position = game.position()
    lead = f"Next: {'unflag' if game.is_flagged(move.cell) else move.action} at {game.grid.address(move.cell)}."
    if game.layout is None:
        return [Advice(f"{lead} The mines are not laid yet.")]
    analysis = yield from analyse(position)
    if cells := dug_by(game, move):
        cell = riskiest(analysis, cells)
        first, *proof = yield from review_dig(position, cell)
        text = first.text if cell == move.cell else f"It digs {game.grid.address(cell)}. {first.text}"
    else:
        certain = move.cell in analysis.safe or move.cell in analysis.mines
        proof = draw_proof((yield from prove_cell(position, move.cell)), position) if certain else []
        text = _of_a_flag(game, move, analysis)
    marks = dict.fromkeys(analysis.safe, Mark.SAFE)
    marks |= {mine: Mark.MINE for mine in analysis.mines if not game.is_flagged(mine)}
    if proof:
        proof[-1] = proof[-1]._replace(prompt="Done")
    return [Advice(f"{lead} {text}", marks, "Show Why" if proof else ""), *proof]


def _of_a_flag(game: Game, move: Move, analysis: Analysis) -> str:
    finding = judge_move(game, move, analysis)
    if move.cell in analysis.mines or move.cell in analysis.safe:
        known = f"that cell was certainly {'safe' if move.cell in analysis.safe else 'a mine'}."
    elif analysis.odds:
        known = f"that cell had a {percent(analysis.odds[move.cell] or 0)}% chance of a mine."
    else:
        known = "the position is too tangled to give that cell’s odds."
    return f"A {finding}: {known}" if finding else known.capitalize()


def _ending(game: Game) -> str:
    if not game.over:
        return "The replay ends here."
    result = readout.result(game)
    stop = "" if result.headline.endswith("!") else "."
    return " ".join(filter(None, [result.headline + stop, result.cause, f"{result.time}, {result.moves}."]))


def _named(kind: Finding, count: int) -> str:
    return kind if count == 1 else f"{kind}es" if kind.endswith("s") else f"{kind}s"
