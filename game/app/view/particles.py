"""Where the sparks of an explosion and the confetti of a win fly. The page's styles do the moving."""

from math import cos, pi, sin
from random import Random
from typing import NamedTuple

LIFETIME_MS = 1900
"""Every particle is gone by then."""


class Particle(NamedTuple):
    x: float
    y: float
    """Where it starts, in the units that it was given."""
    right: float
    down: float
    """How far it is thrown."""
    size: float
    spin: float
    """In degrees."""
    delay: float
    life: float
    """Both in milliseconds."""


def explosion(rng: Random, x: float, y: float, cell: float) -> list[Particle]:
    reach = max(cell, 32)
    return [
        _thrown(rng, x, y, rng.uniform(0, 2 * pi), reach * rng.uniform(1, 4.5), reach * rng.uniform(0.1, 0.3), 0, 850)
        for _ in range(40)
    ]


def celebration(rng: Random, left: float, right: float, bottom: float, height: float) -> list[Particle]:
    """Two fountains, from the bottom corners of the board."""
    return [
        _thrown(
            rng,
            x,
            bottom,
            -pi / 2 + lean * rng.uniform(0.05, 0.75),
            height * rng.uniform(0.45, 1.15),
            rng.uniform(7, 14),
            rng.uniform(0, 250),
            LIFETIME_MS - 250,
        )
        for x, lean in ((left, 1), (right, -1))
        for _ in range(34)
    ]


def _thrown(
    rng: Random, x: float, y: float, angle: float, distance: float, size: float, delay: float, longest: float
) -> Particle:
    spin, life = rng.uniform(-540, 540), longest * rng.uniform(0.65, 1)
    return Particle(x, y, cos(angle) * distance, sin(angle) * distance, size, spin, delay, life)
