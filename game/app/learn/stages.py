"""One stage of a lesson, from a drawing of its board."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from game.app.learn.tasks import Aim, Task
from game.engine.clues import ClueKind, ClueSpot
from game.engine.message import Message
from game.engine.rules import CLASSIC_RULES
from game.engine.tilings.square import SQUARE
from game.engine.tilings.tiling import Tiling
from game.formats.stored.exercises import read_exercise

_NAMES = "abcd"
_GROUND = {ClueKind.NEAR: ".", ClueKind.WIDE: "F", ClueKind.LINE: "-", ClueKind.REGION: "-"}
_HIDDEN_WIDE = "w"


def stage(
    drawing: str,
    brief: Callable[..., Message],
    moral: Message,
    aim: Aim = Aim.TARGETS,
    shaded: bool = False,
    tiling: Tiling = SQUARE,
    clues: Mapping[str, ClueSpot] | None = None,
) -> Task:
    """The board is drawn as `read_exercise` takes it, with three more kinds of sign.

    The letters a to d are the clues that the brief names. Each is a plain number unless `clues` has a spot for it,
    whose place is filled in here. “-” is a hole, and “w” a mine that is asked about and hides a wide number.
    """
    cells = drawing.replace(" ", "")
    spots = [spot._replace(place=cells.index(letter)) for letter, spot in (clues or {}).items()]
    for spot in spots:
        drawing = drawing.replace(cells[spot.place], _GROUND[spot.kind])
    spots += [ClueSpot(place, ClueKind.WIDE) for place, sign in enumerate(cells) if sign == _HIDDEN_WIDE]
    holes = frozenset(place for place, sign in enumerate(drawing.replace(" ", "")) if sign == "-")
    exercise = read_exercise(tiling, re.sub(f"[{_NAMES}-]", ".", drawing).replace(_HIDDEN_WIDE, "!"))
    layout = replace(exercise.layout, holes=holes, spots=tuple(sorted(spots)))
    named = tuple(cells.index(letter) for letter in _NAMES if letter in cells)
    task = Task(exercise._replace(layout=layout, dug=exercise.dug - holes), aim, brief, named, shaded, moral)
    return task._replace(rules=CLASSIC_RULES) if aim is Aim.CLEAR else task
