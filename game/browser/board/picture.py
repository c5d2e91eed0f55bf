"""Draws the coach's marks over a board: shaded groups, their counts, and signs. The rest of the board fades."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.app.view.camera import Orientation
from game.app.view.label_places import lie_together, place_label, sign_at
from game.app.view.player_view import VisibleCells
from game.browser.board.signs import sign, token
from game.browser.platform.dom import Js, element
from game.browser.platform.language import translate
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.engine.moves import CellState
from game.engine.tilings.tiling import Point

_NUMBERS = (MarkKind.NUMBER, MarkKind.BROKEN)
_AREAS = (MarkKind.GROUP, MarkKind.SHARED)
_FLAGGED = (CellState.FLAG, CellState.DEFUSED, CellState.FOUND, CellState.WRONG_FLAG)
_SHOWN_BY_THE_END = (CellState.OPEN, CellState.MINE, CellState.EXPOSED)
_LEAST_LETTER, _LETTER_SHARE = 12, 0.32
"""As in the style sheet: a count's letters are this many pixels, or this share of a cell if that is more."""
_FIRST_WIDE = "\u2e80"
"""Chinese, Japanese and Korean letters come after it, and are as wide as they are high."""


class Picture:
    def __init__(self, marks: Sequence[Mark], view: VisibleCells, cell_size: float, turned: bool) -> None:
        self._marks, self._view, self._grid, self._orientation = marks, view, view.grid, Orientation(view.grid, turned)
        self._letter = max(_LETTER_SHARE, _LEAST_LETTER / cell_size)
        self._extent = self._orientation.extent
        self._groups = [mark for mark in marks if mark.kind is MarkKind.GROUP]
        self._signs = [mark for mark in marks if mark.kind not in _AREAS]
        self._numbers = {mark.cells[0] for mark in marks if mark.kind in _NUMBERS}
        self._lit = {cell for mark in marks for cell in mark.cells}
        self._lit.update(*(view.grid.neighbours[number] for number in self._numbers))

    def element(self) -> Js:
        drawing = "".join([*self._veil(), *self._backing(), *self._shading(), *self._drawn_signs()])
        picture = element("span", class_="picture", aria_hidden="true")
        picture.innerHTML = f'<svg viewBox="0 0 {self._extent[0]:.3f} {self._extent[1]:.3f}">{drawing}</svg>'
        picture.append(*self._labels())
        return picture

    def _veil(self) -> Iterator[str]:
        if self._numbers:
            across, down = self._extent
            yield f'<path class="veil" d="M0 0H{across:.3f}V{down:.3f}H0z{self._tiles(self._lit)}"/>'

    def _backing(self) -> Iterator[str]:
        """A number's own digit is hidden, and so is whatever the end of the game has shown of a covered cell."""
        marked = {cell for mark in self._signs if mark.kind is not MarkKind.LOOK for cell in mark.cells}
        shown = [cell for cell in marked - self._numbers if self._view.states[cell] in _SHOWN_BY_THE_END]
        yield f'<path class="open" d="{self._tiles(self._numbers, 0.84)}"/>'
        yield f'<path class="covered" d="{self._tiles(shown, 0.92)}"/>'

    def _shading(self) -> Iterator[str]:
        styles: defaultdict[int, list[int]] = defaultdict(list)
        for group in sorted(self._groups, key=lambda group: group.styles):
            for cell in group.cells:
                styles[cell] += group.styles
        for cell, owners in styles.items():
            corners, (x, y) = self._corners(cell), self._centre(cell)
            clear = " clear" if self._view.states[cell] in _FLAGGED else ""
            for index, style in enumerate(owners):
                first, last = (len(corners) * share // len(owners) for share in (index, index + 1))
                wedge = [*([(x, y)] if len(owners) > 1 else []), *(corners * 2)[first : last + 1]]
                yield f'<path class="shade style-{style}{clear}" d="{_path(wedge)}z"/>'
                corner_x, corner_y = corners[(first + last) // 2 % len(corners) if len(owners) > 1 else 1]
                yield _placed(token(style), (x + (corner_x - x) * 0.62, y + (corner_y - y) * 0.62), 0.24)
        yield f'<path class="seams" d="{self._tiles(styles)}"/>'
        yield f'<path class="edges" d="{"".join(map(self._outline, self._groups))}"/>'

    def _drawn_signs(self) -> Iterator[str]:
        for mark in self._signs:
            drawing = sign(mark)
            for order, cell in enumerate(mark.cells):
                (x, y), state = self._centre(cell), self._view.states[cell]
                if mark.kind is not MarkKind.LOOK and (state in _FLAGGED or state is CellState.EXPLODED):
                    if not (mark.faint and mark.kind is MarkKind.MINE and state in _FLAGGED):
                        yield _placed(drawing, (x + 0.2, y + 0.2), 0.62)
                elif mark.faint:
                    yield _placed(drawing, (x, y), 0.76 if mark.kind in _NUMBERS else 0.6)
                else:
                    # What follows from a supposition comes a cell at a time.
                    delay = order * 250 if mark.kind in (MarkKind.IF_MINE, MarkKind.IF_SAFE) else 0
                    placed = _placed(drawing, (x, y), 1 if mark.kind in (*_NUMBERS, MarkKind.LOOK) else 0.84)
                    yield f'<g class="later" style="animation-delay:{delay}ms">{placed}</g>' if delay else placed

    def _labels(self) -> Iterator[Js]:
        avoid = [sign_at(self._centre(cell)) for mark in self._signs for cell in mark.cells]
        busy = {cell for group in self._groups for cell in group.cells}
        busy.update(filter(self._view.clue, self._lit))
        counted = [mark for mark in self._marks if mark.mines is not None]
        for mark in sorted(counted, key=len):
            anchor, scattered = self._anchor(mark), mark.kind is MarkKind.SHARED and not lie_together(mark)
            text = translate(
                Message("group-count", count=mark.mines, at_most=mark.at_most, scattered=len(mark) * scattered)
            )
            ems = sum(1 if letter >= _FIRST_WIDE else 0.55 for letter in text)
            size = (self._letter * (ems + 0.7), self._letter * 1.45)
            cells, others = ([*map(self._centre, some)] for some in (anchor, busy.difference(anchor)))
            x, y = place_label(size, cells, avoid, others, self._extent)
            avoid.append(((x, y), size))
            style = f"style-{mark.styles[0]}" if mark.kind is MarkKind.GROUP else ""
            yield element("b", text, class_=style, style=f"--x:{x:.2f};--y:{y:.2f}")

    def _anchor(self, mark: Mark) -> Sequence[int]:
        """The cells that a count is written on. Where it could be taken for that of a part, it goes by its number."""
        others = {cell for group in self._groups if group is not mark for cell in group.cells}
        is_plain = lie_together(mark) and others.isdisjoint(mark.cells) and (mark.mines or 0) <= len(mark)
        if mark.kind is MarkKind.GROUP and not is_plain:
            for number in self._signs:
                if number.styles == mark.styles and {*mark.cells} <= {*self._grid.neighbours[number.cells[0]]}:
                    return number.cells
        return mark.cells

    def _outline(self, group: Mark) -> str:
        """The edges that only one of its cells has."""
        rounded = ([(round(x, 3), round(y, 3)) for x, y in self._corners(cell)] for cell in group.cells)
        edges = Counter(frozenset(edge) for corners in rounded for edge in pairwise([*corners, corners[0]]))
        return "".join(_path(edge) for edge, count in edges.items() if count == 1)

    def _tiles(self, cells: Iterable[int], scale: float = 1) -> str:
        return "".join(f"{_path(self._corners(cell, scale))}z" for cell in cells)

    def _corners(self, cell: int, scale: float = 1) -> list[Point]:
        """Clockwise, from the lowest one on the left, so that the first half of a cell is its upper left."""
        (x, y), offsets = self._centre(cell), self._grid.tiling.corners(*self._grid.place(cell))
        if self._orientation.turned:
            offsets = tuple((-down, right) for right, down in offsets)
        first = offsets.index(min(offsets, key=lambda offset: (round(offset[0], 3), -offset[1])))
        return [(x + right * scale, y + down * scale) for right, down in offsets[first:] + offsets[:first]]

    def _centre(self, cell: int) -> Point:
        return self._orientation.on_screen(self._grid.centre(cell))


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.3f} {y:.3f}" for x, y in points)


def _placed(drawing: str, centre: Point, scale: float) -> str:
    return f'<g transform="translate({centre[0]:.3f} {centre[1]:.3f}) scale({scale})">{drawing}</g>'
