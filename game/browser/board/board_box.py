"""Where a board lies in the window."""

from game.app.view.camera import Orientation
from game.browser.platform.dom import Js
from game.engine.tilings.tiling import Point


class BoardBox:
    """Measuring makes the browser bring its styles up to date, so the last measure is kept."""

    def __init__(self, board: Js) -> None:
        self._board = board
        self._left = self._top = self._width = self._height = 0.0

    def measure(self) -> None:
        box = self._board.getBoundingClientRect()
        self._left, self._top, self._width, self._height = box.left, box.top, box.width, box.height

    def place_at(self, point: Point, lie: Orientation) -> Point | None:
        """Where a point of the window lay in the field, in cell widths. None if the board did not show."""
        if not (self._width and self._height):
            return None
        (x, y), (across, down) = point, lie.extent
        return lie.in_field(((x - self._left) / self._width * across, (y - self._top) / self._height * down))
