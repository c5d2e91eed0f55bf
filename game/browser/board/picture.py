"""Draws the coach's marks over a board: shaded groups, their counts, and signs. The rest of the board fades."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.app.view.advice import counted_by
from game.app.view.label_places import lie_together, place_label, sign_at
from game.app.view.player_view import VisibleCells
from game.browser.board.shapes import CellShapes, path, placed
from game.browser.board.signs import sign, token
from game.browser.platform.dom import Js, element
from game.browser.platform.language import translate
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.engine.moves import CellState

_NUMBERS = (MarkKind.NUMBER, MarkKind.BROKEN)
_AREAS = (MarkKind.GROUP, MarkKind.SHARED)
_FLAGGED = (CellState.FLAG, CellState.DEFUSED, CellState.FOUND, CellState.WRONG_FLAG)
_SHOWN_BY_THE_END = (CellState.OPEN, CellState.MINE, CellState.EXPOSED)
_LEAST_LETTER, _LETTER_SHARE = 12, 0.32
"""As in the style sheet: a count's letters are this many pixels, or this share of a cell if that is more."""
_FIRST_WIDE = "\u2e80"
"""Chinese, Japanese and Korean letters come after it, and are as wide as they are high."""


class Picture:
    def __init__(self, marks: Sequence[Mark], view: VisibleCells, shapes: CellShapes, cell_size: float) -> None:
        self._marks, self._view, self._shapes = marks, view, shapes
        self._letter = max(_LETTER_SHARE, _LEAST_LETTER / cell_size)
        self._groups = [mark for mark in marks if mark.kind is MarkKind.GROUP]
        self._signs = [mark for mark in marks if mark.kind not in _AREAS]
        self.numbers = {mark.cells[0] for mark in marks if mark.kind in _NUMBERS}
        """The places whose clue is drawn as a sign. If there are any, the rest of the board is veiled."""
        self._lit = {cell for mark in marks for cell in mark.cells}
        self._lit.update(*(counted_by(mark) for mark in marks if mark.kind in _NUMBERS))

    def element(self) -> Js:
        drawing = "".join([*self._veil(), *self._backing(), *self._shading(), *self._drawn_signs()])
        picture = self._shapes.layer("picture", drawing)
        picture.append(*self._labels())
        return picture

    def _veil(self) -> Iterator[str]:
        if not self.numbers:
            return
        if holes := self._view.holes:
            veil = self._shapes.tiles(
                cell for cell in self._view.grid.cells if not (cell in holes or cell in self._lit)
            )
        else:
            across, down = self._shapes.extent
            veil = f"M0 0H{across:.3f}V{down:.3f}H0z{self._shapes.tiles(self._lit)}"
        yield f'<path class="veil" d="{veil}"/>'

    def _backing(self) -> Iterator[str]:
        """A number's own digit is hidden, and so is whatever the end of the game has shown of a covered cell."""
        view, tiles = self._view, self._shapes.tiles
        marked = {cell for mark in self._signs if mark.kind is not MarkKind.LOOK for cell in mark.cells}
        shown = [cell for cell in marked - self.numbers - view.holes if view.states[cell] in _SHOWN_BY_THE_END]
        with_digits = [cell for cell in self.numbers - view.holes if view.states[cell] not in _FLAGGED]
        yield f'<path class="open" d="{tiles(with_digits, 0.84)}"/>'
        yield f'<path class="covered" d="{tiles(shown, 0.92)}"/>'

    def _shading(self) -> Iterator[str]:
        styles: defaultdict[int, list[int]] = defaultdict(list)
        for group in sorted(self._groups, key=lambda group: group.styles):
            for cell in group.cells:
                styles[cell] += group.styles
        for cell, owners in styles.items():
            corners, (x, y) = self._shapes.corners(cell), self._shapes.centre(cell)
            clear = " clear" if self._view.states[cell] in _FLAGGED else ""
            for index, style in enumerate(owners):
                first, last = (len(corners) * share // len(owners) for share in (index, index + 1))
                wedge = [*([(x, y)] if len(owners) > 1 else []), *(corners * 2)[first : last + 1]]
                yield f'<path class="shade style-{style}{clear}" d="{path(wedge)}z"/>'
                corner_x, corner_y = corners[(first + last) // 2 % len(corners) if len(owners) > 1 else 1]
                yield placed(token(style), (x + (corner_x - x) * 0.62, y + (corner_y - y) * 0.62), 0.24)
        yield f'<path class="seams" d="{self._shapes.tiles(styles)}"/>'
        yield f'<path class="edges" d="{"".join(self._shapes.outline(group.cells) for group in self._groups)}"/>'

    def _drawn_signs(self) -> Iterator[str]:
        for mark in self._signs:
            drawing = sign(mark, self._view, self._shapes.turned)
            for order, cell in enumerate(mark.cells):
                (x, y), state = self._shapes.centre(cell), self._view.states[cell]
                if mark.kind not in (*_NUMBERS, MarkKind.LOOK) and (state in _FLAGGED or state is CellState.EXPLODED):
                    if not (mark.faint and mark.kind is MarkKind.MINE and state in _FLAGGED):
                        yield placed(drawing, (x + 0.2, y + 0.2), 0.62)
                elif mark.faint:
                    yield placed(drawing, (x, y), 0.76 if mark.kind in _NUMBERS else 0.6)
                else:
                    # What follows from a supposition comes a cell at a time.
                    delay = order * 250 if mark.kind in (MarkKind.IF_MINE, MarkKind.IF_SAFE) else 0
                    drawn = placed(drawing, (x, y), 1 if mark.kind in (*_NUMBERS, MarkKind.LOOK) else 0.84)
                    yield f'<g class="later" style="animation-delay:{delay}ms">{drawn}</g>' if delay else drawn

    def _labels(self) -> Iterator[Js]:
        avoid = [sign_at(self._shapes.centre(cell)) for mark in self._signs for cell in mark.cells]
        busy = {cell for group in self._groups for cell in group.cells}
        busy.update(filter(self._view.clue, self._lit - self._view.holes))
        busy.update(clue.place for clue in self._view.extra_clues())
        counted = [mark for mark in self._marks if mark.mines is not None]
        for mark in sorted(counted, key=len):
            anchor, scattered = self._anchor(mark), mark.kind is MarkKind.SHARED and not lie_together(mark)
            text = translate(
                Message("group-count", count=mark.mines, at_most=mark.at_most, scattered=len(mark) * scattered)
            )
            ems = sum(1 if letter >= _FIRST_WIDE else 0.55 for letter in text)
            size = (self._letter * (ems + 0.7), self._letter * 1.45)
            cells, others = ([*map(self._shapes.centre, some)] for some in (anchor, busy.difference(anchor)))
            x, y = place_label(size, cells, avoid, others, self._shapes.extent)
            avoid.append(((x, y), size))
            style = f"style-{mark.styles[0]}" if mark.kind is MarkKind.GROUP else ""
            yield element("b", text, class_=style, style=f"--x:{x:.2f};--y:{y:.2f}")

    def _anchor(self, mark: Mark) -> Sequence[int]:
        """The cells that a count is written on. Where it could be taken for that of a part, it goes by its number."""
        others = {cell for group in self._groups if group is not mark for cell in group.cells}
        is_plain = lie_together(mark) and others.isdisjoint(mark.cells) and (mark.mines or 0) <= len(mark)
        if mark.kind is MarkKind.GROUP and not is_plain:
            for number in self._signs:
                if number.styles == mark.styles and {*mark.cells} <= {*counted_by(number)}:
                    return number.cells
        return mark.cells
