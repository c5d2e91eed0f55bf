"""A puzzle in small: its shape, and once it is solved, the picture that its mines make."""

from collections.abc import Iterable

from game.app.view.camera import Orientation
from game.browser.platform.dom import Js, element
from game.engine.draft import PuzzleDraft
from game.engine.layout import Layout


def puzzle_picture(layout: Layout | PuzzleDraft, shows_mines: bool) -> Js:
    """It fills the box that the style sheet gives `.puzzle-picture`."""
    grid, orientation = layout.grid, Orientation(layout.grid, bool(layout.about.turned))
    centres = {cell: orientation.on_screen(grid.centre(cell)) for cell in grid.cells if cell not in layout.holes}
    corners = [(-down, right) if orientation.turned else (right, down) for right, down in grid.tiling.corners(0, 0)]

    def tiles(name: str, cells: Iterable[int], scale: float) -> str:
        # Every tile has the same outline, so only its first corner differs. A map draws thousands of them.
        (left, top), *others = points = [(right * scale, down * scale) for right, down in corners]
        sides = " ".join(f"{x - x0:.2f} {y - y0:.2f}" for (x0, y0), (x, y) in zip(points, others, strict=False))
        path = "".join([f"M{centres[cell][0] + left:.2f} {centres[cell][1] + top:.2f}l{sides}z" for cell in cells])
        return f'<path class="{name}" d="{path}"/>'

    if shows_mines:
        drawing = tiles("ground", centres.keys() - layout.mines, 0.9) + tiles("mines", layout.mines, 1.02)
    else:
        drawing = tiles("shape", centres, 0.86)
    across, down = zip(*centres.values(), strict=True)
    box = (min(across) - 0.6, min(down) - 0.6, max(across) - min(across) + 1.2, max(down) - min(down) + 1.2)
    picture = element("span", class_="puzzle-picture", aria_hidden="true")
    picture.innerHTML = f'<svg viewBox="{" ".join(f"{length:.2f}" for length in box)}">{drawing}</svg>'
    return picture
