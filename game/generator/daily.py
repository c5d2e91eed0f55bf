"""The daily fields: the same for everyone on a date, and made on the device."""

from datetime import date
from random import Random

from game.engine.layout import Layout
from game.engine.presets import preset_named
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, Rules
from game.engine.setup import Limit, Setup
from game.engine.work import Work
from game.generator.lay import lay

DAILY_FIELDS = {
    CLASSIC_RULES: (preset_named("intermediate"), Limit.FREE),
    HEX_RULES: (preset_named("medium", "hard"), Limit.FREE),
    EXTREME_RULES: (preset_named("intermediate"), Limit.MOVES),
}
"""The games that have a daily field."""


def daily_setup(rules: Rules) -> Setup:
    preset, limit = DAILY_FIELDS[rules]
    return Setup(rules, preset.grid, preset.mines, limit, no_guess=True)


def daily_layout(rules: Rules, day: date) -> Work[Layout]:
    """A no-guess field that starts at the centre."""
    setup = daily_setup(rules)
    rng = Random(int.from_bytes(f"{rules.name} {day.isoformat()}".encode()))
    layout = None
    while layout is None:
        layout = yield from lay(setup, setup.grid.middle, rng)
    return layout
