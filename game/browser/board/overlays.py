"""All that lies over a board's tiles: a puzzle's clues, the cells of the one pointed at, and the coach's picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pyodide.ffi import create_proxy

from game.app.view.camera import Orientation
from game.app.view.player_view import VisibleCells
from game.app.view.regions import RegionPattern, region_patterns
from game.app.view.speech import line_angle
from game.app.view.tallies import ClueTally, Standing, clue_on_show, tally, trial_tallies
from game.browser.board import clue_glyphs as glyphs
from game.browser.board.picture import Picture
from game.browser.board.shapes import CellShapes, placed
from game.browser.platform.dom import Js, point_of
from game.engine.clues import Clue, ClueKind
from game.engine.marks import Mark
from game.engine.moves import CellState
from game.engine.notes import CellNote
from game.engine.tilings.tiling import Point

_LAYERS = ("pointed", "clues", "picture")
"""From the bottom up."""


class Scene(NamedTuple):
    view: VisibleCells
    orientation: Orientation
    cell_size: float
    marks: Sequence[Mark]
    notes: Mapping[int, str]
    """Those that the clues are to answer."""
    less_flags: bool


class Overlays:
    def __init__(
        self, board: Js, place_at: Callable[[Point], int | None], decorate: Callable[[str, dict[int, str]], None]
    ) -> None:
        self._board, self._place_at, self._decorate = board, place_at, decorate
        self._scene: Scene | None = None
        self._layers: dict[str, Js] = {}
        self._clue_drawing: tuple[Orientation, str] | None = None
        self._pointed: int | None = None
        self._pointer_listener = create_proxy(self._on_pointer)

    def clear(self, view: VisibleCells) -> None:
        """Another field is about to be drawn. A plain one is spared the listeners."""
        for name in list(self._layers):
            self._replace(name, None)
        self._scene = self._clue_drawing = self._pointed = None
        listen = self._board.addEventListener if view.is_extended else self._board.removeEventListener
        for kind in ("pointerdown", "pointermove", "pointerleave"):
            listen(kind, self._pointer_listener)

    def draw(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        shapes = CellShapes(scene.view.grid, scene.orientation)
        picture = Picture(scene.marks, scene.view, shapes, scene.cell_size) if scene.marks else None
        if old is None or old.orientation != scene.orientation:
            self._paint_regions(scene.view, shapes)
        drawing = "".join([*self._clues(scene, shapes, picture), *self._trials(scene, shapes, picture)])
        if (scene.orientation, drawing) != self._clue_drawing:
            self._clue_drawing = scene.orientation, drawing
            self._replace("clues", shapes.layer("clues", drawing) if drawing else None)
        self._replace("picture", picture.element() if picture else None)
        if self._pointed is not None:
            self._draw_pointed()

    def point_at(self, place: int | None) -> None:
        """Show the cells that the clue there counts. Anywhere else, show none."""
        view = self._scene.view if self._scene else None
        if not (view and view.is_extended and place is not None and clue_on_show(view, place)):
            place = None
        if place != self._pointed:
            self._pointed = place
            self._draw_pointed()

    def _on_pointer(self, event: Js) -> None:
        """What a finger has pressed stays on show after it lifts."""
        if event.type == "pointerdown" or event.pointerType == "mouse":
            self.point_at(None if event.type == "pointerleave" else self._place_at(point_of(event)))

    def _draw_pointed(self) -> None:
        scene, layer = self._scene, None
        if scene and self._pointed is not None and (clue := clue_on_show(scene.view, self._pointed)):
            grid = scene.view.grid
            shapes = CellShapes(grid, scene.orientation)
            outline = shapes.outline({*clue.cells, clue.place} - scene.view.holes)
            drawing = f'<path d="{shapes.tiles(clue.cells)}"/><path d="{outline}"/><path d="{outline}"/>'
            layer = shapes.layer("pointed", drawing)
            layer.setAttribute("data-cells", " ".join(str(grid.public_number(cell)) for cell in sorted(clue.cells)))
        self._replace("pointed", layer)

    def _replace(self, name: str, layer: Js | None) -> None:
        if name in self._layers:
            self._layers.pop(name).remove()
        if layer is not None:
            self._layers[name] = layer
            above = [self._layers[other] for other in _LAYERS[_LAYERS.index(name) + 1 :] if other in self._layers]
            above[0].before(layer) if above else self._board.append(layer)

    def _paint_regions(self, view: VisibleCells, shapes: CellShapes) -> None:
        patterns, (x, y) = region_patterns(view.extra_clues()), shapes.centre(0)
        corners = [(corner_x - x, corner_y - y) for corner_x, corner_y in shapes.corners(0)]
        for pattern in set(patterns.values()):
            for part, image in zip(("inlay", "rim"), glyphs.region_backgrounds(pattern, corners), strict=True):
                self._board.style.setProperty(f"--{pattern}-{part}", f'url("{image}")')
        self._decorate("region", {place: pattern.value for place, pattern in patterns.items()})

    def _clues(self, scene: Scene, shapes: CellShapes, picture: Picture | None) -> Iterator[str]:
        view, clues = scene.view, scene.view.extra_clues()
        tallies, patterns = {clue.place: tally(clue, view, {}) for clue in clues}, region_patterns(clues)
        self._decorate("standing", {place: standing.value for place, (standing, _) in tallies.items()})
        self._decorate("defused", dict.fromkeys(_defused(view), ""))
        for clue in clues:
            if picture and clue.place in picture.numbers:
                continue  # The coach's sign takes its place.
            standing, needed = tallies[clue.place]
            # A run is told of all its mines, so its count stays whole.
            count = max(0, needed) if scene.less_flags and not clue.run else clue.mines
            glyph = _glyph(clue, count, scene, patterns) + (glyphs.WARNING if standing is Standing.BROKEN else "")
            veiled = " veiled" if picture and picture.numbers and clue.place in view.holes else ""
            yield placed(f'<g class="{clue.kind} {standing}{veiled}">{glyph}</g>', shapes.centre(clue.place))

    def _trials(self, scene: Scene, shapes: CellShapes, picture: Picture | None) -> Iterator[str]:
        tallies = trial_tallies(scene.view, {cell: CellNote(note) for cell, note in scene.notes.items()})
        self._decorate("trial", {place: _trial_hook(tried) for place, tried in tallies.items()})
        if not (picture and picture.numbers):  # A proof has suppositions of its own.
            yield from (placed(glyphs.trial_badge(tried), shapes.centre(place)) for place, tried in tallies.items())


def _glyph(clue: Clue, count: int, scene: Scene, patterns: Mapping[int, RegionPattern]) -> str:
    if clue.kind is ClueKind.LINE:
        return glyphs.line_glyph(count, clue.run, line_angle(scene.view.grid, clue, scene.orientation.turned))
    if clue.kind is ClueKind.REGION:
        return glyphs.legend_glyph(count, patterns[clue.place])
    return glyphs.near_glyph(count, clue.run) if clue.run else glyphs.wide_glyph(count)


def _trial_hook(tried: ClueTally) -> str:
    return Standing.BROKEN.value if tried.standing is Standing.BROKEN else str(tried.needed)


def _defused(view: VisibleCells) -> list[int]:
    """A puzzle's mines that are found for good, which must not look like flags that can be lifted."""
    final = (CellState.DEFUSED, CellState.FLAG) if view.flags_are_moves else (CellState.DEFUSED,)
    return [cell for cell, state in enumerate(view.states) if state in final] if view.is_extended else []
