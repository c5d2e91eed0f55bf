"""A finished game, as one row that never changes: how it ended, its figures and its record."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.layout import About
from game.engine.record import GameInfo, Record
from game.engine.setup import Limit, Setup
from game.engine.source import SourceKind
from game.formats.stored.endings import Ending, GameEnd
from game.formats.stored.json_checks import Data, choice, items, mapping, members, text, truth, whole, without_defaults
from game.formats.stored.keys import RESULT
from game.formats.stored.layouts import read_about
from game.formats.stored.saves import ID, read_heading, read_time, record_from_data, record_to_data

_KEY = f"{RESULT}[0-9]{{16}}-{ID}"
_ENDS = {end.value: end for end in GameEnd}
_MARKS = ("timed", "no_flag", "carried")
_DEFAULTS: Data = {**dict.fromkeys(_MARKS, False), "zini": 0}


class GameFigures(NamedTuple):
    """What it would take a replay of the game to find out. A figure that is not known is 0."""

    time: int
    moves: int
    bbbv: int = 0
    solved: int = 0
    """How much of the 3BV was dug."""
    clicks: int = 0
    percent: int = 0
    """How much of the field was done."""
    mistakes: int = 0

    @property
    def rate(self) -> float | None:
        """3BV a second; None for a game that took no time."""
        return self.solved * 1000 / self.time if self.time else None

    @property
    def efficiency(self) -> float | None:
        """3BV for each click; None if the clicks were not counted."""
        return self.solved / self.clicks if self.clicks else None


class GameResult(NamedTuple):
    """All of a row but the mines and the moves, which are read only when the game is watched."""

    key: str
    category: Setup
    info: GameInfo
    field: int
    end: GameEnd
    finished_at: int
    """Milliseconds since the epoch, to show."""
    figures: GameFigures
    about: About
    timed: bool
    """Its time may join the best times."""
    no_flag: bool
    """Its time may join the best of those made without a flag."""
    carried: bool
    """It was played in version 1 or 2, so the carried totals have counted it already."""
    zini: int = 0
    """0 if the field has none, or it is not known."""

    @property
    def ending(self) -> Ending:
        info, given_up_after = self.info, self.figures.moves if self.end is GameEnd.GIVEN_UP else None
        counted = self.end if info.source.counts and not self.carried else None
        fresh = info.source.is_unseen(SourceKind.FRESH)
        return Ending(self.key, self.field, info.id, info.endings, given_up_after, fresh, counted, self.category)


def category_of(setup: Setup, fair: bool) -> Setup:
    """The setup that a game's records are kept under. Its `no_guess` tells what the field was, not what was asked."""
    return replace(setup, no_guess=fair, doubled=setup.doubled and setup.limit is not Limit.FREE)


def result_to_data(record: Record, field: int, end: GameEnd, at: int, figures: GameFigures, **marks: int) -> Data:
    """`marks` are `timed`, `no_flag`, `carried` and `zini`."""
    data: Data = {"end": end.value, "finished_at": at, "field": field, "figures": list(figures), **marks}
    return without_defaults(data, _DEFAULTS) | {"record": record_to_data(record)}


def result_from_data(key: str, data: object) -> GameResult:
    found = _members(data)
    setup, info = read_heading(found["record"])
    figures = [whole(figure, "result-figure") for figure in items(found["figures"], "result", len(GameFigures._fields))]
    return GameResult(
        text(key, "result-id", _KEY),
        category_of(setup, info.fair),
        info,
        whole(found["field"], "result-figure"),
        choice(found["end"], "result", _ENDS),
        read_time(found["finished_at"]),
        GameFigures(*figures),
        read_about(mapping(found["record"], "game").get("about", {})),
        **{mark: truth(found[mark], mark) for mark in _MARKS},
        zini=whole(found["zini"], "result-figure"),
    )


def replay_from_data(data: object) -> Record:
    """BadInput unless its moves can be played."""
    record = record_from_data(_members(data)["record"])
    record.replay()
    return record


def _members(data: object) -> Data:
    return members(data, "result", "end finished_at field figures record", **_DEFAULTS)
