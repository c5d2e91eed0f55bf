"""The maker's two dialogs: the size of the drawing, and what Make It Fair is to aim for."""

from game.app.maker.maker import PuzzleMaker
from game.app.view.titles import grade_name
from game.browser.platform.dom import Js, by_id, element, listen, set_pressed, set_text
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.forms import offer, set_value
from game.engine.clues import Extra
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.tilings import TILINGS


class SizeSheet:
    def __init__(self, buttons: Buttons, maker: PuzzleMaker) -> None:
        self._maker, self._dialog = maker, by_id("size-sheet")
        offer(by_id("maker-grids"), "maker-grid", ((name, Message("grid-name", grid=name)) for name in TILINGS))
        buttons.on("maker-size", self._open)
        buttons.on("maker-resize", self._resize)
        buttons.on_each("maker-clear", lambda holes: maker.clear(bool(holes)) if self._resize() else None)

    def _open(self) -> None:
        width, height = self._maker.size
        for name, value in {"grid": self._maker.draft.grid.tiling.name, "width": width, "height": height}.items():
            set_value(self._dialog, f"maker-{name}", value)
        set_text(by_id("size-problem"), None)
        self._dialog.showModal()

    def _resize(self) -> bool:
        """False if the size is refused."""
        typed = (field.value for field in self._dialog.querySelectorAll("[type=number]"))
        width, height = (int(text) if text.isdecimal() and len(text) < 9 else 0 for text in typed)
        try:
            self._maker.resize(TILINGS[self._dialog.querySelector(":checked").value], width, height)
        except BadInput as cause:
            set_text(by_id("size-problem"), cause.message)
            return False
        self._dialog.close()
        return True


class FairSheet:
    def __init__(self, buttons: Buttons, maker: PuzzleMaker) -> None:
        self._maker, self._dialog = maker, by_id("fair-sheet")
        self._extras = {extra: _switch(extra) for extra in Extra}
        by_id("maker-extras").append(*self._extras.values())
        offer(by_id("maker-grades"), "maker-grade", ((grade, grade_name(grade)) for grade in Grade))
        listen(self._dialog, "input", self._on_grade)
        buttons.on("maker-aim", self._open)
        buttons.on_each("maker-allow", self._toggle)
        buttons.on("maker-make", self._make)

    def _open(self) -> None:
        self._maker.prepare_to_make_fair()
        self._draw()
        self._dialog.showModal()

    def _draw(self) -> None:
        set_value(self._dialog, "maker-grade", self._maker.grade)
        for extra, button in self._extras.items():
            set_pressed(button, extra in self._maker.extras)

    def _on_grade(self, event: Js) -> None:
        self._maker.grade = Grade(event.target.value)

    def _toggle(self, name: str) -> None:
        self._maker.extras ^= {Extra(name)}
        self._draw()

    def _make(self) -> None:
        self._dialog.close()
        self._maker.make_fair()


def _switch(extra: Extra) -> Js:
    return element("button", Message("clue-choice", clues=extra), class_="tool", data_do="maker-allow", data_with=extra)
