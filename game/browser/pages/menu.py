"""The main menu."""

from game.browser.platform.dom import by_id
from game.browser.shell import Shell


class Page:
    def __init__(self, shell: Shell) -> None:
        self._app = shell.app
        shell.buttons.on("continue", self._continue)
        shell.buttons.on("quick-start", self._app.launcher.quick_start)

    def show(self) -> None:
        autosave = self._app.autosave
        unfinished = len(autosave.others()) + autosave.worth_keeping
        by_id("continue").hidden = unfinished == 0
        by_id("menu-unfinished").hidden = unfinished < 2

    def _continue(self) -> None:
        self._app.continue_game()
        self.show()
