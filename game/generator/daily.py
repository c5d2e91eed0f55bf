"""The daily fields: the same for everyone on a date, and made on the device.

Each is seeded by its rules and its date, so every release must go on making the same field from the same seed. The
tests pin some dates.
"""

from datetime import date
from random import Random
from typing import NamedTuple

from game.engine.clues import Extra
from game.engine.draft import PuzzleDraft
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.presets import Preset, preset_named
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, PUZZLE_RULES, Rules
from game.engine.setup import Limit, Setup
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.generator.lay import lay
from game.generator.puzzles import make_puzzle, puzzle_setup
from game.generator.shapes import holes_of

DAILY_FIELDS = {
    CLASSIC_RULES: (preset_named("intermediate"), Limit.FREE),
    HEX_RULES: (preset_named("medium", "hard"), Limit.FREE),
    EXTREME_RULES: (preset_named("intermediate"), Limit.MOVES),
}
"""The games that have a daily field."""


class PuzzleDay(NamedTuple):
    grid: Grid
    mines: int
    shape: str
    grade: Grade
    extras: tuple[Extra, ...] = ()


PUZZLE_WEEK = (
    PuzzleDay(Grid(HEX, 11, 9), 24, "disc", Grade.GENTLE),
    PuzzleDay(Grid(SQUARE, 8, 8), 18, "cross", Grade.TRICKY, (Extra.LINE,)),
    PuzzleDay(Grid(HEX, 11, 9), 25, "hexagon", Grade.TRICKY, (Extra.RUN,)),
    PuzzleDay(Grid(SQUARE, 9, 9), 24, "ring", Grade.TOUGH, (Extra.WIDE,)),
    PuzzleDay(Grid(HEX, 11, 9), 28, "hourglass", Grade.TOUGH, (Extra.REGION,)),
    PuzzleDay(Grid(SQUARE, 9, 9), 25, "frame", Grade.EVIL, (Extra.LINE, Extra.WIDE)),
    PuzzleDay(Grid(SQUARE, 9, 9), 25, "clover", Grade.EVIL, tuple(Extra)),
)
"""From Monday to Sunday."""


def daily_setup(rules: Rules, day: date) -> Setup:
    if rules is PUZZLE_RULES:
        grid, mines, _, grade, extras = PUZZLE_WEEK[day.weekday()]
        return puzzle_setup(Preset("", "", grid, mines), grade, extras)
    preset, limit = DAILY_FIELDS[rules]
    return Setup(rules, preset.grid, preset.mines, limit, no_guess=True)


def daily_outline(rules: Rules, day: date) -> PuzzleDraft:
    """The field's cells without its mines, which take a while to lay."""
    grid = daily_setup(rules, day).grid
    holes = holes_of(PUZZLE_WEEK[day.weekday()].shape, grid) if rules is PUZZLE_RULES else frozenset()
    return PuzzleDraft(grid, holes=holes)


def could_be_daily(layout: Layout, rules: Rules, day: date) -> bool:
    """A quick test that rules out nearly every other layout, so that the daily field need not be made to compare."""
    setup, middle = daily_setup(rules, day), layout.grid.middle
    if (layout.grid, len(layout.mines)) != (setup.grid, setup.mines):
        return False
    return rules is PUZZLE_RULES or not (middle in layout.mines or layout.clues[middle])


def daily_layout(rules: Rules, day: date) -> Work[Layout]:
    """A puzzle, or a no-guess field that starts at the centre."""
    setup = daily_setup(rules, day)
    rng = Random(int.from_bytes(f"{rules.name} {day.isoformat()}".encode()))
    layout = None
    while layout is None:
        if rules is PUZZLE_RULES:
            layout = yield from make_puzzle(setup, rng, PUZZLE_WEEK[day.weekday()].shape)
        else:
            # Passing the depth skips the preset's standard, which would change the field of every date.
            layout = yield from lay(setup, setup.grid.middle, rng, DAILY_FIELDS[rules][0].depth)
    return layout
