"""What comes next on the lesson screen: the stages of a lesson, endless drills, or the player's own mistakes."""

from enum import StrEnum

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.learn.lessons import LESSONS
from game.app.learn.mistakes import exercise_of
from game.app.learn.practice import Practice
from game.app.learn.progress import MASTERY, LearningProgress
from game.app.learn.tasks import Task, drill_task, mistake_task, stand_in_task
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.engine.message import Message
from game.engine.moves import Action
from game.engine.work import Work
from game.formats.stored.learning import Mistake
from game.generator.drills import make_drill
from game.solver.techniques import Technique

_FIRST_MOVES = {Technique.NUMBERS: Action.FLAG, Technique.SATISFIED: Action.DIG}
_DRILLS_TO_A_MISTAKE = 3
"""Every third drill is a waiting mistake, if the technique has one."""


class Activity(StrEnum):
    LESSON = "lesson"
    DRILLS = "drills"
    MISTAKES = "mistakes"


class Course:
    def __init__(self, host: Host, settings: SettingsStore, progress: LearningProgress) -> None:
        self._rng, self._jobs, self._progress = host.rng, JobRunner(host), progress
        self.activity, self.technique = Activity.LESSON, Technique.NUMBERS
        self.practice = Practice(host, settings, LESSONS[self.technique][0])
        self._done = 0
        """How many tasks have been shown before this one."""
        self._runs = dict.fromkeys(Technique, 0)
        self._mistake: Mistake | None = None
        self._tried: set[int] = set()
        """The mistakes that have had their turn. One that is missed comes back the next time, not at once."""
        self.changed: Signal[[]] = Signal()
        self.began_task: Signal[[]] = Signal()
        self.left: Signal[[]] = Signal()
        """There is nothing more to do here."""
        self.practice.changed.connect(self.changed.emit)
        self.practice.first_try_lost.connect(lambda: self._note_try(solved=False))
        self.practice.finished.connect(self._note_result)

    @property
    def busy(self) -> bool:
        """The next drill is still being made."""
        return self._jobs.busy

    @property
    def title(self) -> Message:
        return Message("activity-title", activity=self.activity, technique=self.technique)

    @property
    def status(self) -> Message:
        if self.activity is Activity.LESSON:
            return Message("lesson-status", stage=self._done + 1, stages=len(LESSONS[self.technique]))
        if self.activity is Activity.MISTAKES:
            return Message("mistakes-waiting", count=len(self._progress.waiting()))
        run = self._runs[self.technique]
        return Message("drill-status", run=run, mastery=MASTERY, mastered=run >= MASTERY)

    @property
    def onward(self) -> Message | None:
        """What the button that leads on says, once the task is solved."""
        if not self.practice.solved:
            return None
        if self.activity is Activity.LESSON:
            way = "stage" if not self._at_last_stage else "lesson" if self._following_lesson else "finish"
        else:
            way = "drill" if self.activity is Activity.DRILLS or self._next_mistake(None) else "finish"
        return Message("course-onward", way=way)

    @property
    def move_to_teach(self) -> Action | None:
        """The move whose control is spelt out, in the lesson that first asks for it, while the player is to make it."""
        practice = self.practice
        is_due = not (practice.session.flag_mode or practice.solved) and (practice.feedback or not practice.pages.index)
        return _FIRST_MOVES.get(self.technique) if self.activity is Activity.LESSON and is_due else None

    @property
    def offers_drills(self) -> bool:
        return self.activity is Activity.LESSON and self.practice.solved and self._at_last_stage

    def begin(self, activity: Activity, technique: Technique) -> None:
        self.activity, self.technique, self._done, self._tried = activity, technique, 0, set()
        self._set_task()

    def go_on(self) -> None:
        if not self.practice.solved or self._jobs.busy:
            return
        if self.activity is not Activity.LESSON or not self._at_last_stage:
            self._done += 1
            self._set_task()
        elif following := self._following_lesson:
            self.begin(Activity.LESSON, following)
        else:
            self.left.emit()

    @property
    def _at_last_stage(self) -> bool:
        return self._done == len(LESSONS[self.technique]) - 1

    @property
    def _following_lesson(self) -> Technique | None:
        order = list(Technique)
        return next(iter(order[order.index(self.technique) + 1 :]), None)

    def _next_mistake(self, technique: Technique | None) -> Mistake | None:
        return next((mistake for mistake in self._progress.waiting(technique) if mistake.id not in self._tried), None)

    def _set_task(self) -> None:
        self._jobs.cancel()
        self._mistake = None
        if self.activity is Activity.LESSON:
            self._show(LESSONS[self.technique][self._done])
            return
        if self.activity is Activity.MISTAKES:
            self._mistake = self._next_mistake(None)
        elif (self._done + 1) % _DRILLS_TO_A_MISTAKE == 0:
            self._mistake = self._next_mistake(self.technique)
        if self._mistake:
            self.technique = Technique(self._mistake.technique)
            self._tried.add(self._mistake.id)
        if self._mistake or self.activity is Activity.DRILLS:
            self.practice.session.pause(True)  # The last board takes no move while the next is made.
            self._jobs.start(self._make_task(), self._show, lambda share: self.changed.emit(), self.left.emit)
        else:
            self.left.emit()

    def _make_task(self) -> Work[Task]:
        if self._mistake and (exercise := (yield from exercise_of(self._mistake))):
            return mistake_task(exercise)
        drill = yield from make_drill(self.technique, self._rng)
        return (stand_in_task if self._mistake else drill_task)(self.technique, drill)

    def _show(self, task: Task) -> None:
        self.practice.session.pause(False)
        same_lesson = self.activity is Activity.LESSON and self._done > 0
        self.practice.load(task, flag_mode=same_lesson and self.practice.session.flag_mode)
        self.began_task.emit()

    def _note_try(self, solved: bool) -> None:
        """A slip is noted at once, so that leaving the task does not undo it."""
        technique = self.technique
        if self._mistake:
            self._progress.note_try(self._mistake, solved)
        if self.activity is Activity.DRILLS:
            self._runs[technique] = self._runs[technique] + 1 if solved else 0
            self._progress.note_run(technique, self._runs[technique])

    def _note_result(self) -> None:
        if self.practice.unaided:
            self._note_try(solved=True)
        if self.activity is Activity.LESSON and self._at_last_stage:
            self._progress.finish_lesson(self.technique)
