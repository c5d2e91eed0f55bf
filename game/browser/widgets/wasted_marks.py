"""The wasted clicks of a replay, counted on their cells."""

from game.app.replay.wasted_clicks import WastedClicks
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import by_id, listen, set_text
from game.engine.message import Message


class WastedMarks:
    """They show while their fold is open."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles, self._fold = tiles, by_id("replay-wasted")
        self._wasted, self._time = WastedClicks(), 0
        listen(self._fold, "toggle", lambda event: self.show_at(self._time))

    def follow(self, wasted: WastedClicks) -> None:
        if wasted is not self._wasted:
            self._wasted, self._fold.hidden = wasted, not wasted.total
            set_text(self._fold.firstElementChild, Message("wasted-count", count=wasted.total))
            set_text(self._fold.lastElementChild, wasted.account)
            self.show_at(self._time)

    def show_at(self, time: int) -> None:
        self._time, counts = time, self._wasted.by_cell(time) if self._fold.open else {}
        self._tiles.decorate("wasted", {cell: str(count) for cell, count in counts.items()})
