"""A player's history in one category: totals, best times and recent results. It does not grow with the games played."""

from binascii import crc32
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.record import Record
from game.engine.setup import Limit, Setup
from game.formats.interchange.links import pack_mines
from game.formats.stored import keys
from game.formats.stored.json_checks import Data, items, mapping, members, text, truth, whole
from game.formats.stored.saves import read_time, setup_from_data, setup_to_data

BEST_TIMES = 5
RECENT_WINS = 50
RECENT_LOSSES = 10


class GameResult(NamedTuple):
    finished_at: int
    """Milliseconds since the epoch."""
    id: str
    won: bool
    assisted: bool
    time: int
    bbbv: int
    moves: int
    fingerprint: int

    @property
    def replay_id(self) -> str:
        """Replay ids sort by age."""
        return f"{self.finished_at:013}-{self.id}"


class DeviceTotals(NamedTuple):
    """What one device has counted. Only that device adds to it, so of two copies the one with more games is later."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    counted_at: int = 0


@dataclass(frozen=True)
class History:
    category: Setup
    own: str = ""
    """The name that this device counts under. A history that is begun or restored takes a new one at its first game."""
    totals_by_device: Mapping[str, DeviceTotals] = field(default_factory=dict)
    best: tuple[GameResult, ...] = ()
    """Fastest first."""
    recent: tuple[GameResult, ...] = ()
    """Oldest first."""

    @property
    def games(self) -> int:
        return sum(totals.games for totals in self.totals_by_device.values())

    @property
    def wins(self) -> int:
        return sum(totals.wins for totals in self.totals_by_device.values())

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def latest(self) -> DeviceTotals:
        """The totals of the device that counted the last game."""
        return max(
            self.totals_by_device.values(), key=lambda totals: (totals.counted_at, totals), default=DeviceTotals()
        )

    @property
    def streak(self) -> int:
        return self.latest.streak

    @property
    def best_streak(self) -> int:
        return max((totals.best_streak for totals in self.totals_by_device.values()), default=0)

    @property
    def best_time(self) -> int | None:
        return self.best[0].time if self.best else None

    @property
    def recent_wins(self) -> list[GameResult]:
        """The unassisted ones, oldest first, for a chart."""
        return [result for result in self.recent if result.won and not result.assisted]

    def bounded(self) -> "History":
        """In order, with no result twice, and with no more results than are kept."""
        best = sorted(set(self.best), key=lambda result: (result.time, result))[:BEST_TIMES]
        return replace(self, best=tuple(best), recent=_latest(set(self.recent)))


def category_of(record: Record) -> Setup:
    """The setup that a game's records are kept under. Its `no_guess` tells what the field was, not what was asked."""
    setup = record.setup
    return replace(setup, no_guess=record.fair, doubled=setup.doubled and setup.limit is not Limit.FREE)


def history_key(category: Setup) -> str:
    grid = category.grid
    parts = (
        f"{category.rules.name}-{grid.tiling.name}-{grid.width}x{grid.height}-{category.mines}-{category.limit}",
        "-doubled" if category.doubled else "",
        "-fair" if category.no_guess else "-random",
    )
    return keys.HISTORY + "".join(parts)


def fingerprint(record: Record) -> int:
    """Tells a field from the others of its category without giving its mines away."""
    return crc32(pack_mines(record.layout).encode()) if record.layout else 0


def history_to_data(history: History) -> Data:
    return {
        "category": setup_to_data(history.category),
        "own": history.own,
        "tallies": {name: list(totals) for name, totals in history.totals_by_device.items()},
        "best": [list(result) for result in history.best],
        "recent": [list(result) for result in history.recent],
    }


def history_from_data(key: str, data: object) -> History:
    found = members(data, "history", "category own tallies best recent")
    category = setup_from_data(found["category"])
    if history_key(category) != key:
        raise BadInput("records-misfiled")
    stored = History(
        category,
        text(found["own"], "device-name"),
        totals_by_device={name: _read_totals(totals) for name, totals in mapping(found["tallies"], "totals").items()},
        best=tuple(map(_read_result, items(found["best"], "best-times"))),
        recent=tuple(map(_read_result, items(found["recent"], "recent-results"))),
    )
    if not all(result.won and not result.assisted for result in stored.best):
        raise BadInput("best-time-not-a-win")
    return stored.bounded()


def _latest(results: Iterable[GameResult]) -> tuple[GameResult, ...]:
    """Wins are kept apart from losses, so that a hard field still has times to chart."""
    ordered = sorted(results)
    wins, losses = [result for result in ordered if result.won], [result for result in ordered if not result.won]
    return tuple(sorted(wins[-RECENT_WINS:] + losses[-RECENT_LOSSES:]))


def _read_totals(data: object) -> DeviceTotals:
    totals = DeviceTotals(*(whole(count, "total") for count in items(data, "totals", len(DeviceTotals._fields))))
    if totals.wins > totals.games or totals.streak > totals.best_streak:
        raise BadInput("totals-contradictory")
    return totals


def _read_result(data: object) -> GameResult:
    finished_at, name, won, assisted, *figures = items(data, "result", len(GameResult._fields))
    return GameResult(
        read_time(finished_at),
        text(name, "result-id"),
        truth(won, "won"),
        truth(assisted, "assisted"),
        *[whole(figure, "result-figure") for figure in figures],
    )
