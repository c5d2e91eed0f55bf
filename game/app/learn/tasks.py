"""Something to do on a practice board."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.engine.exercise import ENDLESS_RULES, Exercise
from game.engine.marks import Mark
from game.engine.message import Message
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, Rules
from game.formats.stored.exercises import read_exercise
from game.solver.techniques import Technique


class Aim(Enum):
    TARGETS = auto()
    """Dig or flag each cell that is asked about, or take the wrong flag off it."""
    ONE_MOVE = auto()
    CHORD = auto()
    CLEAR = auto()


class Task(NamedTuple):
    exercise: Exercise
    aim: Aim
    brief: Callable[..., Message]
    """Given the mark on the cells that are still asked about, and then one for each number in `named`."""
    named: tuple[int, ...] = ()
    shaded: bool = False
    """Those numbers show their groups."""
    moral: Message | None = None
    """What to say once it is done."""
    rules: Rules = ENDLESS_RULES


def drill_task(technique: Technique, exercise: Exercise) -> Task:
    aim = Aim.CHORD if technique is Technique.CHORDS else Aim.ONE_MOVE
    return Task(exercise, aim, lambda ask: Message("drill-brief", technique=technique))


def stand_in_task(technique: Technique, exercise: Exercise) -> Task:
    """For a mistake that has no board of its own."""
    return drill_task(technique, exercise)._replace(brief=lambda ask: Message("mistake-stand-in", technique=technique))


def mistake_task(exercise: Exercise) -> Task:
    def brief(ask: Mark) -> Message:
        return Message("mistake-brief", ask=ask)

    return Task(exercise, Aim.TARGETS, brief)


def _board(rules: Rules, drawing: str) -> Task:
    exercise = read_exercise(rules.usual_tiling, drawing)
    invitation = Message("practice-invitation", mines=len(exercise.layout.mines))
    return Task(exercise, Aim.CLEAR, lambda ask: invitation, rules=rules)


PRACTICE_BOARDS = (
    _board(CLASSIC_RULES, ".####* ###### ###*## #*####"),
    _board(HEX_RULES, ".###*# ###### ###*## *#####"),
    _board(EXTREME_RULES, ".###*# ###### ####*# ##*###"),
)
"""The small boards of How To Play. Each can be finished by logic."""
