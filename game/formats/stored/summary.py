"""What all the rows of the library come to. It is stored only to save time, and can always be worked out again."""

import json
from binascii import crc32
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.setup import Setup
from game.formats.stored.dailies import Attempt, Dailies, DayRun
from game.formats.stored.json_checks import write_json
from game.formats.stored.puzzles import SolvedPuzzles
from game.formats.stored.results import GameFigures
from game.formats.stored.saves import setup_from_data, setup_to_data
from game.formats.stored.versions import current_version


class Win(NamedTuple):
    key: str
    finished_at: int
    figures: GameFigures


class Period(NamedTuple):
    """A week or a month."""

    first_day: int
    """As `date.toordinal` gives it."""
    games: int = 0
    """Those that were given up too."""
    wins: int = 0
    measured: int = 0
    """How many of its wins joined the recent ones, of which the rest are the medians as it closed, in thousandths."""
    time: int | None = None
    rate: int | None = None
    efficiency: int | None = None


class CategoryRecords(NamedTuple):
    games: int = 0
    """Those that were played to the end."""
    wins: int = 0
    given_up: int = 0
    streak: int = 0
    best_streak: int = 0
    last_order: int = 0
    best: tuple[Win, ...] = ()
    """Fastest first."""
    best_no_flag: tuple[Win, ...] = ()
    best_rate: tuple[Win, ...] = ()
    best_efficiency: tuple[Win, ...] = ()
    recent_wins: tuple[Win, ...] = ()
    """The latest that were unassisted and took any time, oldest first."""
    weeks: tuple[Period, ...] = ()
    """That of the latest game comes last."""
    months: tuple[Period, ...] = ()


class Summary(NamedTuple):
    categories: Mapping[Setup, CategoryRecords] = {}
    dailies: Dailies = Dailies()
    puzzles: SolvedPuzzles = SolvedPuzzles()
    rows: int = 0
    replays: int = 0
    repeats: int = 0
    """The endings that do not count, because the same game or field had ended on another device."""
    last_key: str = ""
    revision: str = ""
    """That of the database, when it held just these rows."""


def write_summary(summary: Summary) -> str:
    dailies, puzzles, counts = summary.dailies, summary.puzzles, summary[3:]
    named = [(setup_to_data(category), records) for category, records in summary.categories.items()]
    written = write_json([named, dailies, [sorted(puzzles.solved), sorted(puzzles.flawless)], counts])
    return f"{_seal(written)} {written}"


def read_summary(stored: str | None) -> Summary:
    """One that has been damaged, or is of another version or shape, is as good as none."""
    seal, _, written = (stored or "").partition(" ")
    if seal != _seal(written):
        return Summary()
    named, (attempts, runs), (solved, flawless), counts = json.loads(written)
    categories = {setup_from_data(category): _records(records) for category, records in named}
    dailies = Dailies(tuple(map(Attempt._make, attempts)), tuple(map(DayRun._make, runs)))
    return Summary(categories, dailies, SolvedPuzzles(frozenset(solved), frozenset(flawless)), *counts)


def _seal(written: str) -> str:
    return f"{current_version()}.{len(CategoryRecords._fields)}-{crc32(written.encode(errors='replace')):08x}"


def _records(stored: list[Any]) -> CategoryRecords:
    periods = (tuple(map(Period._make, span)) for span in stored[-2:])
    return CategoryRecords._make([*stored[:-7], *map(_wins, stored[-7:-2]), *periods])


def _wins(wins: list[tuple[str, int, list[int]]]) -> tuple[Win, ...]:
    return tuple([Win(key, finished_at, GameFigures._make(figures)) for key, finished_at, figures in wins])
