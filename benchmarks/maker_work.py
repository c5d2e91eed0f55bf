"""The maker's side of its benchmark. It runs inside Pyodide."""

from random import Random

from benchmarks.doodles import doodle
from benchmarks.solver_work import _time
from game.app.maker.brush import Brush, Tool
from game.app.maker.canvas import draft_of
from game.app.maker.check import check_draft
from game.app.play.board_editor import Edit
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.work import finish
from game.generator.make_fair import make_fair


def time_strokes(extras: list[str], seed: int) -> list[float]:
    """Milliseconds to check a Tough drawing of about 80 cells, as it is and after each of five different presses."""
    rng, brush = Random(seed), Brush()
    layout = finish(make_fair(doodle(seed), Grade.TOUGH, [*map(Extra, extras)], rng))
    if layout is None:
        return []
    drafts = [draft := draft_of(layout)]
    for tool in (Tool.MINE, Tool.HOLE, Tool.GIVEN, Tool.SILENT, Tool.CELL):
        brush.pick(tool)
        drafts.append(brush.paint(draft, Edit((rng.choice(sorted(draft.cells)),))))
    return [_time(check_draft(each))[0] for each in drafts]
