"""What the main menu offers to play, and when it speaks of backups."""

from game.app.settings import Settings
from game.app.storage.versioned_store import VersionedStore
from game.app.view.titles import field_title, rules_name
from game.engine.message import Message
from game.engine.presets import preset_for
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.formats.stored.keys import SETTINGS
from game.formats.stored.summary import Summary

_GAMES_WORTH_KEEPING = 3


def quick_play_label(setup: Setup) -> Message:
    """Classic's presets go by their own names. Any other field goes by its game."""
    preset = preset_for(setup.grid, setup.mines)
    named = setup.rules is CLASSIC_RULES and preset and not preset.difficulty
    return Message("quick-play", field=field_title(setup.grid, setup.mines) if named else rules_name(setup.rules))


def backup_advice(
    storage: VersionedStore, summary: Summary, settings: Settings, on_home_screen: bool
) -> Message | None:
    """For Apple's browser, which deletes a site's data after a week away, and begins a Home Screen app empty."""
    if settings.backup_offered:
        return None
    if on_home_screen:
        return Message("home-screen-begins-empty") if set(storage.keys()) <= {SETTINGS} else None
    has_much = summary.puzzles.solved or summary.replays >= _GAMES_WORTH_KEEPING
    return Message("safari-forgets") if has_much else None
