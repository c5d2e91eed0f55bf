"""The maker's tools and its mirror, with a line on what the tool in hand does."""

from game.app.input.prompts import maker_prompts
from game.app.maker.brush import Mirror, Tool
from game.app.maker.maker import PuzzleMaker
from game.browser.board.clue_samples import clue_sample
from game.browser.platform.dom import Js, by_id, element, set_label, set_pressed, set_text
from game.browser.ui import Ui
from game.engine.message import Message


class Palette:
    def __init__(self, ui: Ui, maker: PuzzleMaker) -> None:
        self._ui, self._maker, self._brush = ui, maker, maker.brush
        self._buttons = {tool: _button(tool) for tool in Tool}
        by_id("maker-tools").prepend(*self._buttons.values())
        ui.buttons.on_each("maker-tool", lambda name: self._pick(Tool(name)))
        ui.buttons.on("maker-mirror", self._turn_mirror)
        ui.app.device.changed.connect(lambda device: self._draw_prompts())

    def draw(self) -> None:
        brush, mirror = self._brush, by_id("maker-mirror")
        for tool, button in self._buttons.items():
            set_pressed(button, tool is brush.tool)
        set_text(by_id("maker-help"), Message("tool-help", tool=brush.tool))
        by_id("maker-board").setAttribute("data-tool", brush.tool.value)
        mirror.setAttribute("data-mirror", brush.mirror.value)
        set_pressed(mirror, brush.mirror is not Mirror.NONE)
        set_label(mirror, Message("mirror-label", mirror=brush.mirror))
        self.draw_mirrors()
        self._draw_prompts()

    def draw_mirrors(self) -> None:
        board = by_id("maker-board")
        for name, place in zip(("across", "down"), self._brush.axes(self._maker.draft), strict=True):
            board.toggleAttribute(f"data-{name}", place is not None)
            board.style.setProperty(f"--mirror-{name}", str(place or 0))

    def pick_next(self) -> None:
        self._pick(self._brush.tool.next)
        self._ui.notices.speak(Message("tool-name", tool=self._brush.tool))

    def _pick(self, tool: Tool) -> None:
        self._brush.pick(tool)
        self.draw()

    def _turn_mirror(self) -> None:
        self._brush.mirror = self._brush.mirror.next
        self.draw()

    def _draw_prompts(self) -> None:
        """They stay when a pointer comes back, or the buttons would move from under its press."""
        app = self._ui.app
        if prompts := maker_prompts(app.device.current, app.settings.current, app.device.pad_make):
            pairs = [element("span", element("kbd", key), " ", does) for key, does in prompts]
            by_id("maker-prompts").replaceChildren(*pairs)


def _button(tool: Tool) -> Js:
    name = Message("tool-name", tool=tool)
    return element("button", clue_sample(tool), name, class_="tool", data_do="maker-tool", data_with=tool)
