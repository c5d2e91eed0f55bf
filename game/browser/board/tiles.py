"""Keeps a board's tiles in step with what the player may see, and touches only those that change."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from game.app.view.camera import Orientation
from game.app.view.chunks import HUGE, BatchQueue
from game.app.view.framing import PLAIN_FRAMING, Framing, empty_holes, framing_of
from game.app.view.player_view import VisibleCells
from game.app.view.speech import Overlaid, cell_label
from game.browser.board.board_box import BoardBox
from game.browser.board.chunk_observer import ChunkObserver
from game.browser.board.tab_stop import TabStop
from game.browser.board.tile_attributes import TileAttributes, attributes_of, changes, markup
from game.browser.platform.dom import Js, remove_attribute, root, set_attribute
from game.browser.platform.language import language_changed, translate
from game.browser.platform.timers import BeforeFrame, in_a_lull, later
from game.engine.marks import Mark
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES, Rules
from game.engine.tilings.tiling import Point

if TYPE_CHECKING:
    from game.browser.board.overlays import Overlays

_TILES_A_FRAME, _LABELS_A_FRAME = 600, 120
_TINY_CELL = 12
_SPOKEN_DECORATIONS = Overlaid._fields
_DEVICES_WITH_A_CURSOR = ("keyboard", "gamepad")


class _Elements(dict[int, Js]):
    """A proxy is made when a tile is first needed: making 10,000 would take longer than building them."""

    def __init__(self, board: Js) -> None:
        self._item = board.querySelectorAll("[data-state]").item

    def __missing__(self, cell: int) -> Js:
        tile = self[cell] = self._item(cell)
        return tile


class Tiles:
    """An element with role="grid" becomes an ARIA grid with one tab stop. Any other is only a picture."""

    view: VisibleCells

    def __init__(self, element: Js, frame: Js | None = None, describe: Callable[[int], Message] | None = None) -> None:
        """`frame` is the element that it scrolls in, if it is ever too large to show whole.

        If that has `data-editable`, holes are drawn and pressed as cells are. `describe` gives other labels.
        """
        self._is_editable = frame is not None and frame.hasAttribute("data-editable")
        self._describe = describe
        self._box = BoardBox(element)
        self._last_found: tuple[Point | None, Point | None] = None, None
        """The point at which a cell was last looked for, and its place."""
        self.element = element
        self.framing = PLAIN_FRAMING
        self.turned = False
        self._has_viewport = frame is not None
        self._empty_holes: frozenset[int] = frozenset()
        self._is_puzzle = self._is_extended = False
        self._spoken = element.getAttribute("role") == "grid"
        self._chunk_observer = ChunkObserver(element, frame)
        self._tiles = _Elements(element)
        self._drawn: list[TileAttributes] = []
        self._decorations: dict[str, Mapping[int, str]] = {}
        self._written: dict[str, dict[int, str]] = {}
        """The decorations as the tiles bear them."""
        self._stale = BatchQueue(later, self._catch_up, _TILES_A_FRAME)
        self._follows_mouse = False
        self._unlabelled = BatchQueue(self._label_soon, self._write_labels, _LABELS_A_FRAME)
        self._cursor: int | None = None
        self._tab_stop = TabStop(element)
        self._phase = ""
        self._less_flags = False
        self._cell_size: float | None = None
        self._marks: Sequence[Mark] = ()
        self._overlays: Overlays | None = None
        self._is_overlaid = False
        self._overlays_due = BeforeFrame(self._draw_overlays)  # One move can change tiles, marks and size.
        language_changed.connect(self._reword)

    def show(self, view: VisibleCells, rules: Rules) -> None:
        """Draw another field. If its grid is the same, so are the tiles, unless it is quicker to build them."""
        grid = view.grid
        reused = bool(self._drawn) and grid == self.view.grid and grid.size <= HUGE
        reused = reused and not (self._is_extended or view.is_extended)
        self.view, self._marks, self.framing, self._empty_holes = view, (), framing_of(view), empty_holes(view)
        if self._is_editable:
            self.framing, self._empty_holes = Framing(turned=view.about.turned), frozenset()
        self._is_puzzle, self._is_extended = rules is PUZZLE_RULES or view.is_extended, view.is_extended
        if self._overlays:
            self._overlays.clear(self._is_puzzle)
        if not self._has_viewport:
            self._turn(bool(self.framing.turned))
        self._redraw_overlays()
        if reused:
            for name in self._decorations:
                self.decorate(name, {})
            self.paint(grid.cells)
        else:
            self._build()
        set_attribute(self.element, "data-rules", rules.name)  # Last, or the old tiles are restyled before they go.

    def shows_like(self, view: VisibleCells) -> bool:
        """Whether the tiles are built for this view's grid, the same way up."""
        return bool(self._drawn) and (view.grid, view.about.turned) == (self.view.grid, self.view.about.turned)

    def update(self, view: VisibleCells) -> None:
        """Draw an edited field on the same tiles, and keep their decorations."""
        clues = set(self.view.extra_clues()).symmetric_difference(view.extra_clues())
        self.view, self._is_extended = view, view.is_extended
        self.paint(view.grid.cells)
        self._relabel([place for clue in clues for place in (clue.place, *clue.cells)])

    def paint(self, cells: Collection[int]) -> None:
        """Bring these tiles up to date: at once, unless there are a huge number."""
        if len(cells) > HUGE:
            wanted = zip(cells, attributes_of(self.view, cells, self._less_flags), strict=True)
            cells = [cell for cell, attributes in wanted if attributes is not self._drawn[cell]]
        if len(cells) <= HUGE:
            self._write_attributes(cells)
        else:
            self._fall_behind(cells)
        if cells:
            self._redraw_overlays()

    def show_numbers(self, less_flags: bool) -> None:
        if less_flags != self._less_flags:
            self._less_flags = less_flags
            self.paint(self.view.grid.cells)

    def decorate(self, name: str, values: Mapping[int, str]) -> None:
        """Give these tiles, and no others, the attribute data-`name`."""
        self._decorations[name], written = values, self._written.setdefault(name, {})
        if written == values:
            return
        changed = [cell for cell in written | dict(values) if written.get(cell) != values.get(cell)]
        if len(changed) <= HUGE:
            self._write_decoration(name, changed)
        else:
            self._fall_behind(changed)
        if name == "note":
            self._redraw_overlays()

    def mark(self, marks: Sequence[Mark]) -> None:
        """Draw these, and no others. A cell's label tells of the first mark that it bears."""
        self._marks = marks
        self.decorate("mark", {cell: mark.kind.value for mark in reversed(marks) for cell in mark.cells})
        self._redraw_overlays()

    def resize(self, cell: float, turned: bool) -> None:
        """`cell` is in pixels."""
        if (cell, turned) != (self._cell_size, self.turned):
            self._cell_size = cell
            self._chunk_observer.lighten()
            self.element.style.setProperty("--cell", f"{cell}px")
            self._turn(turned)
            self.element.toggleAttribute("data-tiny", cell < _TINY_CELL)
            self._redraw_overlays()

    def set_status(self, status: str) -> None:
        set_attribute(self.element, "data-status", status)
        # The styles go by the phase, which the first move leaves alone, since a change restyles every tile.
        phase = "playing" if status == "ready" else status
        if phase != self._phase:
            self._phase = phase
            self._chunk_observer.lighten()
            set_attribute(self.element, "data-phase", phase)
            self._redraw_overlays()

    def cell_at(self, point: Point) -> int | None:
        """The cell, or the hole with a clue, that is drawn at a point of the window.

        An event's target cannot tell: Chromium moves a touch to the nearest element that takes the focus.
        """
        self._box.measure()
        return self._cell_as_measured(point)

    def cell_under(self, point: Point, target: Js) -> int | None:
        """The same, given the element that is truly at that point. If the last measure agrees, none is taken."""
        cell = self._cell_as_measured(point)
        return cell if cell is not None and self._tiles[cell] == target else self.cell_at(point)

    def place_at(self, point: Point) -> Point | None:
        """Where a point of the window lies in the field, in cell widths. None if the board does not show."""
        asked, place = self._last_found
        if asked != point:
            self._box.measure()
            place = self._box.place_at(point, self.orientation)
        return place

    @property
    def orientation(self) -> Orientation:
        return Orientation(self.framing.drawn or self.view.grid, self.turned)

    @property
    def has_focus(self) -> bool:
        return self._tab_stop.has_focus

    def put_cursor(self, cell: int) -> None:
        old, self._cursor = self._cursor, cell
        if old == cell:
            return
        self._chunk_observer.pin(cell)
        set_attribute(self._tiles[cell], "data-cursor", "")
        if old is not None:
            remove_attribute(self._tiles[old], "data-cursor")
        device = root.getAttribute("data-device")
        if self._is_puzzle and self._overlays and device in _DEVICES_WITH_A_CURSOR:
            self._overlays.point_at(cell)
        self._follows_mouse = device == "mouse" and len(self._drawn) <= HUGE
        self._tab_stop.move_to(self._tiles[cell], may_lag=self._follows_mouse)

    def focus(self, scroll: bool = False) -> None:
        self._tab_stop.focus(scroll)

    def _cell_as_measured(self, point: Point) -> int | None:
        place = self._box.place_at(point, self.orientation)
        self._last_found = point, place
        cell = None if place is None else self.view.grid.cell_at(place)
        return None if cell is None or cell in self._empty_holes or not self._chunk_observer.is_drawn(cell) else cell

    def _build(self) -> None:
        grid, drawn, element = self.view.grid, self.orientation.grid, self.element
        self._drawn, self._cursor = attributes_of(self.view, grid.cells, self._less_flags), None
        self._decorations, self._written = {}, {}
        self._tab_stop.forget()
        self._stale.clear()
        self._unlabelled.clear()
        shaped = bool(self.view.holes) and not self._is_editable
        element.innerHTML = markup(self.view, drawn, self._drawn, self._spoken, shaped)
        self._tiles = _Elements(element)
        self._chunk_observer.watch(grid)
        self._relabel(list(grid.cells))
        self._tell_if_busy()
        set_attribute(element, "data-grid", grid.tiling.name)
        across, down = drawn.extent
        for name, value in {"columns": drawn.width, "rows": drawn.height, "across": across, "down": down}.items():
            element.style.setProperty(f"--{name}", str(value))

    def _turn(self, turned: bool) -> None:
        if turned != self.turned:
            self.turned = turned
            self.element.toggleAttribute("data-turned", turned)
            self._relabel([clue.place for clue in self.view.extra_clues()])  # A line is told by its bearing.

    def _redraw_overlays(self) -> None:
        if self._is_overlaid or self._needs_overlays:
            self._overlays_due.ask()

    @property
    def _needs_overlays(self) -> bool:
        return bool(self._marks or self._is_extended or self._trial_notes)

    @property
    def _trial_notes(self) -> Mapping[int, str]:
        """Only a puzzle's clues answer the notes, since on a timed field that would be help."""
        return self._decorations.get("note", {}) if self._is_puzzle and self._phase == "playing" else {}

    def _draw_overlays(self) -> None:
        from game.browser.board.overlays import Overlays, Scene  # On first use, to shorten the start.

        if self._overlays is None:
            self._overlays = Overlays(self.element, self.cell_at, self.decorate)
            self._overlays.clear(self._is_puzzle)
        self._is_overlaid, orientation = self._needs_overlays, self.orientation
        cell_size = self._cell_size or self.element.offsetWidth / orientation.extent[0] or _TINY_CELL
        less_flags = self._less_flags and self._phase == "playing"
        self._overlays.draw(Scene(self.view, orientation, cell_size, self._marks, self._trial_notes, less_flags))

    def _fall_behind(self, cells: Iterable[int]) -> None:
        self._stale.add(self._chunk_observer.drawn_first(cells))
        self._tell_if_busy()

    def _catch_up(self, cells: list[int]) -> None:
        self._write_attributes(cells)
        for name in self._decorations:
            self._write_decoration(name, cells)
        self._tell_if_busy()

    def _tell_if_busy(self) -> None:
        set_attribute(self.element, "aria-busy", "true" if self._stale else "false")

    def _write_attributes(self, cells: Collection[int]) -> None:
        tiles, drawn, changed = self._tiles, self._drawn, []
        for cell, attributes in zip(cells, attributes_of(self.view, cells, self._less_flags), strict=True):
            if attributes is not drawn[cell]:
                tile, (gone, new) = tiles[cell], changes(drawn[cell], attributes)
                for name in gone:
                    remove_attribute(tile, name)
                for name, value in new:
                    set_attribute(tile, name, value)
                drawn[cell] = attributes
                changed.append(cell)
        self._relabel(changed)

    def _write_decoration(self, name: str, cells: list[int]) -> None:
        values, written, attribute = self._decorations[name], self._written[name], f"data-{name}"
        changed = [cell for cell in cells if values.get(cell) != written.get(cell)]
        for cell in changed:
            if cell in values:
                written[cell] = values[cell]
                set_attribute(self._tiles[cell], attribute, values[cell])
            else:
                del written[cell]
                remove_attribute(self._tiles[cell], attribute)
        if name in _SPOKEN_DECORATIONS:
            self._relabel(changed)

    def _reword(self) -> None:
        self._relabel(list(range(len(self._drawn))))
        self._redraw_overlays()

    def _relabel(self, cells: list[int]) -> None:
        if self._spoken:
            self._unlabelled.add(cells)

    def _label_soon(self, write: Callable[[], object]) -> None:
        """Labels change no pixel, so they wait for the frame. Those of a mouse's quick moves are written together."""
        (in_a_lull if self._follows_mouse and len(self._unlabelled) <= _LABELS_A_FRAME else later)(write)

    def _write_labels(self, cells: list[int]) -> None:
        decorations = [self._decorations.get(name, {}) for name in _SPOKEN_DECORATIONS]
        # The cursor's cell is the one that is read out, so it does not wait its turn.
        if self._cursor is not None and self._cursor in self._unlabelled:
            cells = [self._cursor, *cells]
        for cell in cells:
            if cell not in self._empty_holes:
                overlaid = Overlaid(*[values.get(cell) for values in decorations])
                usual = cell_label(self.view, cell, overlaid, self._less_flags, self.turned)
                label = self._describe(cell) if self._describe else usual
                set_attribute(self._tiles[cell], "aria-label", translate(label))
