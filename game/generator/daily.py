"""The daily fields: the same for everyone on a date, and made on the device."""

from datetime import date
from random import Random

from game.engine.layout import Layout
from game.engine.presets import PRESETS
from game.engine.rules import Rules
from game.engine.setup import Limit, Setup
from game.engine.work import Work
from game.generator.lay import lay

_DAILIES = {
    "classic": ("Intermediate", Limit.FREE),
    "hex": ("Medium, Hard", Limit.FREE),
    "extreme": ("Intermediate", Limit.MOVES),
}


def daily_setup(rules: Rules) -> Setup:
    title, limit = _DAILIES[rules.name]
    preset = next(preset for preset in PRESETS if preset.title == title)
    return Setup(rules, preset.grid, preset.mines, limit, no_guess=True)


def daily_layout(rules: Rules, day: date) -> Work[Layout]:
    """A no-guess field that starts at the centre."""
    setup = daily_setup(rules)
    rng = Random(int.from_bytes(f"{rules.name} {day.isoformat()}".encode()))
    layout = None
    while layout is None:
        layout = yield from lay(setup, setup.grid.middle, rng)
    return layout
