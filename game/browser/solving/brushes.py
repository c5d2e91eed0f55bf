"""The choice of what a press on the board puts in a cell."""

from collections.abc import Callable

from game.app.play.board_editor import BoardEditor, Edit
from game.app.screens.board_to_solve import STEP
from game.browser.platform.dom import Js, by_id, element, listen
from game.browser.widgets.forms import set_value
from game.engine.message import Message
from game.formats.interchange.symbols import COVERED, FLAG

_STROKES = (COVERED, "0")
"""These come in patches, so a drag paints them. With any other brush it pans."""


class Brushes:
    def __init__(self, editor: BoardEditor, use: Callable[[Edit, str], None]) -> None:
        self._editor, self._use, self._group, self._brush = editor, use, by_id("analysis-brushes"), STEP
        editor.edited.connect(lambda edit: use(edit, self._brush))
        listen(self._group, "change", lambda event: self._choose(event.target.value))
        listen(by_id("analysis-board"), "keydown", self._on_key)

    def offer(self, symbols: list[str]) -> None:
        self._group.replaceChildren(self._group.firstElementChild, *map(_brush, symbols))
        set_value(self._group, "brush", STEP)
        self._choose(STEP)

    def _choose(self, brush: str) -> None:
        self._brush, self._editor.draws = brush, brush in _STROKES

    def _on_key(self, event: Js) -> None:
        if event.key.isdigit() and not (event.ctrlKey or event.metaKey or event.altKey):
            event.stopPropagation()
            self._use(Edit((self._editor.cursor.cell,)), event.key)


def _brush(symbol: str) -> Js:
    state = {COVERED: "covered", FLAG: "flag"}.get(symbol, "open")
    radio = element("input", type="radio", name="brush", value=symbol, aria_label=Message("brush", symbol=symbol))
    return element("label", radio, element("span", element("i", data_state=state, data_clue=symbol), class_="board"))
