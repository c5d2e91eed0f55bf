import pytest

from game.app.settings import Settings, settings_from_data
from game.engine.errors import BadInput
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
    "data",
    [[], {"theme": "mauve"}, {"muted": 1}, {"music_volume": True}, {"hold_ms": 5}, {"keys": []}, {"pad": {"dig": [0]}}],
)
def test_bad_settings_are_refused(data):
    with pytest.raises(BadInput):
        settings_from_data(data)
