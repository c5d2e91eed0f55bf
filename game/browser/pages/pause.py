"""The pause menu."""

from game.browser.platform.dom import by_id
from game.browser.shell import Shell


class Page:
    def __init__(self, shell: Shell) -> None:
        self._app = shell.app

    def show(self) -> None:
        by_id("pause-title").textContent = "Game over" if self._app.session.game.over else "Paused"
        by_id("pause-unfinished").hidden = not self._app.autosave.others()
