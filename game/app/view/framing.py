"""The least movement that brings some cells into view. Lengths are in CSS pixels."""

from collections.abc import Sequence

from game.engine.tilings.tiling import Point


def shift_to_show(centres: Sequence[Point], cell: float, view: Point) -> Point:
    """How far to move a field whose cells have these centres in the view. If not all fit, the earlier ones win."""
    xs, ys = [centres[0][0]] * 2, [centres[0][1]] * 2
    for x, y in centres:
        wider, taller = [min(xs[0], x), max(xs[1], x)], [min(ys[0], y), max(ys[1], y)]
        if wider[1] - wider[0] + cell <= view[0] and taller[1] - taller[0] + cell <= view[1]:
            xs, ys = wider, taller
    return _shift(xs[0], xs[1], cell, view[0]), _shift(ys[0], ys[1], cell, view[1])


def _shift(first: float, last: float, cell: float, view: float) -> float:
    """Cells that show whole stay where they are. Others come in with a margin, as far as there is room for one."""
    if first >= cell / 2 and last <= view - cell / 2:
        return 0
    margin = min(cell, (view - last + first) / 2)
    return margin - first if first < cell / 2 else view - margin - last
