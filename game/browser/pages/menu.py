"""The main menu."""

from game.app.play.launcher import GameLauncher
from game.app.storage.autosave import Autosave
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id
from game.browser.widgets.buttons import Buttons


class MenuPage(Page):
    def __init__(self, launcher: GameLauncher, autosave: Autosave, buttons: Buttons) -> None:
        self._launcher, self._autosave = launcher, autosave
        buttons.on("continue", self._continue)
        buttons.on("quick-start", launcher.quick_start)

    def show(self) -> None:
        unfinished = len(self._autosave.others()) + self._autosave.worth_keeping
        by_id("continue").hidden = unfinished == 0
        by_id("menu-unfinished").hidden = unfinished < 2

    def _continue(self) -> None:
        self._launcher.continue_game()
        self.show()
