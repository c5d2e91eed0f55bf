"""Moving between the controls of a screen with a D-pad or the arrows."""

from collections.abc import Sequence
from typing import NamedTuple

_ROW_REACH = 100
"""In pixels."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def next_box(origin: Box, boxes: Sequence[Box], right: int, down: int) -> int | None:
    """The index of the box to step to, or None if none lies that way.

    Up and down go to the next row, however it is aligned, so that every row can be reached. Left and right keep
    to the same row, or close by it.
    """
    here = _facing(_uncovered(origin, boxes), right, down)
    costs = {}
    for index, box in enumerate(boxes):
        there = _facing(_uncovered(box, [origin, *boxes]), right, down)
        ahead = there.top - here.bottom
        if ahead < -min(here.bottom - here.top, there.bottom - there.top) / 2:
            continue
        aside = max(0, there.left - here.right, here.left - there.right)
        if right and aside > _ROW_REACH:
            continue
        skew = abs(there.left + there.right - here.left - here.right) / 2
        costs[index] = abs(ahead) + aside * (0.1 if down else 8) + skew * 0.01
    return min(costs, key=costs.__getitem__, default=None)


def farthest_box(origin: Box, boxes: Sequence[Box], down: int) -> int:
    """The index of the box that a step up or down comes round to, when it leaves the screen by the other end."""
    edge = min(box.top for box in boxes) if down > 0 else max(box.bottom for box in boxes)
    return next_box(origin._replace(top=edge, bottom=edge), boxes, 0, down) or 0


def _uncovered(box: Box, others: Sequence[Box]) -> Box:
    """A control that lies over the foot of another, as a card's buttons do over the board, is a row of its own."""
    middle = (box.top + box.bottom) / 2
    tops = [other.top for other in others if middle < other.top and other.left < box.right and box.left < other.right]
    return box._replace(bottom=min([box.bottom, *tops]))


def _facing(box: Box, right: int, down: int) -> Box:
    """The box as it would lie if the step were downwards."""
    if right:
        box = Box(box.top, box.left, box.bottom, box.right)
    return box if right + down > 0 else Box(box.left, -box.bottom, box.right, -box.top)
