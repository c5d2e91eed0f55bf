import pytest

from game.app.screens.start_choice import StartChoice, preview
from game.app.settings import Settings
from game.app.view.titles import field_title
from game.cli.words.catalogue import english
from game.engine.presets import PRESETS
from game.engine.rules import EXTREME_RULES
from game.engine.setup import Limit, Setup
from tests.app.rig import Rig
from tests.words import preset_title, refused


def chosen(**picks):
    choice = StartChoice.of(Settings().last_setup)
    for name, value in picks.items():
        choice = choice.pick(name, value)
    return choice.setup()


@pytest.mark.parametrize(
    ("picks", "title"),
    [
        ({}, "Beginner"),
        ({"rules": "hex"}, "Small, Easy"),
        ({"size": "expert", "rules": "extreme"}, "Expert"),
        ({"grid": "hex", "difficulty": "hard", "size": "large"}, "Large, Hard"),
        ({"rules": "hex", "grid": "square"}, "Beginner"),
        ({"size": "custom", "width": " 12 ", "rules": "hex"}, "12×9 hex, 10 mines"),
    ],
)
def test_picks_make_a_field(picks, title):
    setup = chosen(**picks)
    assert english(field_title(setup.grid, setup.mines)) == title


def test_a_limit_applies_only_to_extreme():
    assert (chosen(limit="time").limit, chosen(limit="time", rules="extreme").limit) == (Limit.FREE, Limit.TIME)


@pytest.mark.parametrize("preset", PRESETS, ids=preset_title)
def test_the_last_setup_is_offered_again(preset):
    setup = Setup(EXTREME_RULES, preset.grid, preset.mines, Limit.MOVES)
    assert StartChoice.of(setup).setup() == setup


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [("width", "", "width must be a whole number"), ("height", "2.5", "not “2.5”"), ("mines", "73", "1 to 72 mines")],
)
def test_a_bad_custom_value_is_named(name, typed, cause):
    with refused(cause):
        chosen(size="custom", **{name: typed})


@pytest.mark.parametrize(("side", "mines"), [("4", "1"), ("4", "7"), ("100", "1"), ("100", "9991")])
def test_any_custom_field_has_a_preview(side, mines):
    game = preview(chosen(size="custom", width=side, height=side, mines=mines))
    assert (game.loss, game.is_open(game.grid.middle), game.grid.size < 1100) == (None, True, True)


def test_each_game_comes_back_with_its_own_last_field():
    rig, played = Rig(), [chosen(size="expert"), chosen(rules="hex", size="large", difficulty="hard")]
    for setup in played:
        rig.app.launcher.start(setup)
    settings = Rig(rig.store).app.settings.current
    classic = StartChoice.of(settings.last_setup, settings.last_setups.values()).pick("rules", "classic")
    assert [classic.setup(), classic.pick("rules", "hex").setup()] == played
    assert classic.pick("size", "custom").pick("rules", "hex").pick("rules", "classic").size == "custom"
