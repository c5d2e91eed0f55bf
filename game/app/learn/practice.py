"""A task on a board of its own, on which a wrong press never explodes. It knows nothing of the player's game."""

from collections.abc import Sequence

from game.app.coach.proofs.step_marks import StepMarks
from game.app.host import Host
from game.app.learn.referee import Referee
from game.app.learn.tasks import Aim, Task
from game.app.play.judge import HeldBack
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.view.advice import SHOW_WHY, Advice, AdvicePages
from game.engine.marks import MarkKind
from game.engine.message import Message
from game.engine.moves import Action, Move, Outcome
from game.solver.knowledge import read_position
from game.solver.needs import apart

_HINT, _DONE, _TRY_AGAIN = Message("hint"), Message("proof-done"), Message("try-again")
_SOLVED = Message("task-solved")


class Practice:
    def __init__(self, host: Host, settings: SettingsStore, task: Task) -> None:
        self.session = GameSession(host, task.exercise.record(task.rules), self._objection)
        self.move_maker = MoveMaker(self.session, settings)
        self.pages = AdvicePages()
        """The brief, and after it any hint or reason."""
        self.feedback: Message | None = None
        """On the last press."""
        self.changed: Signal[[]] = Signal()
        self.refused: Signal[[]] = Signal()
        self.first_try_lost: Signal[[]] = Signal()
        """The first wrong press or hint of a task has come."""
        self.finished: Signal[[]] = Signal()
        self.session.moved.connect(self._on_move)
        self.session.held_back.connect(self._on_held_back)
        self.load(task)

    def load(self, task: Task, flag_mode: bool = False) -> None:
        self.task, self.solved, self.feedback = task, False, None
        self.unaided = True
        """There has been no wrong press and no hint."""
        self.session.load(task.exercise.record(task.rules), flag_mode=flag_mode)
        self.session.point_at(task.named[0] if task.named else task.exercise.layout.grid.middle)
        self._look_again()
        self._say(None, [self._brief()])

    def go_on(self) -> None:
        """Give a hint, or turn the page."""
        if self.session.paused:
            return
        if self.solved or self.pages.index:
            self.pages.go_on()
            self._say(self.feedback if self.solved else None, list(self.pages.pages), self.pages.index)
            return
        referee, targets = self._referee, self._targets()
        self._lose_first_try()
        if self.task.aim is Aim.CHORD and not targets and (chord := referee.best_chord()):
            self._explain(None, [chord])
            return
        steps = referee.proof_of(targets) if targets else referee.easiest_proof(self.task.aim is not Aim.ONE_MOVE)
        self._explain(None, referee.pages(steps or referee.easiest_proof(False)))

    def go_back(self) -> None:
        self._say(self.feedback, list(self.pages.pages), self.pages.index - 1)

    def _objection(self, move: Move) -> HeldBack | None:
        return HeldBack(_SOLVED) if self.solved else self._referee.objection(move)

    def _on_held_back(self, held: HeldBack) -> None:
        if held.is_slip:
            self._lose_first_try()
        if not self.solved:
            self._explain(held.why, held.reason)
            self.refused.emit()

    def _lose_first_try(self) -> None:
        if self.unaided:
            self.unaided = False
            self.first_try_lost.emit()

    def _on_move(self, outcome: Outcome) -> None:
        game, aim = self.session.game, self.task.aim
        self.solved = game.over or aim is Aim.ONE_MOVE
        self.solved |= aim is Aim.CHORD and game.history[-1].action is Action.CHORD
        self.solved |= aim is Aim.TARGETS and not self._targets()
        if not self.solved:
            self._look_again()
            self._say(None, [self._brief()])
            return
        referee = self._referee
        proof = referee.pages(referee.proof_of([outcome.changed[0]])) if aim is Aim.ONE_MOVE else []
        moral = Advice(self.task.moral or Message("task-done", aided=not self.unaided))
        self.finished.emit()
        self._say(_SOLVED, _with_reason(moral._replace(prompt=SHOW_WHY), proof) if proof else [moral])

    def _look_again(self) -> None:
        self._referee = Referee(self.session.game.copy(), self.task)

    def _targets(self) -> list[int]:
        """Those that have not been dealt with."""
        game, exercise = self.session.game, self.task.exercise

        def is_done(cell: int) -> bool:
            if game.is_mine(cell):
                return game.is_flagged(cell)
            return not game.is_flagged(cell) if cell in exercise.flags else game.is_open(cell)

        return [cell for cell in sorted(exercise.targets) if not is_done(cell)]

    def _brief(self) -> Advice:
        position, task = self._referee.position, self.task
        marks = StepMarks(position, task.named, frozenset(), frozenset())
        ask = marks.cells(MarkKind.ASK, self._targets())
        needs = filter(None, map(read_position(position)[0].need_at, task.named))
        # Two counts beside the same cells would read as a mine in each.
        shaded = list(needs) if task.shaded else []
        groups = [marks.group(need, counted=apart(shaded) or need is shaded[0]) for need in shaded]
        return Advice(task.brief(ask, *map(marks.number, task.named)), [ask, *groups], _HINT)

    def _explain(self, feedback: Message | None, reason: Sequence[Advice]) -> None:
        self._say(feedback, _with_reason(self._brief(), reason, _TRY_AGAIN if feedback else _DONE), 1)

    def _say(self, feedback: Message | None, pages: list[Advice], index: int = 0) -> None:
        self.feedback = feedback
        self.pages.show(pages, index)
        self.changed.emit()


def _with_reason(first: Advice, reason: Sequence[Advice], way_out: Message = _DONE) -> list[Advice]:
    return [first, *reason[:-1], *(last._replace(prompt=way_out) for last in reason[-1:])]
