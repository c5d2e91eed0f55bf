"""What the main menu offers."""

from game.app.screens.menu_offers import backup_advice, quick_play_label
from game.cli.words.catalogue import english
from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES, RULES
from game.engine.setup import Setup
from tests.app.rig import Rig
from tests.app.sources.test_puzzle_games import solve


def test_the_press_that_plays_names_its_field_or_its_game():
    grid = PRESETS[2].grid
    setups = Setup(CLASSIC_RULES, grid, 99), Setup(CLASSIC_RULES, grid, 98), Setup(RULES["extreme"], grid, 99)
    assert [english(quick_play_label(setup)) for setup in setups] == ["Play Expert", "Play Classic", "Play Extreme"]


def test_backups_are_spoken_of_when_there_is_something_to_lose_or_to_fetch_and_only_once():
    def advice():
        app = rig.app
        found = [
            backup_advice(app.storage, app.record_book.summary, app.settings.current, home) for home in (False, True)
        ]
        return [each and each.id for each in found]

    rig = Rig()
    assert advice() == [None, "home-screen-begins-empty"]
    rig.app.puzzles.play_campaign("1")
    solve(rig)
    rig.settle()
    assert advice() == ["safari-forgets", None]
    rig.app.settings.change(backup_offered=True)
    assert advice() == [None, None]
