"""The small boards of How To Play. Each can be finished by logic."""

from game.app.learn.tasks import Aim, Task
from game.engine.message import Message
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, Rules
from game.formats.stored.exercises import read_exercise


def _board(rules: Rules, drawing: str) -> Task:
    exercise = read_exercise(rules.usual_tiling, drawing)
    invitation = Message("practice-invitation", mines=len(exercise.layout.mines))
    return Task(exercise, Aim.CLEAR, lambda ask: invitation, rules=rules)


PRACTICE_BOARDS = (
    _board(CLASSIC_RULES, ".####* ###### ###*## #*####"),
    _board(HEX_RULES, ".###*# ###### ###*## *#####"),
    _board(EXTREME_RULES, ".###*# ###### ####*# ##*###"),
)
