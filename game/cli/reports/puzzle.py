"""A puzzle as lists of cells, with no geometry, and the coach's walk through it."""

import textwrap
from collections.abc import Iterable, Iterator

from game.app.coach.walkthrough import walkthrough
from game.cli.progress import Progress
from game.cli.reports.report import Report
from game.cli.words.catalogue import english
from game.engine.clues import Clue, ClueKind, plain_clue
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.marks import Mark
from game.solver.arguments import AlreadyKnown, EachAlone, Exhaustion, LeftOver, Overlap, RunAlone, UsedUp
from game.solver.supposition import Supposition

_ARGUMENTS: dict[type, str] = {
    AlreadyKnown: "known",
    EachAlone: "single",
    RunAlone: "run",
    Overlap: "overlap",
    UsedUp: "used-up",
    LeftOver: "left-over",
    Supposition: "supposition",
    Exhaustion: "exhaustion",
}


def public_numbers(grid: Grid, cells: Iterable[int]) -> list[int]:
    return sorted(map(grid.public_number, cells))


def puzzle_to_json(layout: Layout) -> dict[str, object]:
    grid = layout.grid
    return {
        "cells": public_numbers(grid, set(grid.cells) - layout.holes),
        "mines": public_numbers(grid, layout.mines),
        "open": public_numbers(grid, (layout.open_at_start - layout.holes) | layout.found),
        "clues": [_clue_to_json(grid, clue) for clue in _all_clues(layout)],
    }


def clue_lines(layout: Layout) -> Iterator[str]:
    """A line for each clue that a drawing cannot show in full."""
    grid = layout.grid
    for clue in layout.extra_clues:
        if clue.kind is ClueKind.REGION:
            where = "of " + " ".join(_short_address(grid, cell) for cell in clue.cells)
        elif clue.kind is ClueKind.LINE:
            where = f"from {_short_address(grid, clue.cells[0])} to {_short_address(grid, clue.cells[-1])}"
        else:
            where = f"at {_short_address(grid, clue.place)}"
        yield _wrapped(f"{clue.kind.capitalize()} {where}: {clue.mines}{f', {clue.run}' if clue.run else ''}.")


def walkthrough_report(layout: Layout, progress: Progress) -> Report:
    grid, index = layout.grid, {clue.place: at for at, clue in enumerate(_all_clues(layout))}
    steps, lines = [], [""]
    for number, (step, _, pages) in enumerate(progress.run(walkthrough(layout), "Proving"), 1):
        steps.append(
            {
                "clues": [index[place] for place in step.clues],
                "uses_mine_count": step.uses_mine_count,
                "mines": public_numbers(grid, step.mines),
                "safe": public_numbers(grid, step.safe),
                "argument": _ARGUMENTS[type(step.argument)],
                "pages": [english(page.message, _sign) for page in pages],
            }
        )
        lines.append(_wrapped(f"{number}. " + " ".join(english(page.message) for page in pages)))
    return {"walkthrough": steps}, lines


def _all_clues(layout: Layout) -> list[Clue]:
    """In the order of their places."""
    grid, unnumbered = layout.grid, layout.mines | layout.silent | layout.holes
    plain = (plain_clue(grid, layout.holes, cell, layout.clues[cell]) for cell in grid.cells if cell not in unnumbered)
    return sorted({clue.place: clue for clue in (*plain, *layout.extra_clues)}.values())


def _clue_to_json(grid: Grid, clue: Clue) -> dict[str, object]:
    return {
        "kind": clue.kind,
        "cell": grid.public_number(clue.place) if clue.kind in (ClueKind.NEAR, ClueKind.WIDE) else None,
        "cells": [None if cell is None else grid.public_number(cell) for cell in clue.sequence],
        "count": clue.mines,
        "run": clue.run,
        "ring": clue.is_ring,
    }


def _sign(mark: Mark) -> str:
    """One word, as a sign is on screen."""
    return f"[{mark.kind if mark.number is None else mark.number}]"


def _short_address(grid: Grid, cell: int) -> str:
    row, column = grid.place(cell)
    return f"r{row + 1}c{column + 1}"


def _wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent="   ")
