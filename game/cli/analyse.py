"""`fairsweep analyse`: the figures of a layout, or what can be proved in a position."""

import argparse
import json
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from game.app.coach.proofs.pages import pages_by_step
from game.app.view.titles import field_title
from game.cli.catalogue import english
from game.cli.errors import CommandError
from game.cli.progress import Progress
from game.engine.errors import quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.position import Position
from game.formats.interchange.files import MAX_BYTES, read_file
from game.generator.fairness import depth_of
from game.solver.analysis import Analysis, analyse
from game.solver.budget import OutOfSteps
from game.solver.proof import Step, prove_safe

Report = tuple[dict[str, object], list[str]]
"""The same findings for --json, and in words."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position, a layout or an MBF file; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> int:
    field, progress = read_file(_read(args.file)), Progress()
    try:
        facts, lines = _of_layout(field, progress) if isinstance(field, Layout) else _of_position(field, progress)
    finally:
        progress.clear()
    print(json.dumps(facts) if args.json else "\n".join(lines))
    return 0


def _read(name: str) -> bytes:
    """One byte more than is allowed, so that an oversized file is refused without being read."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {english(quoted(name, 200))}: {error.strerror}.") from None


def _of_layout(layout: Layout, progress: Progress) -> Report:
    grid, start = layout.grid, layout.start
    facts: dict[str, object] = {"bbbv": layout.bbbv, "openings": len(layout.openings)}
    marks = ["*" if cell in layout.mines else str(clue or ".") for cell, clue in enumerate(layout.clues)]
    verdict = "Mark a start cell with S to learn whether it needs a guess."
    if start is not None:
        marks[start] = "S"
        try:
            depth = progress.run(depth_of(layout, start), "Solving")
        except OutOfSteps:
            facts |= {"solvable": None, "depth": None}
            verdict = "The budget ran out before it was known whether it needs a guess."
        else:
            facts |= {"solvable": depth is not None, "depth": depth}
            verdict = "From S it needs a guess." if depth is None else f"From S it needs no guess. Depth: {depth}."
    figures = f"3BV: {layout.bbbv}. Openings: {len(layout.openings)}."
    return facts, [english(field_title(grid, len(layout.mines))), "", *_draw(grid, marks), "", figures, verdict]


def _of_position(position: Position, progress: Progress) -> Report:
    analysis = progress.run(analyse(position), "Solving")
    proof = progress.run(prove_safe(position), "Proving") if analysis.safe else ()
    texts = [
        " ".join(english(page.message) for page in pages) for pages in pages_by_step(proof, position, position.flags)
    ]
    facts = {**asdict(analysis), "exact": analysis.exact, "proof": [*map(_step_to_json, proof, texts)]}
    marks = ["?" if clue is None else str(clue or ".") for clue in position.clues]
    for cells, mark in ((position.flags, "F"), (analysis.safe, "o"), (analysis.mines, "*")):
        for cell in cells:
            marks[cell] = mark
    lines = [english(field_title(position.grid, position.mines)), "", *_draw(position.grid, marks), ""]
    lines += ["o safe   * mine   ? not certain   F flagged, but not certain", ""]
    lines += [textwrap.fill(line, 100, subsequent_indent="   ") for line in _findings(position, analysis, texts)]
    if analysis.odds and any(odds is not None and 0 < odds < 1 for odds in analysis.odds):
        percents = ["." if odds is None else _percent(odds) for odds in analysis.odds]
        lines += ["", "The chance of a mine, in per cent:", "", *_draw(position.grid, percents, 4)]
    return facts, lines


def _step_to_json(step: Step, text: str) -> dict[str, object]:
    facts = {"clues": step.clues, "uses_mine_count": step.uses_mine_count, "mines": step.mines, "safe": step.safe}
    return facts | {"text": text}


def _address(grid: Grid, cell: int) -> str:
    return english(Message("cell", cell=grid.address(cell)))


def _findings(position: Position, analysis: Analysis, proof: Sequence[str]) -> Iterator[str]:
    grid = position.grid
    yield f"Certainly safe: {len(analysis.safe)}. Certainly mines: {len(analysis.mines)}."
    if not analysis.exact:
        yield "The budget ran out, so there are no odds, and more cells may be certain."
    for cell in sorted(position.flags.intersection(analysis.safe)):
        yield f"The flag at {_address(grid, cell)} is wrong."
    for number, step in enumerate(proof, 1):
        yield f"{number}. {step}"
    if analysis.odds and not analysis.safe:
        guesses = [(odds, cell) for cell, odds in enumerate(analysis.odds) if odds is not None and odds < 1]
        if guesses:
            odds, cell = min(guesses)
            yield f"No cell is certainly safe. The best odds are at {_address(grid, cell)}: {odds:.1%} to be a mine."
        else:
            yield "Every safe cell is open."


def _percent(odds: float) -> str:
    """Rounding never makes a cell look certain."""
    return f"{odds * 100:.0f}" if odds in (0, 1) else str(min(99, max(1, round(odds * 100))))


def _draw(grid: Grid, marks: Sequence[str], pitch: int = 2) -> Iterator[str]:
    """The board beside its row numbers, each row indented as the tiling shifts it."""
    for row in range(grid.height):
        first = row * grid.width
        indent = " " * round((grid.centre(first)[0] - grid.centre(0)[0]) * pitch)
        yield f"{row + 1:>3} {indent}" + "".join(mark.rjust(pitch) for mark in marks[first : first + grid.width])
