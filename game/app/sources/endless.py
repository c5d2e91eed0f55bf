"""Which kinds of clue the next endless puzzle has."""

from itertools import combinations
from random import Random

from game.app.settings import Settings
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.presets import PUZZLE_PRESETS, puzzle_preset
from game.engine.setup import Setup
from game.engine.tilings import TILINGS
from game.generator.puzzles import puzzle_setup

_SINGLES = [(extra,) for extra in Extra]
_SURPRISES = [*_SINGLES, *combinations(Extra, 2)]
_EXTRAS = {"plain": (), "mixed": tuple(Extra), **{single[0].value: single for single in _SINGLES}}


class EndlessChoice:
    """The next surprise is drawn early, so that its puzzle can be made ahead."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._surprise = rng.choice(_SURPRISES)

    def setup(self, chosen: Settings) -> Setup:
        preset = puzzle_preset(TILINGS[chosen.puzzle_grid], chosen.puzzle_size)
        return puzzle_setup(preset, Grade(chosen.puzzle_grade), _EXTRAS.get(chosen.puzzle_clues, self._surprise))

    def after(self, setup: Setup, chosen: Settings) -> Setup:
        """Another like it, but with other kinds of clue while the player asks for surprises."""
        if chosen.puzzle_clues == "surprise" and setup.logic and setup.extras in _SURPRISES:
            for preset in PUZZLE_PRESETS:
                if puzzle_setup(preset, setup.logic, setup.extras) == setup:
                    return puzzle_setup(preset, setup.logic, self._surprise)
        return setup

    def note_played(self, setup: Setup) -> None:
        """No surprise comes twice in a row."""
        if setup.extras == self._surprise:
            self._surprise = self._rng.choice([extras for extras in _SURPRISES if extras != setup.extras])
