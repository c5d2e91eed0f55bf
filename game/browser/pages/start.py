"""The Start Game screen."""

from game.app.screens.start_choice import CUSTOM, StartChoice
from game.app.screens.start_preview import preview
from game.app.sound.cues import Cue
from game.app.view.speech import counted
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, by_id, listen
from game.browser.shell import Shell
from game.browser.widgets.forms import offer, set_value
from game.engine.errors import BadInput
from game.engine.tilings import TILINGS


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._app = shell, shell.app
        self._form = by_id("start-form")
        self._preview = Tiles(by_id("preview"))
        self._choice = StartChoice.of(self._app.settings.last_setup, self._app.settings.last_setups.values())
        offer(by_id("grids"), "grid", ((name, tiling.title) for name, tiling in TILINGS.items()))
        listen(self._form, "input", self._on_input)
        # Enter in a field clicks Play!, as a form's first submit button.
        listen(self._form, "submit", lambda event: event.preventDefault())
        shell.buttons.on("play", self._play)

    def show(self) -> None:
        choice, form = self._choice, self._form
        difficulties = [preset.difficulty for preset in choice.presets if preset.difficulty]
        offer(by_id("sizes"), "size", ((size, size) for size in choice.sizes))
        offer(by_id("difficulties"), "difficulty", ((name, name) for name in difficulties))
        by_id("difficulties").parentElement.hidden = not difficulties
        by_id("custom").hidden = choice.size != CUSTOM
        by_id("limits").hidden = not choice.rules.has_limits
        picks = {"rules": choice.rules.name, "grid": choice.tiling.name, "size": choice.size, "limit": choice.limit}
        picks |= {"difficulty": choice.difficulty, **choice.custom}
        for name, value in picks.items():
            set_value(form, name, value)
        set_value(form, "no_guess", self._app.settings.no_guess)
        self._show_field()

    def _show_field(self) -> None:
        try:
            setup = self._choice.setup()
        except BadInput as cause:
            by_id("start-problem").textContent = str(cause)
            return
        by_id("start-problem").textContent = ""
        game, grid = preview(setup), setup.grid
        self._preview.show(game, setup.rules)
        caption = f"{grid.width}×{grid.height} · {counted(setup.mines, 'mine')} · {setup.mines / grid.size:.0%}"
        by_id("preview-caption").textContent = caption + ("" if game.grid == grid else " · part shown")

    def _on_input(self, event: Js) -> None:
        field = event.target
        if field.name == "no_guess":
            self._app.settings_store.change(no_guess=field.checked)
        else:
            self._choice = self._choice.pick(field.name, field.value)
        if field.type != "number":
            self._shell.sounds.play(Cue.SELECT)
        self.show()

    def _play(self) -> None:
        self._app.launcher.start(self._choice.setup())
