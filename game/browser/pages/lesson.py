"""The screen on which a lesson or a drill is played."""

from game.app.controls.commands import Command
from game.app.input.device import ActiveDevice
from game.app.input.prompts import dig_and_flag
from game.app.learn.course import Activity, Course
from game.app.navigation import Screen, ScreenStack
from game.app.screens.viewer import Viewer
from game.app.settings import SettingsStore
from game.browser.board.playable_board import PlayableBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, focus, parts_of, set_text, show_text
from game.browser.widgets.advice_view import AdviceView
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.control_prompts import show_controls
from game.engine.message import Message, sentences
from game.engine.moves import Action
from game.solver.techniques import Technique


class LessonPage(Page):
    def __init__(
        self,
        course: Course,
        board: PlayableBoard,
        viewer: Viewer,
        screens: ScreenStack,
        settings: SettingsStore,
        device: ActiveDevice,
        buttons: Buttons,
    ) -> None:
        self._course, self._practice, self._viewer = course, course.practice, viewer
        self._settings, self._device, self._screens = settings, device, screens
        self._board = board
        self._advice = AdviceView(parts_of("lesson-"), self._board, self.focus)
        self._solved = False
        session = self._practice.session
        course.changed.connect(self._draw)
        course.began_task.connect(self.focus)
        course.left.connect(self._leave)
        session.changed.connect(self._draw_controls)
        device.changed.connect(lambda current: self._draw_controls())
        buttons.on("lesson-press-on", self._practice.go_on)
        buttons.on("lesson-previous-step", self._practice.go_back)
        buttons.on("lesson-onward", course.go_on)
        buttons.on("lesson-drills", lambda: course.begin(Activity.DRILLS, course.technique))
        buttons.on_each("lesson-mode", self._set_mode)

    def show(self) -> None:
        if choice := self._viewer.take_lesson():
            activity, technique = choice
            self._course.begin(Activity(activity), Technique(technique or Technique.NUMBERS))
        self._draw()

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
        self._draw_controls()

    def _draw_controls(self) -> None:
        practice, move = self._practice, self._course.move_to_teach
        flag_mode, how = practice.session.flag_mode, None
        if move and not (flag_mode or practice.solved) and (practice.feedback or not practice.pages.index):
            dig, flag = dig_and_flag(self._device.current, self._settings.current, self._device.pad_make)
            how = Message("how-to", move=move, control=flag if move is Action.FLAG else dig)
        set_text(by_id("lesson-feedback"), sentences(practice.feedback, how))
        modes = by_id("lesson-dig"), by_id("lesson-flag")
        show_controls(by_id("lesson-prompts"), modes, practice.session, self._device, self._settings.current)
