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

    @property
    def shapes(self) -> CellShapes:
        return CellShapes(self.view.grid, self.orientation)


class Overlays:
    def __init__(
        self, board: Js, place_at: Callable[[Point], int | None], decorate: Callable[[str, dict[int, str]], None]
    ) -> None:
        self._board, self._place_at, self._decorate = board, place_at, decorate
        self._scene: Scene | None = None
        self._layers: dict[str, Js] = {}
        self._clue_drawing: tuple[Orientation, str] | None = None
        self._pointed: int | None = None
        self._signed: set[int] = set()
        """The places of the clues that the coach draws as signs."""
        self._pointer_listener = create_proxy(self._on_pointer)

    def clear(self, is_puzzle: bool) -> None:
        """Another field is about to be drawn. Only a puzzle pays for the listeners."""
        for name in list(self._layers):
            self._replace(name, None)
        self._scene = self._clue_drawing = self._pointed = None
        listen = self._board.addEventListener if is_puzzle else self._board.removeEventListener
        for kind in ("pointerdown", "pointermove", "pointerleave"):
            listen(kind, self._pointer_listener)

    def draw(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if old is None or old.orientation != scene.orientation or old.view is not scene.view:
            self._paint_regions(scene)
        picture = Picture(scene.marks, scene.view, scene.shapes, scene.cell_size) if scene.marks else None
        self._signed = picture.numbers if picture else set()
        self._replace("picture", picture.element() if picture else None)
        self._draw_clues(scene)
        self._draw_pointed(scene)

    def point_at(self, place: int | None) -> None:
        """Show the cells that the clue there counts, and its own count in place of a supposed one."""
        scene = self._scene
        if scene is None:
            return
        if place is not None and clue_on_show(scene.view, place) is None:
            place = None
        if place != self._pointed:
            self._pointed = place
            self._draw_pointed(scene)
            if scene.notes:
                self._draw_clues(scene)

    def _on_pointer(self, event: Js) -> None:
        """What a finger has pressed stays on show after it lifts."""
        if event.type == "pointerdown" or event.pointerType == "mouse":
            self.point_at(None if event.type == "pointerleave" else self._place_at(point_of(event)))

    def _draw_pointed(self, scene: Scene) -> None:
        view, shapes, layer = scene.view, scene.shapes, None
        if view.is_extended and self._pointed is not None and (clue := clue_on_show(view, self._pointed)):
            outline = f'<path d="{shapes.outline({*clue.cells, clue.place} - view.holes)}"/>'
            layer = shapes.layer("pointed", f'<path d="{shapes.tiles(clue.cells)}"/>{outline}{outline}')
            numbers = map(view.grid.public_number, sorted(clue.cells))
            layer.setAttribute("data-cells", " ".join(map(str, numbers)))
        self._replace("pointed", layer)

    def _replace(self, name: str, layer: Js | None) -> None:
        if name in self._layers:
            self._layers.pop(name).remove()
        if layer is not None:
            self._layers[name] = layer
            above = [self._layers[other] for other in _LAYERS[_LAYERS.index(name) + 1 :] if other in self._layers]
            above[0].before(layer) if above else self._board.append(layer)

    def _paint_regions(self, scene: Scene) -> None:
        shapes = scene.shapes
        patterns, (x, y) = region_patterns(scene.view.extra_clues()), shapes.centre(0)
        corners = [(corner_x - x, corner_y - y) for corner_x, corner_y in shapes.corners(0)]
        for pattern in set(patterns.values()):
            for part, image in zip(("inlay", "rim"), glyphs.region_backgrounds(pattern, corners), strict=True):
                self._board.style.setProperty(f"--{pattern}-{part}", f'url("{image}")')
        self._decorate("region", {place: pattern.value for place, pattern in patterns.items()})

    def _draw_clues(self, scene: Scene) -> None:
        view = scene.view
        tallies = {clue.place: tally(clue, view, {}) for clue in view.extra_clues()}
        trials = trial_tallies(view, {cell: CellNote(note) for cell, note in scene.notes.items()})
        self._decorate("standing", {place: standing.value for place, (standing, _) in tallies.items()})
        self._decorate("trial", {place: _trial_hook(tried) for place, tried in trials.items()})
        self._decorate("defused", dict.fromkeys(_defused(view), ""))
        # A proof has suppositions of its own.
        drawing = "".join(self._glyphs(scene, tallies, {} if self._signed else trials))
        if (scene.orientation, drawing) != self._clue_drawing:
            self._clue_drawing = scene.orientation, drawing
            self._replace("clues", scene.shapes.layer("clues", drawing) if drawing else None)

    def _glyphs(self, scene: Scene, tallies: dict[int, ClueTally], trials: dict[int, ClueTally]) -> Iterator[str]:
        view, shapes = scene.view, scene.shapes
        clues = {clue.place: clue for clue in view.extra_clues()}
        patterns = region_patterns(clues.values())
        for place in sorted((tallies.keys() | trials.keys()) - self._signed):
            clue, (standing, needed) = clues.get(place), trials.get(place) or tallies[place]
            is_supposed = place in trials and place != self._pointed and standing is not Standing.BROKEN
            angle = line_angle(view.grid, clue, shapes.turned) if clue and clue.kind is ClueKind.LINE else None
            if clue:
                # A run is told of all its mines, so the flags are not taken from its count.
                is_reduced = is_supposed or (scene.less_flags and not clue.run)
                count = glyphs.Count(max(0, needed) if is_reduced else clue.mines, is_supposed)
                glyph = _glyph(clue, count, angle, patterns.get(place))
            else:
                glyph = glyphs.plain_glyph(glyphs.Count(needed, is_supposed)) if is_supposed else ""
            if standing is Standing.BROKEN:
                glyph += glyphs.warning(angle)
            look = "veiled" if self._signed and place in view.holes else "" if is_supposed else standing
            yield placed(f'<g class="{clue.kind if clue else ""} {look}">{glyph}</g>', shapes.centre(place))


def _glyph(clue: Clue, count: glyphs.Count, angle: float | None, pattern: RegionPattern | None) -> str:
    if angle is not None:
        return glyphs.line_glyph(count, clue.run, angle)
    if pattern and clue.kind is ClueKind.REGION:
        return glyphs.legend_glyph(count, pattern)
    return glyphs.near_glyph(count, clue.run, pattern is not None) if clue.run else glyphs.wide_glyph(count)


def _trial_hook(tried: ClueTally) -> str:
    return Standing.BROKEN.value if tried.standing is Standing.BROKEN else str(tried.needed)


def _defused(view: VisibleCells) -> list[int]:
    """A puzzle's mines that are found for good, which must not look like flags that can be lifted."""
    final = (CellState.DEFUSED, CellState.FLAG) if view.flags_are_moves else (CellState.DEFUSED,)
    return [cell for cell, state in enumerate(view.states) if state in final] if view.is_extended else []
