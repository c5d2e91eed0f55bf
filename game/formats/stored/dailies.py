"""Results of the daily fields: every day that was cleared, and the latest days in detail."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.rules import ALL_RULES
from game.formats.stored.json_checks import Data, choice, items, members, truth, whole
from game.formats.stored.saves import read_day

DETAILED_DAYS = 60
"""The screens show no attempt that is older. Every attempt is still in the library."""


class Attempt(NamedTuple):
    """One attempt at one daily field."""

    day: str
    rules: str
    order: int
    """As the key of its result has it."""
    won: bool
    helped: bool
    """It was assisted, or the player had started on these mines before."""
    time: int
    percent: int
    """How much of the field was done."""
    given_up: bool = False
    """It was left unfinished for a later attempt."""
    mistakes: int = 0


class DayRun(NamedTuple):
    """Days in a row, as ordinals, on each of which a daily field was cleared."""

    first: int
    last: int

    @property
    def days(self) -> int:
        return self.last - self.first + 1


class Dailies(NamedTuple):
    attempts: tuple[Attempt, ...] = ()
    """For each field its first attempt and, if that was lost, its first win."""
    runs: tuple[DayRun, ...] = ()

    def __or__(self, other: "Dailies") -> "Dailies":
        """In order, with runs that touch joined, and with only the latest days in detail."""
        return Dailies(_first_and_first_won({*self.attempts, *other.attempts}), _joined(self.runs + other.runs))


def dailies_to_data(dailies: Dailies) -> Data:
    return {
        "goes": [list(attempt if attempt.mistakes else attempt[:-1]) for attempt in dailies.attempts],
        "runs": [[date.fromordinal(day).isoformat() for day in run] for run in dailies.runs],
    }


def dailies_from_data(data: object) -> Dailies:
    found = members(data, "daily-history", "goes runs")
    attempts, runs = items(found["goes"], "daily-results"), items(found["runs"], "daily-streaks")
    return Dailies(tuple(map(_read_attempt, attempts)), tuple(map(_read_run, runs)))


def _first_and_first_won(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    ordered = sorted(attempts)
    days = set(sorted({attempt.day for attempt in ordered})[-DETAILED_DAYS:])
    kept = []
    for (day, _), (first, *later) in groupby(ordered, key=lambda attempt: (attempt.day, attempt.rules)):
        if day in days:
            kept += [first] if first.won else [first, *[attempt for attempt in later if attempt.won][:1]]
    return tuple(kept)


def _joined(runs: Iterable[DayRun]) -> tuple[DayRun, ...]:
    joined: list[DayRun] = []
    for run in sorted(runs):
        if joined and run.first <= joined[-1].last + 1:
            joined[-1] = DayRun(joined[-1].first, max(joined[-1].last, run.last))
        else:
            joined.append(run)
    return tuple(joined)


def _read_attempt(data: object) -> Attempt:
    found, length = items(data, "daily-result"), len(Attempt._fields)
    found = [*found, 0] if len(found) == length - 1 else items(found, "daily-result", length)
    day, rules, order, won, helped, time, percent, given_up, mistakes = found
    return Attempt(
        read_day(day).isoformat(),
        choice(rules, "rules", ALL_RULES).name,
        whole(order, "order"),
        truth(won, "won"),
        truth(helped, "helped"),
        whole(time, "time"),
        whole(percent, "percentage", most=100),
        truth(given_up, "given_up"),
        whole(mistakes, "mistakes"),
    )


def _read_run(data: object) -> DayRun:
    run = DayRun(*(read_day(day).toordinal() for day in items(data, "daily-streak", 2)))
    if run.days < 1:
        raise BadInput("streak-backwards")
    return run
