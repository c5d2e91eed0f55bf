"""What can be proved in a position."""

import textwrap
from collections.abc import Iterator, Sequence, Set

from game.app.coach.doubts import doubt_warning
from game.app.coach.guess_advice import describe_guess
from game.app.coach.proofs.pages import pages_by_step
from game.app.view.titles import field_figures, field_title
from game.cli.progress import Progress
from game.cli.reports.report import Report, clue_sign, draw
from game.cli.words.catalogue import english
from game.engine.grid import Grid
from game.engine.message import Message
from game.engine.position import Position
from game.solver.analysis import Analysis, analyse
from game.solver.guessing.choice import Guess, best_guess
from game.solver.proof import Step, prove_safe


def position_report(
    position: Position, use_count: bool, progress: Progress, doubtful: Set[int] = frozenset()
) -> Report:
    analysis = progress.run(analyse(position, use_count=use_count), "Solving")
    proof = progress.run(prove_safe(position), "Proving") if analysis.safe else ()
    texts = [
        " ".join(english(page.message) for page in pages) for pages in pages_by_step(proof, position, position.flags)
    ]
    facts: dict[str, object] = {
        "safe": analysis.safe,
        "mines": analysis.mines,
        "odds": analysis.odds,
        "exact": analysis.exact,
        "proof": [*map(_step_to_json, proof, texts)],
    }
    if guess := progress.run(best_guess(position, analysis), "Guessing"):
        facts["guess"] = {"cell": guess.cell, "risk": guess.risk, "win": guess.win}
    elif not analysis.safe:
        facts["guess"] = None
    marks = ["?" if clue is None else clue_sign(clue) for clue in position.clues]
    for cells, mark in ((position.flags, "F"), (analysis.safe, "o"), (analysis.mines, "*")):
        for cell in cells:
            marks[cell] = mark
    title = field_title(position.grid, position.mines) if use_count else field_figures(position.grid, None)
    lines = [english(title), "", *draw(position.grid, marks), ""]
    lines += ["o safe   * mine   ? not certain   F flagged, but not certain", ""]
    if warning := doubt_warning(position.grid, doubtful, proof):
        facts["warning"] = english(warning)
        lines.append(textwrap.fill(english(warning), 100))
    lines += [
        textwrap.fill(line, 100, subsequent_indent="   ")
        for line in _findings(position, analysis, use_count, texts, guess)
    ]
    if analysis.odds and any(odds is not None and 0 < odds < 1 for odds in analysis.odds):
        percents = ["." if odds is None else _percent(odds) for odds in analysis.odds]
        lines += ["", "The chance of a mine, in per cent:", "", *draw(position.grid, percents, 4)]
    return facts, lines


def _step_to_json(step: Step, text: str) -> dict[str, object]:
    facts = {"clues": step.clues, "uses_mine_count": step.uses_mine_count, "mines": step.mines, "safe": step.safe}
    return facts | {"text": text}


def _address(grid: Grid, cell: int) -> str:
    return english(Message("cell", cell=grid.address(cell)))


def _findings(
    position: Position, analysis: Analysis, use_count: bool, proof: Sequence[str], guess: Guess | None
) -> Iterator[str]:
    grid = position.grid
    yield f"Certainly safe: {len(analysis.safe)}. Certainly mines: {len(analysis.mines)}."
    if not use_count:
        yield "Odds need the number of mines, which the position does not give. Pass it with --mines."
    elif not analysis.exact:
        yield "The budget ran out, so there are no odds, and more cells may be certain."
    for cell in sorted(position.flags.intersection(analysis.safe)):
        yield f"The flag at {_address(grid, cell)} is wrong."
    for number, step in enumerate(proof, 1):
        yield f"{number}. {step}"
    if guess:
        yield english(Message("hint-best-odds", guess=describe_guess(guess, grid)))
    elif analysis.exact and not analysis.safe:
        yield "Every safe cell is open."


def _percent(odds: float) -> str:
    """Rounding never makes a cell look certain."""
    return f"{odds * 100:.0f}" if odds in (0, 1) else str(min(99, max(1, round(odds * 100))))
