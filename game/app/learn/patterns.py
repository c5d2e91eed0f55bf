"""What a lesson is about, at a glance: the main part of its first board, with the answer filled in."""

from typing import NamedTuple

from game.app.learn.lessons import LESSONS
from game.app.view.player_view import PlayerView
from game.solver.techniques import Technique


class LessonPattern(NamedTuple):
    view: PlayerView
    """The mines that are asked about are flagged."""
    safe: frozenset[int]
    shown: frozenset[int]
    """The rest of the board plays no part."""
    blank: frozenset[int]
    """Open cells whose numbers play no part."""


def pattern_of(technique: Technique) -> LessonPattern:
    task = LESSONS[technique][0]
    layout, _, flags, targets = task.exercise
    view = PlayerView(task.exercise._replace(flags=flags | (targets & layout.mines)).record().replay())
    around = (layout.grid.neighbours[cell] for cell in task.named)
    shown = frozenset(layout.grid.cells) if layout.is_extended else targets.union(task.named, *around)
    blank = frozenset(filter(view.is_open, shown)).difference(task.named)
    return LessonPattern(view, targets - layout.mines, shown, blank)
