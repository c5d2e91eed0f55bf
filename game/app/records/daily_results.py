"""What the attempts at the daily fields come to: a result for each field, a streak, and a few lines to share."""

from datetime import date, timedelta
from typing import NamedTuple

from game.app.view.titles import grade_name
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.rules import Rules
from game.formats.stored.dailies import Attempt, Dailies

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


def streak_on(dailies: Dailies, today: str) -> Streak:
    """A streak lasts until a whole day is missed. A player who flies west may already have cleared tomorrow."""
    day = date.fromisoformat(today).toordinal()
    current = [run.days for run in dailies.runs if run.first - 1 <= day <= run.last + 1]
    return Streak(current[-1] if current else 0, max((run.days for run in dailies.runs), default=0))


def week_to(today: date) -> list[date]:
    """The seven days that end with this one."""
    return [today - timedelta(back) for back in range(6, -1, -1)]


def describe_result(result: DailyResult, time: Message) -> Message:
    """How the first attempt went. `time` is its time, as it is to be shown."""
    first, win = result
    if first.won:
        return Message("daily-cleared", time=time, helped=first.helped, mistakes=first.mistakes)
    return Message("daily-lost", given_up=first.given_up, percent=first.percent, cleared_later=win is not None)


def share_text(result: DailyResult, streak: int, grade: Grade | None) -> Message:
    """Says how far the first attempt came, and nothing of where. Only a puzzle has a grade."""
    first = result.first
    filled, (minutes, tenths) = first.percent * _BAR_CELLS // 100, divmod(first.time // 100, 600)
    title = Message("daily-share-title", rules=first.rules, day=first.day)
    lines = [
        Message("facts", facts=[title, grade_name(grade)]) if grade else title,
        "🟩" * filled + ("" if first.won else ("⬜" if first.given_up else "💥") + "⬜" * (_BAR_CELLS - filled - 1)),
        describe_result(result, Message("daily-share-time", minutes=minutes, seconds=tenths / 10)),
    ]
    return Message("lines", lines=[*lines, Message("daily-share-streak", days=streak)] if streak > 1 else lines)
