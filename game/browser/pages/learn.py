"""The Learn screen: every technique, with its lesson, its drills and how far the player has come."""

from game.app.learn.progress import MASTERY, LearningProgress
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, set_text
from game.browser.ui import Ui
from game.engine.message import Message
from game.solver.techniques import Technique


class LearnPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._progress, self._settings = LearningProgress(ui.app.storage), ui.app.settings
        self._rows = {technique: _row(technique) for technique in Technique}
        by_id("learn-list").replaceChildren(*self._rows.values())

    def show(self) -> None:
        if not self._settings.current.learn_offered:
            self._settings.change(learn_offered=True)
        progress, start = self._progress, by_id("learn-start")
        upcoming, done = progress.next_lesson(), sum(map(progress.has_finished, Technique))
        start.setAttribute("data-do", "open-lesson" if upcoming else "quick-start")
        start.setAttribute("data-with", str(upcoming))
        set_text(start, Message("course-start", technique=upcoming, done=done))
        set_text(by_id("learn-summary"), Message("whole-course-summary", done=done, lessons=len(Technique)))
        waiting = len(progress.waiting())
        set_text(by_id("learn-waiting"), Message("mistakes-waiting", count=waiting))
        by_id("learn-mistakes").hidden = not waiting
        for technique, row in self._rows.items():
            set_text(row.querySelector("small"), progress.standing(technique))
            row.toggleAttribute("data-finished", progress.has_finished(technique))
            row.style.setProperty("--run", str(min(progress.best_run(technique) / MASTERY, 1)))


def _row(technique: Technique) -> Js:
    def button(activity: str, action: str) -> Js:
        label = Message("activity-label", activity=activity, technique=technique)
        return element(
            "button", Message("activity", activity=activity), data_do=action, data_with=technique, aria_label=label
        )

    words = element("p", element("strong", Message("technique", technique=technique)), element("small"))
    return element("li", words, button("lesson", "open-lesson"), button("drills", "open-drills"))
