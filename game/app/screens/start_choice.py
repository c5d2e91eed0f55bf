"""What has been picked on the Start Game screen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.engine.errors import BadInput, quoted
from game.engine.presets import PRESETS, Preset, preset_for
from game.engine.rules import RULES, Rules
from game.engine.setup import Limit, Setup, fresh_grid
from game.engine.tilings import TILINGS
from game.engine.tilings.tiling import Tiling

CUSTOM = "custom"


@dataclass(frozen=True)
class StartChoice:
    rules: Rules
    tiling: Tiling
    size: str
    difficulty: str
    limit: Limit
    custom: dict[str, str]
    """The width, height and mines as typed, which may not be numbers yet."""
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
            custom,
            {other.rules: cls.of(other) for other in earlier},
        )

    @property
    def sizes(self) -> list[str]:
        return [*dict.fromkeys(preset.size for preset in PRESETS if preset.grid.tiling is self.tiling), CUSTOM]

    @property
    def presets(self) -> list[Preset]:
        """The presets of the chosen size, one for each difficulty. Custom has none."""
        return [preset for preset in PRESETS if preset.grid.tiling is self.tiling and preset.size == self.size]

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
            case _:
                choice = replace(self, custom={**self.custom, name: value})
        if choice.size not in choice.sizes:
            choice = replace(choice, size=choice.sizes[0])
        difficulties = [preset.difficulty for preset in choice.presets]
        if difficulties and choice.difficulty not in difficulties:
            choice = replace(choice, difficulty=difficulties[0])
        return choice

    def setup(self) -> Setup:
        """BadInput if the Custom figures cannot make a field."""
        limit = self.limit if self.rules.has_limits else Limit.FREE
        for preset in self.presets:
            if preset.difficulty == self.difficulty:
                return Setup(self.rules, preset.grid, preset.mines, limit)
        width, height, mines = (self._figure(name) for name in ("width", "height", "mines"))
        return Setup(self.rules, fresh_grid(self.tiling, width, height, mines), mines, limit)

    def _for_game(self, rules: Rules) -> "StartChoice":
        known = {**self.of_each_game, self.rules: replace(self, of_each_game={})}
        choice = known.get(rules) or replace(self, rules=rules, tiling=rules.usual_tiling)
        return replace(choice, of_each_game=known)

    def _figure(self, name: str) -> int:
        text = self.custom[name].strip()
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise BadInput("custom-needs-number", figure=name, text=quoted(text) if text else None)
        return int(text)
