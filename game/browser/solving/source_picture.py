"""The screenshot that a board was read from: small beside the board, or in place of its tiles."""

from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, by_id, set_pressed
from game.browser.widgets.buttons import Buttons


class SourcePicture:
    def __init__(self, buttons: Buttons, tiles: Tiles) -> None:
        self._board, self._toggles = tiles.element, [by_id("analysis-compare"), by_id("analysis-picture")]
        self._under: Js | None = None
        buttons.on("compare-picture", lambda: self.lay_over(not self._board.hasAttribute("data-pictured")))

    def use(self, canvas: Js | None) -> None:
        self.lay_over(False)
        for toggle in self._toggles:
            toggle.hidden = canvas is None
        self._toggles[1].replaceChildren(*[canvas] if canvas else [])
        self._under = canvas and canvas.cloneNode()
        if self._under:
            self._under.getContext("2d").drawImage(canvas, 0, 0)
            self._under.setAttribute("aria-hidden", "true")

    def lay_over(self, shown: bool) -> None:
        self._board.toggleAttribute("data-pictured", shown)
        for toggle in self._toggles:
            set_pressed(toggle, shown)
        if self._under:
            self._board.append(self._under) if shown else self._under.remove()
