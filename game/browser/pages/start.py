"""The Start Game screen."""

from game.app.controls.commands import Command, Device
from game.app.controls.pad_labels import pad_label
from game.app.input.router import LARGE_STEPS
from game.app.screens.start_choice import ANY, CUSTOM, StartChoice, preview
from game.app.sound.cues import Cue
from game.app.view.titles import grade_name, unusual_options
from game.browser.board.tiles import Tiles
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, listen, set_text
from game.browser.ui import Ui
from game.browser.widgets.forms import field_shape, offer, set_value
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.tilings import TILINGS


class StartPage(Page):
    def __init__(self, ui: Ui) -> None:
        settings, device = ui.app.settings, ui.app.device
        self._launcher, self._settings, self._device, self._cues = ui.app.launcher, settings, device, ui.cues
        self._form = by_id("start-form")
        self._preview = Tiles(by_id("preview"))
        self._choice = StartChoice.of(settings.current.last_setup, settings.current.last_setups.values())
        offer(by_id("grids"), "grid", ((name, Message("grid-name", grid=name)) for name in TILINGS))
        listen(self._form, "input", self._on_input)
        # Enter in a field clicks Play!, as a form's first submit button.
        listen(self._form, "submit", lambda event: event.preventDefault())
        ui.buttons.on("play", self._play)
        device.changed.connect(lambda current: self._name_bumpers())
        self._name_bumpers()

    def show(self) -> None:
        choice, form = self._choice, self._form
        difficulties = [preset.difficulty for preset in choice.presets if preset.difficulty]
        sizes = ((size, Message("size-name", size=size)) for size in choice.sizes)
        offer(by_id("sizes"), "size", sizes, lambda size: field_shape(choice.sizes[size]))
        offer(
            by_id("difficulties"),
            "difficulty",
            ((name, Message("difficulty-name", difficulty=name)) for name in difficulties),
        )
        by_id("difficulties").parentElement.hidden = not difficulties
        offer(by_id("grades"), "logic", ((grade, grade_name(grade)) for grade in choice.grades))
        by_id("grades").parentElement.hidden = len(choice.grades) == 1
        set_text(by_id("about-grade"), None if choice.logic == ANY else Message("about-grade", grade=choice.logic))
        by_id("ways-with-mistakes").hidden = choice.rules.flags_defuse
        set_text(by_id("about-mistakes"), Message("about-mistakes", mistakes=choice.mistakes))
        by_id("custom").hidden = choice.size != CUSTOM
        by_id("limits").hidden = not choice.rules.has_limits
        picks = {"rules": choice.rules.name, "grid": choice.tiling.name, "size": choice.size, "limit": choice.limit}
        picks |= {"difficulty": choice.difficulty, "logic": choice.logic, "mistakes": choice.mistakes, **choice.custom}
        for name, value in picks.items():
            set_value(form, name, value)
        set_value(form, "clears_obvious", choice.clears_obvious)
        set_value(form, "no_guess", self._settings.current.no_guess)
        self._show_field()

    def run(self, command: Command) -> bool:
        """A pad's Start button presses Play!, which is many steps away."""
        starts = command is Command.PAUSE and self._device.current is Device.GAMEPAD
        if starts:
            by_id("start-play").click()
        return starts

    def _name_bumpers(self) -> None:
        less, more = (pad_label(button, self._device.pad_make) for button in LARGE_STEPS)
        by_id("pad-large-steps").replaceChildren(element("span", less, " ", more))

    def _show_field(self) -> None:
        try:
            setup = self._choice.setup()
        except BadInput as cause:
            set_text(by_id("start-problem"), cause.message)
            return
        set_text(by_id("start-problem"), None)
        self._launcher.expect(setup)
        by_id("no-guess").hidden = setup.needs_fair_field
        set_text(by_id("options-chosen"), unusual_options(setup, self._settings.current.no_guess))
        sample, grid = preview(setup), setup.grid
        self._preview.show(sample, setup.rules)
        percent, whole = round(setup.mines / grid.size * 100), sample.grid == grid
        caption = Message(
            "preview-caption", width=grid.width, height=grid.height, mines=setup.mines, percent=percent, whole=whole
        )
        set_text(by_id("preview-caption"), caption)

    def _on_input(self, event: Js) -> None:
        field = event.target
        if field.name == "no_guess":
            self._settings.change(no_guess=field.checked)
        else:
            is_off = field.type == "checkbox" and not field.checked
            self._choice = self._choice.pick(field.name, "" if is_off else field.value)
        if field.type != "number":
            self._cues.play(Cue.SELECT)
        self.show()

    def _play(self) -> None:
        self._launcher.start(self._choice.setup())
