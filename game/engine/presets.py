"""The named fields."""

from dataclasses import dataclass

from game.engine.grades import HEX_STANDARDS, Grade
from game.engine.grid import Grid
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.tilings.tiling import Tiling


@dataclass(frozen=True)
class Preset:
    size: str
    difficulty: str
    """Empty where the size alone sets the mines."""
    grid: Grid
    mines: int
    depth: int = 0
    """How often, at least, a no-guess field takes more than one clue at a time."""


_HEX_SIZES = (("small", 11, 7), ("medium", 17, 11), ("large", 26, 17), ("extra-large", 34, 22))
_HEX_DIFFICULTIES = (("easy", 12, 0), ("medium", 16, 0), ("hard", 20, 1), ("impossible", 24, 2))

PRESETS = (
    Preset("beginner", "", Grid(SQUARE, 9, 9), 10),
    Preset("intermediate", "", Grid(SQUARE, 16, 16), 40),
    Preset("expert", "", Grid(SQUARE, 30, 16), 99),
    *(
        Preset(size, difficulty, Grid(HEX, width, height), round(width * height * percent / 100), depth)
        for size, width, height in _HEX_SIZES
        for difficulty, percent, depth in _HEX_DIFFICULTIES
    ),
)


PUZZLE_PRESETS = (
    Preset("small", "", Grid(SQUARE, 7, 7), 18),
    Preset("medium", "", Grid(SQUARE, 9, 9), 28),
    Preset("large", "", Grid(SQUARE, 12, 12), 48),
    Preset("small", "", Grid(HEX, 11, 7), 24),
    Preset("medium", "", Grid(HEX, 13, 9), 37),
    Preset("large", "", Grid(HEX, 17, 11), 60),
)

_OTHER_PROGRAMS = {(8, 8): 10, (10, 8): 10, (18, 14): 40, (24, 20): 99}
"""The old Beginner, and Google's three fields."""


def grades_for(tiling: Tiling, size: str, difficulty: str) -> tuple[Grade, ...]:
    """The grades to offer for a field. A search for any other would seldom succeed."""
    if tiling is HEX:
        return () if difficulty in HEX_STANDARDS else (Grade.GENTLE,)
    return tuple(grade for grade in Grade if (size, grade) != ("beginner", Grade.EVIL))


def puzzle_preset(tiling: Tiling, size: str) -> Preset:
    return next(preset for preset in PUZZLE_PRESETS if (preset.grid.tiling, preset.size) == (tiling, size))


def preset_for(grid: Grid, mines: int) -> Preset | None:
    return next((preset for preset in PRESETS if (preset.grid, preset.mines) == (grid, mines)), None)


def usual_mines(grid: Grid) -> int | None:
    """For a square field of a standard size, lying either way."""
    sizes = {(each.grid.width, each.grid.height): each.mines for each in PRESETS if each.grid.tiling is SQUARE}
    lying = max(grid.width, grid.height), min(grid.width, grid.height)
    return (sizes | _OTHER_PROGRAMS).get(lying) if grid.tiling is SQUARE else None


def preset_named(size: str, difficulty: str = "") -> Preset:
    return next(preset for preset in PRESETS if (preset.size, preset.difficulty) == (size, difficulty))
