"""What games and fields are called."""

from game.app.view.figures import duration
from game.engine.grid import Grid
from game.engine.message import Message
from game.engine.presets import preset_for
from game.engine.record import GameInfo, Origin
from game.engine.rules import Rules
from game.engine.setup import Setup


def rules_name(rules: Rules) -> Message:
    return Message("rules-name", rules=rules.name)


def field_title(grid: Grid, mines: int) -> Message:
    """A preset's name, or the figures of any other field."""
    if preset := preset_for(grid, mines):
        return Message("preset-title", size=preset.size, difficulty=preset.difficulty or None)
    return field_figures(grid, mines)


def field_figures(grid: Grid, mines: int) -> Message:
    return Message("field-figures", width=grid.width, height=grid.height, grid=grid.tiling.name, mines=mines)


def game_title(setup: Setup, info: GameInfo) -> Message:
    field = Message("daily-title", day=info.day) if info.day else field_title(setup.grid, setup.mines)
    return Message("facts", facts=[rules_name(setup.rules), field])


def listed_title(setup: Setup, info: GameInfo) -> Message:
    """With the time to beat, for where that has no place of its own."""
    time = None if info.time_to_beat is None else Message("listed-time-to-beat", time=duration(info.time_to_beat))
    return Message("facts", facts=[*filter(None, (game_title(setup, info), time))])


def time_to_beat(info: GameInfo) -> Message | None:
    return None if info.time_to_beat is None else Message("time-to-beat", time=duration(info.time_to_beat))


def handicap(info: GameInfo) -> Message | None:
    """What keeps a game in progress from setting a time, if the player might not expect it."""
    seen = info.origin is Origin.REPLAYED
    return Message("handicap", assisted=info.assisted) if info.assisted or seen else None


def field_kind(setup: Setup, info: GameInfo, laid: bool) -> Message:
    """Whether the field may need a guess. Only a verified one is called no-guess."""
    if info.fair:
        kind = "fair"
    elif info.origin is not Origin.FRESH:
        kind = "unproved"
    else:
        kind = "promised" if setup.no_guess and not laid else "random"
    return Message("field-kind", kind=kind)
