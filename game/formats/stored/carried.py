"""The records of versions 1 and 2, which kept totals in place of games. They are carried over as they were stored."""

from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.setup import Setup
from game.formats.stored.endings import Ending, GameEnd, fingerprint
from game.formats.stored.json_checks import Data, choice, items, mapping, members, text, truth, whole
from game.formats.stored.keys import order_in, result_key
from game.formats.stored.results import GameFigures, result_to_data
from game.formats.stored.saves import ID, read_time, record_from_data, setup_from_data, setup_to_data

_ENDS = {"w": GameEnd.WON, "l": GameEnd.LOST, "g": GameEnd.GIVEN_UP}
_NUMBER = "[0-9]{1,15}"
_ENDING = f"{_NUMBER} {ID} {_NUMBER} (?:{_NUMBER}|-) [0-9a-f]{{8}} [fp] (?:[wlg] {ID}|- -)"


class Tally(NamedTuple):
    """What one device had counted. Only that device added to it, so of two copies the greater is the later."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    last_order: int = 0
    given_up: int = 0


class OldResult(NamedTuple):
    key: str
    finished_at: int
    figures: GameFigures
    field: int
    is_unassisted_win: bool


class OldRecords(NamedTuple):
    category: Setup
    tallies: dict[str, Tally]
    """By the name of their device."""
    repeats: dict[str, GameEnd]
    """By the key of its result, each game that a tally has counted and that is not to count."""
    best: list[OldResult]
    best_no_flag: list[OldResult]
    recent: list[OldResult]


class OldEndings(NamedTuple):
    endings: list[Ending]


def old_records_from_data(data: object) -> OldRecords:
    found = members(data, "history", "category own tallies best best_no_flag recent repeats")
    return OldRecords(
        setup_from_data(found["category"]),
        {name: _read_tally(tally) for name, tally in mapping(found["tallies"], "totals").items()},
        {
            old_result_key(name): choice(end, "result", _ENDS)
            for name, end in mapping(found["repeats"], "totals").items()
        },
        *[[*map(_read_result, items(found[name], "history"))] for name in ("best", "best_no_flag", "recent")],
    )


def repeat_to_data(category: Setup, key: str, end: GameEnd) -> Data:
    """Old records that hold nothing, but take the game with this key out of the tally that counted it."""
    nothing: Data = {"own": "", "tallies": {}, "best": [], "best_no_flag": [], "recent": []}
    return nothing | {"category": setup_to_data(category), "repeats": {key.partition(":")[2]: end[0]}}


def old_endings_from_data(data: object) -> OldEndings:
    return OldEndings([_read_ending(text(line, "result", _ENDING)) for line in items(data, "history")])


def result_of_old_replay(data: object) -> Data:
    found = members(data, "replay", "record finished_at won")
    record, end = record_from_data(found["record"]), GameEnd.WON if truth(found["won"], "won") else GameEnd.LOST
    figures = GameFigures(record.moves[-1].at if record.moves else 0, record.moves_made)
    return result_to_data(record, fingerprint(record), end, read_time(found["finished_at"]), figures, carried=True)


def old_result_key(result_id: str) -> str:
    text(result_id, "result-id", f"[0-9]{{1,16}}-{ID}")
    return result_key(order_in(f":{result_id}"), result_id.partition("-")[2])


def _read_tally(data: object) -> Tally:
    tally = Tally(*(whole(count, "total") for count in items(data, "totals", len(Tally._fields))))
    if tally.wins > tally.games or tally.streak > tally.best_streak:
        raise BadInput("totals-contradictory")
    return tally


def _read_result(data: object) -> OldResult:
    order, name, won, assisted, time, bbbv, moves, field, finished_at, solved, clicks = items(data, "result", 11)
    return OldResult(
        result_key(whole(order, "order"), text(name, "result-id", ID)),
        read_time(finished_at),
        GameFigures(*[whole(figure, "result-figure") for figure in (time, moves, bbbv, solved, clicks)]),
        whole(field, "result-figure"),
        truth(won, "won") and not truth(assisted, "assisted"),
    )


def _read_ending(line: str) -> Ending:
    order, game, earlier, moves, field, kind, counted, device = line.split()
    key, given_up_after = result_key(int(order), device), None if moves == "-" else int(moves)
    return Ending(key, int(field, 16), game, int(earlier), given_up_after, kind == "f", _ENDS.get(counted))
