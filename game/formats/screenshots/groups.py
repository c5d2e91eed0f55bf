"""Sorting cells into groups that look alike. A group's average is far cleaner than any one blurred cell."""

from collections.abc import Iterable, Mapping
from math import dist

Vector = tuple[float, ...]


def groups_of(looks: Mapping[int, Vector]) -> list[list[int]]:
    """The cells in groups, the largest first. Each is within a distance of 1 from the first of its group."""
    firsts: list[Vector] = []
    groups: list[list[int]] = []
    for cell, look in looks.items():
        distance, nearest = min([(dist(look, first), index) for index, first in enumerate(firsts)], default=(1, 0))
        if distance < 1:
            groups[nearest].append(cell)
        else:
            firsts.append(look)
            groups.append([cell])
    return sorted(groups, key=len, reverse=True)


def average(vectors: Iterable[Vector]) -> Vector:
    return tuple(sum(values) / len(values) for values in zip(*vectors, strict=True))


def scaled(vector: Vector, unit: float) -> Vector:
    return tuple([value / unit for value in vector])
