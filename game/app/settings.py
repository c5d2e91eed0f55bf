"""The player's settings, and keeping them."""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.app.controls.bindings import DEFAULT_KEYS, DEFAULT_PAD, Bindings
from game.app.signal import Signal
from game.app.storage.versioned_store import VersionedStore
from game.engine.clues import Extra
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.presets import PRESETS, PUZZLE_PRESETS
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.formats.stored.json_checks import Data, items, mapping, text
from game.formats.stored.keys import SETTINGS
from game.formats.stored.saves import fresh_setup_from_data, read_name, setup_to_data

THEMES = ("system", "dark", "light", "contrast", "retro")
MOTIONS = ("system", "reduced", "full")
PUZZLE_CLUES = ("plain", "mixed", "surprise", *(extra.value for extra in Extra))
_FIRST_SETUP = Setup(CLASSIC_RULES, PRESETS[0].grid, PRESETS[0].mines)


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """A catalogue's tag, or nothing to follow the browser."""
    theme: str = "system"
    motion: str = "system"
    large_text: bool = False
    hide_clock: bool = False
    show_figures: bool = False
    show_pace: bool = False
    automatic_cell_size: bool = True
    cell_size: int = 36
    effects_volume: int = 70
    music_volume: int = 40
    muted: bool = False
    hold_to_flag: bool = True
    hold_ms: int = 350
    vibration: bool = True
    left_chord: bool = True
    dim_satisfied: bool = True
    flag_chord: bool = False
    question_marks: bool = False
    less_flags: bool = False
    outline_counted: bool = False
    puzzle_clock: bool = False
    puzzle_grid: str = "square"
    puzzle_size: str = "small"
    puzzle_grade: str = "tricky"
    puzzle_clues: str = "plain"
    no_guess: bool = True
    double_limits: bool = False
    race_best: bool = False
    relax_clears: bool = True
    """Whether Relax has Clear the Obvious."""
    name: str = ""
    """What the player's challenges are signed with."""
    learn_offered: bool = False
    backup_offered: bool = False
    introduced: str = ""
    """The topics of puzzles that need no more introduction, with spaces between."""
    last_setup: Setup = _FIRST_SETUP
    last_setups: Mapping[str, Setup] = field(default_factory=dict)
    """The last one of each game, by the name of its rules."""
    keys: Bindings = DEFAULT_KEYS
    pad: Bindings = DEFAULT_PAD

    @property
    def chosen_cell_size(self) -> int | None:
        return None if self.automatic_cell_size else self.cell_size


def _one_of(kind: type, allowed: Container[object]) -> Callable[[object], object]:
    def read(value: object) -> object:
        if type(value) is not kind or value not in allowed:
            raise BadInput("setting-bad-value")
        return value

    return read


def _setups_from_data(data: object) -> dict[str, Setup]:
    setups = {}
    for item in items(data, "last-fields"):
        with suppress(BadInput):
            setup = fresh_setup_from_data(item)
            setups[setup.rules.name] = setup
    return setups


_SWITCH, _VOLUME = _one_of(bool, (False, True)), _one_of(int, range(101))
_READERS: dict[str, Callable[[object], Any]] = {
    "language": lambda value: text(value, "language", "[A-Za-z0-9-]{0,35}"),
    "theme": _one_of(str, THEMES),
    "motion": _one_of(str, MOTIONS),
    "large_text": _SWITCH,
    "hide_clock": _SWITCH,
    "show_figures": _SWITCH,
    "show_pace": _SWITCH,
    "automatic_cell_size": _SWITCH,
    "cell_size": _one_of(int, range(16, 97)),
    "effects_volume": _VOLUME,
    "music_volume": _VOLUME,
    "muted": _SWITCH,
    "hold_to_flag": _SWITCH,
    "hold_ms": _one_of(int, range(150, 1001)),
    "vibration": _SWITCH,
    "left_chord": _SWITCH,
    "dim_satisfied": _SWITCH,
    "flag_chord": _SWITCH,
    "question_marks": _SWITCH,
    "less_flags": _SWITCH,
    "outline_counted": _SWITCH,
    "puzzle_clock": _SWITCH,
    "puzzle_grid": _one_of(str, {preset.grid.tiling.name for preset in PUZZLE_PRESETS}),
    "puzzle_size": _one_of(str, {preset.size for preset in PUZZLE_PRESETS}),
    "puzzle_grade": _one_of(str, set(Grade)),
    "puzzle_clues": _one_of(str, PUZZLE_CLUES),
    "no_guess": _SWITCH,
    "double_limits": _SWITCH,
    "race_best": _SWITCH,
    "relax_clears": _SWITCH,
    "name": read_name,
    "learn_offered": _SWITCH,
    "backup_offered": _SWITCH,
    "introduced": lambda value: text(value, "introduced", "[a-z ]{0,200}"),
    "last_setup": fresh_setup_from_data,
    "last_setups": _setups_from_data,
    "keys": DEFAULT_KEYS.overlaid,
    "pad": DEFAULT_PAD.overlaid,
}


def settings_from_data(data: object) -> Settings:
    """A member that is missing, or has a value that this release does not know, takes its default."""
    stored, known = mapping(data, "settings"), {}
    for name in _READERS.keys() & stored.keys():
        with suppress(BadInput):
            known[name] = _READERS[name](stored[name])
    return Settings(**known)


def is_new_player(storage: VersionedStore, settings: Settings) -> bool:
    """Nothing but settings is stored, and Learn has been neither opened nor declined. The loader asks the same."""
    return not settings.learn_offered and set(storage.keys()) <= {SETTINGS}


class SettingsStore:
    """Holds the current settings. Only those that the player has changed are stored."""

    def __init__(self, storage: VersionedStore) -> None:
        self._storage = storage
        self.current = Settings()
        self.changed: Signal[[Settings]] = Signal()
        storage.changed_elsewhere.connect(lambda key: self.reload() if key == SETTINGS else None)
        self.reload()

    def change(self, **data: object) -> None:
        """Change some settings, each given as it is stored."""
        self._storage.amend(SETTINGS, data)
        self.reload()

    def choose(self, name: str, value: object) -> None:
        """The player has moved a control in Settings. Choosing a cell size switches the automatic one off."""
        self.change(**{name: value}, **({"automatic_cell_size": False} if name == "cell_size" else {}))

    def remember_setup(self, setup: Setup) -> None:
        """Make it the last one, and the last of its game. Those of other games stay as stored, known or not."""
        stored: Data = self._storage.read(SETTINGS, lambda data: mapping(data, "settings")) or {}
        earlier = setups if isinstance(setups := stored.get("last_setups"), list) else []
        others = [data for data in earlier if isinstance(data, dict) and data.get("rules") != setup.rules.name]
        self.change(last_setup=setup_to_data(setup), last_setups=[*others, setup_to_data(setup)])

    def reload(self) -> None:
        """Take up what is stored, which another tab or a backup may have changed."""
        self.current = self._storage.read(SETTINGS, settings_from_data) or Settings()
        self.changed.emit(self.current)
