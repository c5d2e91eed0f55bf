import pytest

from game.app.settings import Settings, settings_from_data
from tests.app.rig import Rig


def test_settings_persist_and_two_tabs_both_have_their_way():
    first = Rig()
    second = Rig(first.store, seed=2)
    first.app.settings.change(theme="retro")
    second.app.settings.change(hold_ms=500)
    assert Rig(first.store).app.settings.current == Settings(theme="retro", hold_ms=500)


def test_unknown_members_are_ignored():
    assert settings_from_data({"colour": "mauve"}) == Settings()


@pytest.mark.parametrize(
    "unknown",
    [
        {"theme": "mauve"},
        {"muted": 1},
        {"music_volume": True},
        {"hold_ms": 5},
        {"keys": []},
        {"pad": {"dig": [0]}},
        {"last_setup": {"rules": "zen"}},
    ],
)
def test_a_value_that_is_not_known_falls_back_alone_and_is_not_written_over(unknown):
    rig = Rig()
    rig.app.storage.write("settings", unknown | {"large_text": True})
    reloaded = Rig(rig.store)
    assert (reloaded.app.settings.current, reloaded.warnings) == (Settings(large_text=True), [])
    reloaded.app.settings.change(vibration=False)
    assert unknown.items() < rig.app.storage.read("settings", dict).items()


def test_the_last_field_of_a_game_that_is_not_known_stays_stored():
    rig, later = Rig(), {"rules": "zen", "grid": "square", "size": "9x9", "mines": 10}
    rig.app.storage.write("settings", {"last_setups": [later]})
    for _ in range(2):
        rig.app.launcher.start(Settings().last_setup)
    assert list(rig.app.settings.current.last_setups) == ["classic"]
    assert rig.app.storage.read("settings", dict)["last_setups"] == [later, later | {"rules": "classic"}]


def test_settings_that_version_1_set_aside_for_one_value_come_back():
    rig = Rig()
    rig.store.set("fairsweep:aside:damaged:0badc0de:settings", '{"version":1,"data":{"theme":"mauve","muted":true}}')
    assert Rig(rig.store).app.settings.current == Settings(muted=True)
    assert list(rig.store.values) == ["fairsweep:settings"]
