"""A puzzle by its shape, and once it is solved, by the picture that its mines make."""

from collections.abc import Iterable
from itertools import pairwise

from game.app.view.camera import Orientation
from game.browser.board.shapes import CellShapes
from game.browser.platform.dom import Js, element
from game.engine.draft import PuzzleDraft
from game.engine.layout import Layout


def puzzle_picture(layout: Layout | PuzzleDraft, shows_mines: bool) -> Js:
    """It fills the box that the style sheet gives `.puzzle-picture`."""
    tiles = _Tiles(layout)
    across, down = zip(*tiles.centres.values(), strict=True)
    box = (min(across) - 0.6, min(down) - 0.6, max(across) - min(across) + 1.2, max(down) - min(down) + 1.2)
    drawing = tiles.solved() if shows_mines else tiles.path("shape", tiles.centres, 0.86)
    picture = element("span", class_="puzzle-picture", aria_hidden="true")
    picture.innerHTML = f'<svg viewBox="{" ".join(f"{length:.2f}" for length in box)}">{drawing}</svg>'
    return picture


def picture_over_board(layout: Layout, colour: str) -> Js:
    tiles = _Tiles(layout)
    layer = tiles.shapes.layer("puzzle-picture reveal", tiles.path("backing", tiles.centres, 1.04) + tiles.solved())
    layer.setAttribute("data-colour", colour)
    return layer


class _Tiles:
    def __init__(self, layout: Layout | PuzzleDraft) -> None:
        grid, self._mines = layout.grid, layout.mines
        self.shapes = CellShapes(grid, Orientation(grid, bool(layout.about.turned)))
        self.centres = {cell: self.shapes.centre(cell) for cell in grid.cells if cell not in layout.holes}

    def solved(self) -> str:
        return self.path("ground", self.centres.keys() - self._mines, 0.9) + self.path("mines", self._mines, 1.02)

    def path(self, name: str, cells: Iterable[int], scale: float) -> str:
        """Every tile has the same sides, so they are written out only once. A map draws thousands of tiles."""
        corners, (x, y), centres = self.shapes.corners(0, scale), self.shapes.centre(0), self.centres
        left, top = corners[0][0] - x, corners[0][1] - y
        sides = " ".join(f"{x1 - x0:.2f} {y1 - y0:.2f}" for (x0, y0), (x1, y1) in pairwise(corners))
        path = "".join([f"M{centres[cell][0] + left:.2f} {centres[cell][1] + top:.2f}l{sides}z" for cell in cells])
        return f'<path class="{name}" d="{path}"/>'
