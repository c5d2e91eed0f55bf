"""The screen on which a lesson or a drill is played."""

from game.app.coach.game_review import MarkedMove
from game.app.controls.commands import Command
from game.app.input.prompts import dig_and_flag
from game.app.learn.course import Activity, Course
from game.app.learn.mistakes import MOST_ASKED_FOR, keep_mistakes
from game.app.learn.progress import LearningProgress
from game.app.navigation import Screen
from game.browser.pages.help import practice_board
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, focus, parts_of, set_text, show_text
from game.browser.ui import Ui
from game.browser.widgets.advice_view import AdviceView
from game.browser.widgets.control_prompts import follow_controls
from game.engine.message import Message, sentences
from game.engine.moves import Action
from game.engine.record import Record
from game.solver.techniques import Technique


class LessonPage(Page):
    def __init__(self, ui: Ui) -> None:
        app, buttons, self._progress = ui.app, ui.buttons, LearningProgress(ui.app.storage)
        self._ui, self._settings, self._device, self._screens = ui, app.settings, app.device, app.screens
        self._course = course = Course(app.host, app.settings, self._progress)
        self._practice, self._board = course.practice, practice_board(ui, "lesson-board", course.practice)
        self._advice = AdviceView(parts_of("lesson-"), self._board, self.focus)
        self._solved = False
        session = self._practice.session
        course.changed.connect(self._draw)
        course.began_task.connect(self.focus)
        course.left.connect(self._leave)
        session.changed.connect(self._draw_feedback)
        app.device.changed.connect(lambda current: self._draw_feedback())
        modes = by_id("lesson-dig"), by_id("lesson-flag")
        follow_controls(by_id("lesson-prompts"), modes, session, app.device, app.settings)
        buttons.on_each("open-lesson", lambda name: self._teach(Activity.LESSON, Technique(name)))
        buttons.on_each("open-drills", lambda name: self._teach(Activity.DRILLS, Technique(name)))
        buttons.on("open-mistakes", lambda: self._teach(Activity.MISTAKES))
        buttons.on("lesson-press-on", self._practice.go_on)
        buttons.on("lesson-previous-step", self._practice.go_back)
        buttons.on("lesson-onward", course.go_on)
        buttons.on("lesson-drills", lambda: course.begin(Activity.DRILLS, course.technique))
        buttons.on_each("lesson-mode", self._set_mode)

    def show(self) -> None:
        self._draw()

    def practise(self, record: Record, marked: list[MarkedMove]) -> None:
        """Make drills of a replay's mistakes, and open them."""

        def open_drills(done: None) -> None:
            if self._progress.waiting():
                self._teach(Activity.MISTAKES)
            else:
                self._ui.notices.tell(Message("no-mistakes-to-practise"))

        app = self._ui.app
        work = keep_mistakes(record, marked, app.storage, app.host.epoch_ms(), MOST_ASKED_FOR)
        app.launcher.preparation.start(work, open_drills)

    def focus(self) -> None:
        focus(by_id("lesson-onward")) if self._practice.solved else self._board.focus()

    def run(self, command: Command) -> bool:
        practice = self._practice
        match command:
            case Command.HINT:
                practice.go_on()
            case Command.PREVIOUS_STEP | Command.BACK if practice.pages.index:
                practice.go_back()
            case Command.FLAG_MODE:
                practice.session.set_flag_mode(not practice.session.flag_mode)
            case _:
                return False
        return True

    def _teach(self, activity: Activity, technique: Technique = Technique.NUMBERS) -> None:
        self._screens.open_afresh(Screen.LESSON)
        self._course.begin(activity, technique)

    def _leave(self) -> None:
        if self._screens.current is Screen.LESSON:
            self._screens.back()

    def _set_mode(self, mode: str) -> None:
        self._practice.session.set_flag_mode(mode == "flag")
        self.focus()

    def _draw(self) -> None:
        course, practice = self._course, self._practice
        set_text(by_id("lesson-title"), course.title)
        left = Message("mines-left", count=practice.session.view.mines_left)
        set_text(by_id("lesson-status"), course.status)
        set_text(by_id("lesson-mines"), left)
        by_id("lesson").toggleAttribute("data-solved", practice.solved)
        by_id("lesson").toggleAttribute("data-busy", course.busy)
        show_text(by_id("lesson-onward"), course.onward)
        by_id("lesson-drills").hidden = not course.offers_drills or practice.pages.index > 0
        self._advice.draw(practice.pages)
        if practice.solved and not self._solved:
            self.focus()
        self._solved = practice.solved
        self._draw_feedback()

    def _draw_feedback(self) -> None:
        how = None
        if move := self._course.move_to_teach:
            dig, flag = dig_and_flag(self._device.current, self._settings.current, self._device.pad_make)
            how = Message("how-to", move=move, control=flag if move is Action.FLAG else dig)
        set_text(by_id("lesson-feedback"), sentences(self._practice.feedback, how))
