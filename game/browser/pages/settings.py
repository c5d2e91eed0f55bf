"""The Settings screen. Each input is named for its setting."""

from game.app.sound.cues import Cue
from game.browser.platform.dom import Js, by_id, listen
from game.browser.shell import Shell
from game.browser.widgets.forms import set_value, value_of


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._settings_store = shell, shell.app.settings_store
        self._form = by_id("settings-form")
        self._names = {field.name for field in self._form.querySelectorAll("input")}
        listen(self._form, "input", self._on_input)
        self._settings_store.changed.connect(self.show)

    def show(self) -> None:
        settings = self._settings_store.settings
        for name in self._names:
            set_value(self._form, name, getattr(settings, name))
        for figure in self._form.querySelectorAll("[data-shows]"):
            figure.textContent = str(getattr(settings, figure.dataset.shows))

    def _on_input(self, event: Js) -> None:
        changes = {event.target.name: value_of(event.target)}
        if "cell_size" in changes:
            changes["automatic_cell_size"] = False
        self._settings_store.change(**changes)
        self._shell.sounds.play(Cue.SELECT)
