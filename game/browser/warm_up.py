"""While the menu waits for a press, loads what the first game will need, in steps too short to delay one."""

from collections.abc import Iterator
from importlib import import_module

from game.browser.platform.dom import by_id
from game.browser.platform.timers import Timer, later

_FIRST_PAUSE_MS, _PAUSE_MS = 100, 5
_SPRITES_A_STEP = 4
_TILES = ("covered", "open", "flagged", "pressed")
_ICONS = ("sound", "mine", "clock", "pause", "hint", "odds", "dig", "flag", "note", "fit")
_GLYPHS = ("face-happy", "start", "flag", *(f"{kind}-{number}" for kind in ("digit", "met") for number in range(1, 6)))
_MODULES = (
    "game.solver.knowledge",
    "game.solver.analysis",
    "game.generator.lay",
    "game.generator.fairness",
    "game.app.sound.tune",
    "game.app.sound.music",
    "game.browser.audio.mixer",
)


def warm_up(grid: str) -> None:
    """`grid` names the tiling that is most likely to be played."""

    def take_step() -> None:
        for _ in steps:
            later(lambda: timer.start(_PAUSE_MS))
            break

    steps, timer = _steps(grid), Timer(take_step)
    timer.start(_FIRST_PAUSE_MS)


def _steps(grid: str) -> Iterator[None]:
    """A browser loads a sprite only when a style that it draws asks for it, which takes about 2 ms."""
    names = [*(f"{tile}-{grid}" for tile in _TILES), *(f"icon-{icon}" for icon in _ICONS), *_GLYPHS]
    for count in range(_SPRITES_A_STEP, len(names) + _SPRITES_A_STEP, _SPRITES_A_STEP):
        by_id("early-sprites").style.backgroundImage = ",".join(f"var(--sprite-{name})" for name in names[:count])
        yield
    for module in _MODULES:
        import_module(module)
        yield
