"""Random play on every screen with every device. RANDOM_ACTIONS sets how much, and RANDOM_SEED which."""

import os

from game.app.navigation import Screen
from tests.browser.player import SIMULATED_PADS
from tests.browser.random_play.checks import leaks
from tests.browser.random_play.monkey import Monkey
from tests.browser.random_play.probe import LOOK, probed

ACTIONS, SEED = int(os.environ.get("RANDOM_ACTIONS", "96")), int(os.environ.get("RANDOM_SEED", "1"))
ENOUGH_FOR_EVERY_SCREEN = 10_000
MEMORY_SAMPLES = 6


def play(monkey):
    """Reloads come in the first half only, since each gives all memory back."""
    while monkey.actions < ACTIONS // 2:
        monkey.take_turn(reloads=True)
    monkey.reload()
    samples, half = [], monkey.actions
    for sample in range(1, MEMORY_SAMPLES + 1):
        while monkey.actions < half + ACTIONS // 2 * sample // MEMORY_SAMPLES:
            monkey.take_turn(reloads=False)
        samples.append(monkey.memory())
    print(*samples, sep="\n")
    assert not list(leaks(samples))

    # Timing sways a run, so it goes on, with some steering, until it has done all that it must or clearly cannot.
    goals = {"won", "lost", Screen.HISTORY, *(Screen if ACTIONS >= ENOUGH_FOR_EVERY_SCREEN else ())}
    while missed := goals - set(monkey.seen):
        assert monkey.actions < ACTIONS + 3000, f"Never reached: {missed}"
        if missed & {"won", "lost"}:
            monkey.link()
            for _ in range(3):
                monkey.play(care=1 if "won" in missed else 0)
        elif deep := missed & {Screen.HISTORY, Screen.TRENDS}:
            monkey.browse_games(f"#to-{min(deep)}")
        monkey.take_turn(reloads=False)
    monkey.go_home()


def test_random_play_breaks_nothing(visit, serve, site_files):
    options = {"has_touch": True, "accept_downloads": False}  # Motion comes on whenever the run picks it in Settings.
    tab = visit(site=serve(probed(site_files, SEED)), script=SIMULATED_PADS + LOOK, sound=True, **options)
    monkey = Monkey(tab, SEED)
    try:
        play(monkey)
    except Exception as error:
        where = f"RANDOM_SEED={SEED} RANDOM_ACTIONS={ACTIONS}, in a window of {tab.page.viewport_size}"
        error.add_note("\n".join([where, *monkey.log]))
        raise
    print(f"{monkey.actions} actions: {dict(monkey.seen)}")
