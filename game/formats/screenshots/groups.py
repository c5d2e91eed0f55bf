"""Sorting cells into groups that look alike. A group's average is far cleaner than any one blurred cell."""

from collections.abc import Iterable
from itertools import repeat
from math import dist

from game.engine.work import Work

Vector = tuple[float, ...]


def groups_of(looks: Iterable[tuple[int, Vector]], within: float) -> Work[list[list[int]]]:
    """The cells in groups, the largest first. Each is `within` this distance of the first of its group."""
    firsts: list[Vector] = []
    groups: list[list[int]] = []
    for cell, look in looks:
        distances = [*map(dist, firsts, repeat(look))]
        if (least := min(distances, default=within)) < within:
            groups[distances.index(least)].append(cell)
        else:
            firsts.append(look)
            groups.append([cell])
        yield 0.8
    return sorted(groups, key=len, reverse=True)


def average(vectors: Iterable[Vector]) -> Vector:
    return tuple(sum(values) / len(values) for values in zip(*vectors, strict=True))


def scaled(vector: Vector, unit: float) -> Vector:
    return tuple([value / unit for value in vector])
