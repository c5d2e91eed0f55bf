"""What the attempts at the daily fields come to: a result for each field, a streak, and a few lines to share."""

from datetime import date
from typing import NamedTuple

from game.app.records.merging import merge_dailies
from game.app.records.score import score
from game.engine.game import Game
from game.engine.message import Message
from game.engine.record import Origin, Record
from game.engine.rules import Rules
from game.formats.stored.dailies import Attempt, Dailies, DayRun

_BAR_CELLS = 10


class DailyResult(NamedTuple):
    first: Attempt
    win: Attempt | None
    """The first win, which is `first` itself unless that was lost."""


class Streak(NamedTuple):
    current: int
    best: int


def result_of(dailies: Dailies, day: str, rules: Rules) -> DailyResult | None:
    attempts = [attempt for attempt in dailies.attempts if (attempt.day, attempt.rules) == (day, rules.name)]
    return DailyResult(attempts[0], next((attempt for attempt in attempts if attempt.won), None)) if attempts else None


def with_attempt(dailies: Dailies, record: Record, game: Game, finished_at: int) -> Dailies:
    """Any win keeps up the streak, for the field's own date, whenever it was finished."""
    if earlier := result_of(dailies, record.day, game.rules):
        finished_at = max(finished_at, earlier.first.finished_at + 1)  # Even if the device's clock was put back.
    scored, helped = score(record, game), record.assisted or record.origin is not Origin.DAILY
    attempt = Attempt(
        record.day, game.rules.name, finished_at, scored.won, helped, scored.time, _percent(game, scored.won)
    )
    day = date.fromisoformat(record.day).toordinal()
    return merge_dailies(dailies, Dailies((attempt,), (DayRun(day, day),) if scored.won else ()))


def streak_on(dailies: Dailies, today: str) -> Streak:
    """A streak lasts until a whole day is missed. A player who flies west may already have cleared tomorrow."""
    day = date.fromisoformat(today).toordinal()
    current = [run.days for run in dailies.runs if run.first - 1 <= day <= run.last + 1]
    return Streak(current[-1] if current else 0, max((run.days for run in dailies.runs), default=0))


def describe_result(result: DailyResult, time: Message) -> Message:
    """How the first attempt went. `time` is its time, as it is to be shown."""
    first, win = result
    if first.won:
        return Message("daily-cleared", time=time, helped=first.helped)
    return Message("daily-lost", percent=first.percent, cleared_later=win is not None)


def share_text(result: DailyResult, streak: int) -> Message:
    """Says how far the first attempt came, and nothing of where."""
    first = result.first
    filled, (minutes, tenths) = first.percent * _BAR_CELLS // 100, divmod(first.time // 100, 600)
    lines = [
        Message("daily-share-title", rules=first.rules, day=first.day),
        "🟩" * filled + ("" if first.won else "💥" + "⬜" * (_BAR_CELLS - filled - 1)),
        describe_result(result, Message("daily-share-time", minutes=minutes, seconds=tenths / 10)),
    ]
    return Message("lines", lines=[*lines, Message("daily-share-streak", days=streak)] if streak > 1 else lines)


def _percent(game: Game, won: bool) -> int:
    if won:
        return 100
    if game.rules.flags_defuse:
        return 100 * len(game.flags) // game.setup.mines
    return min(99, 100 * game.opened // (game.grid.size - game.setup.mines))
