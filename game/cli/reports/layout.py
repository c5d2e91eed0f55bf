"""The figures of a layout, and how much thought it takes."""

from game.app.view.titles import grade_name, setup_title
from game.cli.progress import Progress
from game.cli.reports.puzzle import clue_lines, puzzle_to_json
from game.cli.reports.report import Report, clue_sign, draw
from game.cli.words.catalogue import english
from game.engine.grades import grade_of
from game.engine.layout import About, Layout
from game.engine.zini import zini
from game.formats.interchange.links import Link, write_link
from game.generator.fairness import cruxes_of, depth_of
from game.solver.budget import OutOfSteps


def layout_report(link: Link, layout: Layout, progress: Progress) -> Report:
    facts: dict[str, object] = {"bbbv": layout.bbbv, "openings": len(layout.openings), "link": write_link(link)}
    figures = f"3BV: {layout.bbbv}. Openings: {len(layout.openings)}."
    if clicks := zini(layout):
        facts["zini"], figures = clicks, f"{figures} ZiNi: {clicks}."
    title, author, text, _ = layout.about
    if layout.is_puzzle:
        facts["puzzle"] = puzzle_to_json(layout)
    if layout.about != About():
        facts |= {"title": title, "author": author, "text": text}
    marks = ["*" if cell in layout.mines else clue_sign(clue) for cell, clue in enumerate(layout.clues)]
    if layout.start is not None:
        marks[layout.start] = "S"
    lines = [*filter(None, (title, author, text)), english(setup_title(link.setup)), "", *_draw(layout, marks), ""]
    if layout.given or layout.found:
        given = ["O" if cell in layout.open_at_start else "." for cell in layout.grid.cells]
        for mine in layout.found:
            given[mine] = "F"
        lines += ["The given cells:", "", *_draw(layout, given), ""]
    if layout.extra_clues:
        lines += ["The other clues, by row and column:", "", *clue_lines(layout), ""]
    logic, verdict = _logic(layout, progress)
    return facts | logic, [*lines, figures, *verdict]


def _draw(layout: Layout, marks: list[str]) -> list[str]:
    """Holes are left blank, and the margin is left out."""
    grid = layout.grid.without_margin
    places = map(layout.grid.from_public_number, grid.cells)
    return [line.rstrip() for line in draw(grid, [" " if place in layout.holes else marks[place] for place in places])]


def _logic(layout: Layout, progress: Progress) -> Report:
    if not layout.has_way_in:
        return {}, ["Mark a start cell with S to learn whether it needs a guess."]
    try:
        depth = progress.run(depth_of(layout), "Solving")
        cruxes, cleared = progress.run(cruxes_of(layout), "Grading")
    except OutOfSteps:
        unknown = dict.fromkeys(("solvable", "depth", "logic", "cruxes"))
        return unknown, ["The budget ran out before it was known whether it needs a guess."]
    grade = grade_of(cruxes) if cleared else None
    start = "the given cells" if layout.given else "its clues" if layout.start is None else "S"
    facts: dict[str, object] = {
        "solvable": cleared,
        "depth": depth,
        "logic": grade,
        "cruxes": [crux._asdict() for crux in cruxes],
    }
    if not cleared:
        return facts, [f"From {start} it needs a guess."]
    return facts, [
        f"From {start} it needs no guess. Depth: {depth}.",
        f"Logic: {english(grade_name(grade)) if grade else 'no grade'}.",
        f"Cruxes: {', '.join(f'{kind} at {at:.0%}' for kind, at in cruxes) or 'none'}.",
    ]
