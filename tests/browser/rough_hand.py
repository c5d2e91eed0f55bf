"""A hand on a phone, as hands are: a broad finger that lands off centre, drifts, and now and then taps twice."""

import time
from math import cos, dist, sin, tau
from random import Random

FINGER_RADIUS = 12
_OFF_CENTRE, _DRIFT_PIXELS, _DOUBLE_TAPS = 0.4, 8, 0.15
"""How far off it lands, in cell widths; how far it drifts; and the share of taps that come twice."""


class RoughHand:
    """Each event bears the time at which a person would make it, so nothing waits and no stall makes a tap a hold."""

    def __init__(self, tab, seed=1):
        self._page, self._send = tab.page, tab.context.new_cdp_session(tab.page).send
        self._rng = Random(seed)
        self._time = time.time()

    def touch(self, kind, point=None, after=0.02):
        """`kind` is Start, Move or End, and comes so many seconds `after` the last event."""
        self._time = max(self._time, time.time() + 5) + after if kind == "Start" else self._time + after
        fingers = [{"x": point[0], "y": point[1], "radiusX": FINGER_RADIUS, "radiusY": FINGER_RADIUS}] if point else []
        self._send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": self._time}
        )

    def press_at(self, point, end=None, held=False, after=0.4):
        self.touch("Start", point, after)
        if end:
            self.touch("Move", end)
        self.touch("End", after=0.6 if held else 0.05)

    def drag(self, start, end, steps=2):
        self.touch("Start", start, after=0.4)
        for step in range(1, steps + 1):
            self.touch("Move", [at + (to - at) * step / steps for at, to in zip(start, end, strict=True)])
        self.touch("End", after=0.2)

    def press_cell(self, cell, held=False):
        """A tap or a hold on a cell of the game, which is first dragged into view if need be."""
        centre, size = self._bring_into_view(cell)
        point = self._near(centre, _OFF_CENTRE * size)
        self.press_at(point, self._near(point, _DRIFT_PIXELS) if self._rng.random() < 0.3 else None, held)
        if not held and self._rng.random() < _DOUBLE_TAPS:
            self.press_at(self._near(point, 5), after=0.12)

    def _near(self, point, reach):
        angle, distance = self._rng.uniform(0, tau), reach * self._rng.random() ** 0.5
        return point[0] + distance * cos(angle), point[1] + distance * sin(angle)

    def _bring_into_view(self, cell):
        for _ in range(10):
            tile, view = self._page.evaluate(
                "names => names.map(name => document.querySelector(name).getBoundingClientRect().toJSON())",
                [f'#board [data-cell="{cell}"]', "#viewport"],
            )
            centre, middle = ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (tile, view))
            if all(view[side] <= tile[side] + 1 and tile[end] <= view[end] + 1 for side, end in _SIDES):
                return centre, min(tile["width"], tile["height"])
            share = min(1, 170 / dist(centre, middle))
            self.drag(middle, [at + (at - there) * share for at, there in zip(middle, centre, strict=True)])
        raise AssertionError(f"Cell {cell} cannot be dragged into view.")


_SIDES = (("left", "right"), ("top", "bottom"))
