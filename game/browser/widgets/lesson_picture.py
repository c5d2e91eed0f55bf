"""A lesson in small, for Learn's list and for the main menu."""

from game.app.learn.patterns import pattern_of
from game.app.learn.progress import LearningProgress
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, by_id, element
from game.browser.ui import Ui
from game.browser.widgets.meters import fill_meter
from game.engine.exercise import ENDLESS_RULES
from game.solver.techniques import Technique


def lesson_picture(technique: Technique) -> Js:
    (view, safe, shown, blank), tiles = pattern_of(technique), Tiles(element("div", class_="board"))
    tiles.show(view, ENDLESS_RULES)
    tiles.set_status("won")  # So that no number is dimmed.
    tiles.decorate("note", dict.fromkeys(safe, "safe"))
    tiles.decorate("aside", {cell: "gone" for cell in view.grid.cells if cell not in shown} | dict.fromkeys(blank, ""))
    # The frame fits the cells that are shown, and has them in its middle.
    centres = zip(*map(view.grid.centre, shown), strict=True)
    for name, places, whole in zip(("across", "down"), centres, tiles.orientation.extent, strict=True):
        tiles.element.style.setProperty(f"--{name}", str(max(places) - min(places) + 1.2))
        tiles.element.style.setProperty(f"--shift-{name}", str((whole - max(places) - min(places)) / 2))
    return element("div", tiles.element, class_="frame lesson-picture", aria_hidden="true")


class LearnDoor:
    """The main menu's button, which shows the next lesson."""

    def __init__(self, ui: Ui) -> None:
        self._progress, self._button = LearningProgress(ui.app.storage), by_id("menu-learn")
        self._drawn: Technique | None = None

    def draw(self) -> None:
        upcoming, done = self._progress.next_lesson(), self._progress.count_finished()
        if done and upcoming and upcoming is not self._drawn:
            self._drawn = upcoming
            self._button.firstElementChild.replaceWith(lesson_picture(upcoming))
        fill_meter(self._button, done, len(Technique))
