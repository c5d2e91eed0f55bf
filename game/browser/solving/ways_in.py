"""The buttons that get a board in: paste a screenshot, or begin with a covered field."""

from collections.abc import Callable

from game.app.screens.start_choice import read_figure
from game.browser.platform.dom import Js, by_id, window
from game.browser.platform.promises import call_async
from game.browser.ui import TRANSFER, Ui
from game.engine.grid import Grid
from game.engine.message import Message
from game.engine.tilings import TILINGS


class WaysIn:
    def __init__(self, ui: Ui, enter: Callable[[Grid], None]) -> None:
        self._ui = ui
        ui.buttons.on("paste-screenshot", self._paste)
        ui.buttons.on("enter-board", lambda: enter(_chosen_grid()))
        by_id("analysis-paste").hidden = not hasattr(getattr(window.navigator, "clipboard", None), "read")

    def _paste(self) -> None:
        """A phone has no key for pasting."""
        call_async(window.navigator.clipboard.read, self._take, lambda name: self._warn())

    def _take(self, items: Js) -> None:
        offered = [
            (item, kind)
            for wanted in ("image/png", "text/plain")
            for item in items
            for kind in item.types
            if kind == wanted
        ]
        if not offered:
            self._warn()
            return
        item, kind = offered[0]
        call_async(lambda: item.getType(kind), self._ui.load(TRANSFER).open_pasted, lambda name: self._warn())

    def _warn(self) -> None:
        self._ui.notices.warn(Message("nothing-to-paste"))


def _chosen_grid() -> Grid:
    width, height = (read_figure(side, by_id(f"analysis-{side}").value) for side in ("width", "height"))
    return Grid(TILINGS[by_id("analysis").querySelector("[name=entered-grid]:checked").value], width, height)
