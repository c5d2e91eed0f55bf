"""The Learn screen: every technique, with its lesson, its drills and how far the player has come."""

from game.app.learn.progress import MASTERY, LearningProgress
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, set_text
from game.browser.ui import Ui
from game.browser.widgets.lesson_picture import lesson_picture
from game.browser.widgets.meters import fill_pips, show_tick
from game.engine.message import Message
from game.solver.techniques import Technique


class LearnPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._progress, self._settings = LearningProgress(ui.app.storage), ui.app.settings
        self._cards = {technique: _card(technique) for technique in Technique}
        by_id("learn-list").replaceChildren(*self._cards.values())

    def show(self) -> None:
        if not self._settings.current.learn_offered:
            self._settings.change(learn_offered=True)
        progress, start = self._progress, by_id("learn-start")
        upcoming, done = progress.next_lesson(), progress.count_finished()
        start.setAttribute("data-do", "open-lesson" if upcoming else "quick-start")
        start.setAttribute("data-with", str(upcoming))
        set_text(start, Message("course-start", technique=upcoming, done=done))
        set_text(by_id("learn-summary"), Message("whole-course-summary", done=done, lessons=len(Technique)))
        waiting = len(progress.waiting())
        set_text(by_id("learn-waiting"), Message("mistakes-waiting", count=waiting))
        by_id("learn-mistakes").hidden = not waiting
        for technique, card in self._cards.items():
            set_text(card.querySelector("small"), progress.standing(technique))
            card.toggleAttribute("data-next", technique is upcoming)
            show_tick(card.firstChild, progress.has_finished(technique))
            fill_pips(card.querySelector(".pips"), (drill < progress.best_run(technique) for drill in range(MASTERY)))


def _card(technique: Technique) -> Js:
    standing = element("small", id=f"standing-{technique}", hidden="")

    def button(activity: str, action: str, *contents: object) -> Js:
        label = Message("activity-label", activity=activity, technique=technique)
        return element(
            "button", *contents, data_do=action, data_with=technique, aria_label=label, aria_describedby=standing.id
        )

    lesson = button("lesson", "open-lesson", lesson_picture(technique), Message("technique", technique=technique))
    run = element("span", *[element("i") for _ in range(MASTERY)], class_="pips")
    return element("li", lesson, button("drills", "open-drills", Message("activity", activity="drills"), run), standing)
