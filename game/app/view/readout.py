"""The figures and words that stand around the board."""

from typing import NamedTuple

from game.app.settings import Settings
from game.app.view.speech import counted
from game.engine.game import Game
from game.engine.moves import Loss, Status
from game.engine.presets import field_title
from game.engine.record import Origin, Record
from game.engine.setup import Limit

WARNING_SECONDS = 10
_FACES = {Status.WON: "cool", Status.LOST: "sad"}
_CAUSES = {Loss.MINE: "You dug a mine.", Loss.MOVES: "You ran out of moves.", Loss.TIME: "You ran out of time."}


class Result(NamedTuple):
    headline: str
    cause: str
    time: str
    moves: str

    def spoken(self) -> str:
        return f"{self.headline}. {self.cause} {self.time}, {self.moves}."


def counters(game: Game, elapsed: int) -> dict[str, int | None]:
    """Each counter's figure, by its name in the page. None is a limit that is not known yet."""
    return {
        "mines-left": game.mines_left,
        "defused": len(game.flags) if game.rules.flags_defuse else 0,
        "moves": 0 if game.status is Status.LOST and game.rules.has_limits else game.moves,
        "moves-left": game.moves_left,
        "clock": seconds_left(game, elapsed) if game.setup.limit is Limit.TIME else elapsed // 1000,
    }


def hides_clock(game: Game, settings: Settings) -> bool:
    """A countdown is a rule of the game, so it always shows."""
    return settings.hide_clock and game.setup.limit is not Limit.TIME and not game.over


def shown_counters(game: Game) -> set[str]:
    last = "moves-left" if game.setup.limit is Limit.MOVES else "clock"
    return {"mines-left", "defused", "moves", last} if game.rules.has_limits else {"mines-left", last}


def seconds_left(game: Game, elapsed: int) -> int | None:
    left = game.time_left_ms(elapsed)
    return None if left is None else -(-left // 1000)


def is_urgent(game: Game, elapsed: int) -> bool:
    left = seconds_left(game, elapsed)
    return game.status is Status.PLAYING and left is not None and left <= WARNING_SECONDS


def face(game: Game) -> str:
    return _FACES.get(game.status, "happy")


def title(record: Record) -> str:
    setup = record.setup
    field = f"Daily, {record.day}" if record.day else field_title(setup.grid, setup.mines)
    challenge = f" · Beat {duration(record.time_to_beat)}" if record.time_to_beat is not None else ""
    return f"{setup.rules.title} · {field}{challenge}"


def kind(record: Record) -> str:
    """Which kind of field it is. Only a verified one is called no-guess."""
    if record.fair:
        return "No-guess"
    if record.origin is not Origin.FRESH:
        return "May need a guess"
    return "Will need no guess" if record.setup.no_guess and record.layout is None else "Random"


def duration(milliseconds: int) -> str:
    minutes, hundredths = divmod(milliseconds // 10, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}" if minutes else f"{hundredths / 100:.2f} s"


def result(game: Game) -> Result:
    headline = game.rules.lost_headline if game.loss else game.rules.won_headline
    # Where a mine is the only way to lose, the headline has said so.
    cause = _CAUSES[game.loss] if game.loss and game.rules.has_limits else ""
    return Result(headline, cause, duration(game.history[-1].at), counted(game.moves, "move"))
