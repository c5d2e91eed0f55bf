"""The figures that stand above the board, and the face."""

from game.app.settings import Settings
from game.app.view.player_view import PlayerView
from game.engine.moves import Status
from game.engine.record import GameInfo
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Limit, Mistakes, Setup

WARNING_SECONDS = 10
_FACES = {Status.WON: "cool", Status.LOST: "sad"}


def counter_values(view: PlayerView, elapsed: int) -> dict[str, int | None]:
    """Each counter's figure, by its name in the page. None is a limit that is not known yet."""
    return {
        "mines-left": view.mines_left,
        "defused": view.setup.mines - view.mines_left if view.rules.flags_defuse else 0,
        "moves": 0 if view.status is Status.LOST and view.rules.has_limits else view.moves,
        "moves-left": view.moves_left,
        "mistakes": view.mistakes,
        "clock": seconds_left(view, elapsed) if view.setup.limit is Limit.TIME else elapsed // 1000,
    }


def shown_counters(view: PlayerView, info: GameInfo, settings: Settings) -> set[str]:
    """With a time to beat there is always a clock, in place of the moves made if there is no other room."""
    if view.setup.relaxed:
        return {"mines-left"}
    if info.source.is_challenge and view.setup.limit is Limit.MOVES:
        return {"mines-left", "defused", "moves-left", "clock"}
    if view.rules.has_limits:
        return {"mines-left", "defused", "moves", "moves-left" if view.setup.limit is Limit.MOVES else "clock"}
    if view.setup.mistakes is Mistakes.FATAL:
        return {"mines-left", "clock"}
    return {"mines-left", "mistakes", "clock"} if is_timed(view, info, settings) else {"mines-left", "mistakes"}


def is_timed(view: PlayerView, info: GameInfo, settings: Settings) -> bool:
    """A puzzle has no clock, unless the player asks for one or has a time to beat. Relax never has one."""
    if view.setup.relaxed:
        return False
    return view.rules is not PUZZLE_RULES or settings.puzzle_clock or info.source.is_challenge


def hides_clock(view: PlayerView, info: GameInfo, settings: Settings) -> bool:
    """A countdown is a rule of the game, so it always shows."""
    hidden = settings.hide_clock or not is_timed(view, info, settings)
    return hidden and view.setup.limit is not Limit.TIME and not view.over


def keeps_tools_folded(setup: Setup, has_played: bool) -> bool:
    """A phone leaves Odds and Notes a press away in a first plain game, and in Relax."""
    return setup.relaxed or not (has_played or setup.rules is PUZZLE_RULES)


def seconds_left(view: PlayerView, elapsed: int) -> int | None:
    """Rounded up; None unless there is a countdown."""
    left = view.time_left_ms(elapsed)
    return None if left is None else -(-left // 1000)


def is_urgent(view: PlayerView, elapsed: int) -> bool:
    left = seconds_left(view, elapsed)
    return view.status is Status.PLAYING and left is not None and left <= WARNING_SECONDS


def face(view: PlayerView) -> str:
    return _FACES.get(view.status, "happy")
