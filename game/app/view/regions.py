"""Which pattern each region wears, so that the board, its legend and the words all agree."""

from collections.abc import Iterable
from enum import StrEnum

from game.engine.clues import Clue, ClueKind


class RegionPattern(StrEnum):
    STRIPED = "striped"
    DOTTED = "dotted"
    CHECKED = "checked"
    WAVY = "wavy"


def region_patterns(clues: Iterable[Clue]) -> dict[int, RegionPattern]:
    """The pattern of each place that wears one: a region's cells, and its legend."""
    regions = (clue for clue in clues if clue.kind is ClueKind.REGION)
    worn = zip(regions, RegionPattern, strict=False)
    return {place: pattern for clue, pattern in worn for place in (clue.place, *clue.cells)}
