"""What has been picked on the Start Game screen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from game.app.view.player_view import PlayerView
from game.engine.errors import BadInput, quoted
from game.engine.game import Game
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.engine.presets import PRESETS, Preset, grades_for, preset_for
from game.engine.rules import RULES, Rules
from game.engine.setup import Limit, Mistakes, Setup, fresh_grid, most_mines
from game.engine.tilings import TILINGS
from game.engine.tilings.tiling import Tiling
from game.engine.work import finish
from game.generator.lay import lay

CUSTOM, ANY = "custom", "any"
_WIDEST, _TALLEST = 40, 26
"""In a larger preview the tiles would be too small to make out, and slow to redraw at each keystroke."""


@dataclass(frozen=True)
class StartChoice:
    rules: Rules
    tiling: Tiling
    size: str
    difficulty: str
    limit: Limit
    logic: str
    """A grade, or ANY."""
    mistakes: Mistakes
    custom: dict[str, str]
    """The width, height and mines as typed, which may not be numbers yet."""
    clears_obvious: bool = False
    of_each_game: Mapping[Rules, "StartChoice"] = field(default_factory=dict)
    """What each game had last, which comes back when that game is picked."""

    @classmethod
    def of(cls, setup: Setup, earlier: Iterable[Setup] = ()) -> "StartChoice":
        grid, preset = setup.grid, preset_for(setup.grid, setup.mines)
        custom = {"width": str(grid.width), "height": str(grid.height), "mines": str(setup.mines)}
        size, difficulty = (preset.size, preset.difficulty) if preset else (CUSTOM, "")
        return cls(
            setup.rules,
            grid.tiling,
            size,
            difficulty,
            setup.limit,
            setup.logic or ANY,
            setup.mistakes,
            custom,
            setup.clears_obvious,
            {other.rules: cls.of(other) for other in earlier},
        )

    @property
    def sizes(self) -> dict[str, Grid | None]:
        """Each with its grid, which Custom lacks."""
        return {**{preset.size: preset.grid for preset in PRESETS if preset.grid.tiling is self.tiling}, CUSTOM: None}

    @property
    def presets(self) -> list[Preset]:
        """The presets of the chosen size, one for each difficulty. Custom has none."""
        return [preset for preset in PRESETS if preset.grid.tiling is self.tiling and preset.size == self.size]

    @property
    def grades(self) -> list[str]:
        difficulty = "" if self.size == CUSTOM else self.difficulty
        return [ANY, *grades_for(self.tiling, self.size, difficulty)]

    def pick(self, name: str, value: str) -> "StartChoice":
        """The choice with one thing changed, and whatever no longer fits moved to the first that does."""
        match name:
            case "rules":
                choice = self._for_game(RULES[value])
            case "grid":
                choice = replace(self, tiling=TILINGS[value])
            case "size":
                choice = replace(self, size=value)
            case "difficulty":
                choice = replace(self, difficulty=value)
            case "limit":
                choice = replace(self, limit=Limit(value))
            case "logic":
                choice = replace(self, logic=value)
            case "mistakes":
                choice = replace(self, mistakes=Mistakes(value))
            case "clears_obvious":
                choice = replace(self, clears_obvious=bool(value))
            case _:
                choice = replace(self, custom={**self.custom, name: value})
        return choice._fitted()

    def setup(self) -> Setup:
        """BadInput if the Custom figures cannot make a field."""
        limit = self.limit if self.rules.has_limits else Limit.FREE
        mistakes = Mistakes.FATAL if self.rules.flags_defuse else self.mistakes
        logic = None if self.logic == ANY else Grade(self.logic)
        return Setup(
            self.rules, *self._field(), limit, logic=logic, mistakes=mistakes, clears_obvious=self.clears_obvious
        )

    def _field(self) -> tuple[Grid, int]:
        for preset in self.presets:
            if preset.difficulty == self.difficulty:
                return preset.grid, preset.mines
        width, height, mines = (read_figure(name, self.custom[name]) for name in ("width", "height", "mines"))
        return fresh_grid(self.tiling, width, height, mines), mines

    def _fitted(self) -> "StartChoice":
        choice = self if self.size in self.sizes else replace(self, size=next(iter(self.sizes)))
        difficulties = [preset.difficulty for preset in choice.presets]
        if difficulties and choice.difficulty not in difficulties:
            choice = replace(choice, difficulty=difficulties[0])
        return choice if choice.logic in choice.grades else replace(choice, logic=ANY)

    def _for_game(self, rules: Rules) -> "StartChoice":
        known = {**self.of_each_game, self.rules: replace(self, of_each_game={})}
        choice = known.get(rules) or replace(self, rules=rules, tiling=rules.usual_tiling)
        return replace(choice, of_each_game=known)


def read_figure(name: str, typed: str) -> int:
    """The width, the height or the mines."""
    text = typed.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadInput("custom-needs-number", figure=name, text=quoted(text) if text else None)
    return int(text)


def preview(setup: Setup) -> PlayerView:
    """A field of the same shape and density, just opened, with some of the mines at its edge flagged."""
    grid = Grid(setup.grid.tiling, min(setup.grid.width, _WIDEST), min(setup.grid.height, _TALLEST))
    mines = max(1, min(setup.mines * grid.size // setup.grid.size, most_mines(grid.tiling, grid.size)))
    sample = Setup(setup.rules, grid, mines)
    game = Game(sample, finish(lay(sample, grid.middle, Random(7))))
    game.play(Move(Action.DIG, grid.middle))
    edge = [cell for cell in grid.cells if game.is_mine(cell) and any(map(game.is_open, game.neighbours(cell)))]
    for mine in edge[::2][: mines - 1]:
        game.play(Move(Action.FLAG, mine))
    return PlayerView(game)
