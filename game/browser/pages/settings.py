"""The Settings screen. Each input is named for its setting."""

from game.app.sound.cues import Cue
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, listen
from game.browser.ui import Ui
from game.browser.widgets.forms import set_value, value_of


class SettingsPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._settings, self._cues = ui.app.settings, ui.cues
        self._form = by_id("settings-form")
        self._names = {field.name for field in self._form.querySelectorAll("input")}
        listen(self._form, "input", self._on_input)
        self._settings.changed.connect(lambda current: self.show())

    def show(self) -> None:
        settings = self._settings.current
        for name in self._names:
            set_value(self._form, name, getattr(settings, name))
        for figure in self._form.querySelectorAll("[data-shows]"):
            figure.textContent = str(getattr(settings, figure.dataset.shows))
        by_id("cell-sample").style.setProperty("--cell", f"{settings.cell_size}px")

    def _on_input(self, event: Js) -> None:
        self._settings.choose(event.target.name, value_of(event.target))
        self._cues.play(Cue.SELECT)
