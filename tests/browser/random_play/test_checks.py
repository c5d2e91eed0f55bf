"""Random play passes by finding nothing, so its checks must be shown to find something."""

import pytest

from tests.browser.random_play.checks import ALLOWANCES, faults, leaks

GAME = {"rules": "classic", "status": "playing", "moves": 2, "move_limit": None, "mine_count": 1}
GAME |= {"mistakes": 0, "found": 0, "holes": [2]}
SOUND = {
    "screens": ["game"],
    "crash": None,
    "stray_focus": None,
    "too_wide": [],
    "pressed": 0,
    "cursors": 1,
    "status": "playing",
    "face": "happy",
    "result": False,
    "counters": {"mines-left": "0", "mistakes": "0"},
    "tiles": "1fc",
    "game": GAME | {"looks": ["OPEN", "FLAG", "OPEN", "COVERED"], "clues": [1, 0, -1, 1]},
}


@pytest.mark.parametrize(
    "change",
    [
        {"crash": "KeyError"},
        {"screens": ["game", "menu"], "status": "paused"},
        {"stray_focus": "nothing"},
        {"too_wide": ["menu"]},
        {"pressed": 1},
        {"counters": {"mines-left": "1", "mistakes": "0"}},
        {"tiles": "2fc"},
        {"face": "sad"},
    ],
)
def test_each_fault_is_found(change):
    assert list(faults(SOUND)) == []
    assert len(list(faults(SOUND | change))) == 1


def test_steady_growth_is_a_leak_and_a_passing_peak_is_not():
    def samples(*steps):
        return [{name: allowance * step for name, allowance in ALLOWANCES.items()} for step in steps]

    assert len(list(leaks(samples(1, 2, 3, 4, 5, 6)))) == len(ALLOWANCES)
    assert list(leaks(samples(1, 1, 9, 9, 1, 9))) == []
