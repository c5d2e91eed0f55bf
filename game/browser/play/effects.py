"""The flood's ripple, the explosion and the celebration. They lie over a board that is final already."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from game.app.view.particles import LIFETIME_MS, Particle, celebration, explosion
from game.browser.board.game_board import GameBoard
from game.browser.platform.appearance import motion_is_reduced
from game.browser.platform.dom import by_id
from game.browser.platform.timers import Timer, later
from game.engine.grid import Grid
from game.engine.moves import Event, Outcome
from game.engine.tilings.tiling import Point

_RIPPLE_MS, _RINGS = 240, 5
_MOST_RIPPLED = 750
"""A flood's nearest cells are enough to show it spreading."""


class Effects:
    def __init__(self, board: GameBoard, rng: Random) -> None:
        self._board, self._rng = board, rng
        self._ripple, self._sparks = by_id("ripple"), by_id("sparks")
        self._ripple_over = Timer(self._ripple.replaceChildren)
        self._sparks_over = Timer(self._sparks.replaceChildren)
        self._grid: Grid | None = None
        self._outlines: dict[int, str] = {}
        board.session.moved.connect(self._on_move)
        board.session.loaded.connect(lambda view: self._clear())

    def show_ending(self) -> None:
        if not motion_is_reduced():
            later(self._throw_particles)  # By then the result has taken its room, and the board its place.

    def _clear(self) -> None:
        self._ripple.replaceChildren()
        self._sparks.replaceChildren()

    def _on_move(self, outcome: Outcome) -> None:
        view = self._board.session.view
        spreads = view.setup.clears_obvious or (len(outcome.opened) > _RINGS and not self._board.is_hurried)
        if outcome.event is Event.FLOOD and spreads and not motion_is_reduced():
            cells = [cell for cell in outcome.opened[:_MOST_RIPPLED] if cell != outcome.cell]
            later(lambda: self._show_ripple(cells) if view is self._board.session.view else None)

    def _show_ripple(self, cells: Sequence[int]) -> None:
        """A few shapes that glow in turn over the open tiles. Animating each tile would triple the frame."""
        grid = self._board.session.view.grid
        across, down = self._board.viewport.camera.extent
        turn = f' transform="matrix(0 1 -1 0 {across} 0)"' if self._board.turned else ""
        # Rings of equal width, so the area, and with it the count, grows with the square.
        ends = [len(cells) * ring**2 // _RINGS**2 for ring in range(_RINGS + 1)]
        rings = (self._path(grid, cells[ends[ring] : ends[ring + 1]]) for ring in range(_RINGS))
        paths = "".join(f'<path style="--ring:{ring}" d="{path}"/>' for ring, path in enumerate(rings))
        self._ripple.innerHTML = f'<svg viewBox="0 0 {across} {down}"><g{turn}>{paths}</g></svg>'
        self._ripple_over.start(_RIPPLE_MS + 60)

    def _path(self, grid: Grid, cells: Sequence[int]) -> str:
        if grid != self._grid:
            self._grid, self._outlines = grid, {}
        outlines = self._outlines
        for cell in cells:
            if cell not in outlines:
                x, y = grid.centre(cell)
                outlines[cell] = f"M{x:.2f} {y:.2f}{_shape(grid.tiling.corners(*grid.place(cell)))}"
        return "".join([outlines[cell] for cell in cells])

    def _throw_particles(self) -> None:
        view, tiles = self._board.session.view, self._board.tiles
        if not view.over:
            return
        if view.loss is None:
            field, frame = tiles.element.getBoundingClientRect(), self._board.viewport.element.getBoundingClientRect()
            left, right = max(field.left, frame.left), min(field.right, frame.right)
            bottom, top = min(field.bottom, frame.bottom), max(field.top, frame.top)
            self._throw("confetti", celebration(self._rng, left, right, bottom, max(bottom - top, 280)))
            return
        # With no fatal mine, as when the time runs out, it is the face that blows up.
        source = tiles.element.querySelector("[data-state=exploded]") or by_id("face")
        box = source.getBoundingClientRect()
        x, y = box.left + box.width / 2, box.top + box.height / 2
        shock = f'<b style="left:{x}px;top:{y}px;--size:{max(box.width, 32) * 7}px"></b>'
        self._throw("blast", explosion(self._rng, x, y, box.width), shock)

    def _throw(self, kind: str, particles: list[Particle], extra: str = "") -> None:
        self._sparks.className = kind
        self._sparks.innerHTML = extra + "".join(
            f'<i style="left:{x:.0f}px;top:{y:.0f}px;--right:{right:.0f}px;--down:{down:.0f}px;--size:{size:.0f}px;'
            f'--spin:{spin:.0f}deg;--delay:{delay:.0f}ms;--life:{life:.0f}ms"></i>'
            for x, y, right, down, size, spin, delay, life in particles
        )
        self._sparks_over.start(LIFETIME_MS)


@cache
def _shape(corners: tuple[Point, ...]) -> str:
    """A tile's outline as relative path commands from its centre, a little inside its edge like the tile itself."""
    points = [(0.0, 0.0), *[(x * 0.92, y * 0.92) for x, y in corners]]
    return "m" + " ".join(f"{x - from_x:.3f} {y - from_y:.3f}" for (from_x, from_y), (x, y) in pairwise(points)) + "z"
