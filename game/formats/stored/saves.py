"""Setups and game records as JSON data. Members at their defaults are left out, so the defaults must never change."""

import re
from datetime import date
from typing import NamedTuple

from game.engine.clues import Extra
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.notes import CellNote, Notes
from game.engine.record import Clicks, GameInfo, Record
from game.engine.rules import ALL_RULES, PUZZLE_RULES, RULES
from game.engine.setup import Limit, Mistakes, Setup, fresh_grid
from game.engine.source import Rival, Source, SourceKind
from game.engine.tilings import TILINGS
from game.formats.interchange.about import tidy_name
from game.formats.interchange.packing import read_size
from game.formats.stored.json_checks import (
    MAX_WHOLE,
    Data,
    choice,
    items,
    mapping,
    members,
    text,
    truth,
    whole,
    without_defaults,
)
from game.formats.stored.layouts import LAYOUT_DEFAULTS, layout_from_data, layout_to_data
from game.formats.stored.paths import read_path, write_path

MAX_MOVES = 200_000
ID = "[0-9A-Za-z]{1,40}"
"""The form of a game's id."""
_YEAR_9000 = 221_845_392_000_000

_SETUP_DEFAULTS: Data = {
    "limit": "free",
    "doubled": False,
    "no_guess": False,
    "logic": None,
    "mistakes": "fatal",
    "margin": False,
    "extras": [],
    "clears_obvious": False,
    "relaxed": False,
}
_SAVED_DEFAULTS: Data = {"flag_mode": False}
_RECORD_DEFAULTS: Data = {
    **LAYOUT_DEFAULTS,
    "moves": "",
    "source": "fresh",
    "name": "",
    "beat": None,
    "seen": False,
    "rival": None,
    "elapsed": 0,
    "fair": False,
    "assisted": False,
    "id": "",
    "endings": 0,
    "clicks": None,
    "taken_back": [],
    "notes": {},
    "idle": "",
    "path": "",
}
_SOURCES = {kind.value: kind for kind in SourceKind}
_DATED = (SourceKind.DAILY, SourceKind.LATE_DAILY, SourceKind.PAST_DAILY)
_LIMITS = {limit.value: limit for limit in Limit}
_WAYS = {way.value: way for way in Mistakes}
_EXTRAS = {extra.value: extra for extra in Extra}
_ACTIONS = {
    "d": Action.DIG,
    "f": Action.FLAG,
    "c": Action.CHORD,
    "w": Action.WAIT,
    "u": Action.UNPROVED,
    "g": Action.UNPROVED_FLAG,
    "o": Action.CLEAR,
}
_LETTERS = {action: letter for letter, action in _ACTIONS.items()}
_MOVE = r"([dfcwugo])([0-9]{1,4})\+([0-9]{1,12})"
"""What was done, to which cell, and how many milliseconds after the move before."""


class SavedGame(NamedTuple):
    """An unfinished game."""

    record: Record
    saved_at: int
    """Milliseconds since the epoch, to show."""
    order: int
    """Greater than that of each game that was saved before it, whatever the device's clock said."""
    flag_mode: bool = False


def setup_to_data(setup: Setup) -> Data:
    data: Data = {
        "rules": setup.rules.name,
        "grid": setup.grid.tiling.name,
        "size": f"{setup.grid.width}x{setup.grid.height}",
        "mines": setup.mines,
        "limit": setup.limit.value,
        "doubled": setup.doubled,
        "no_guess": setup.no_guess,
        "logic": setup.logic and setup.logic.value,
        "mistakes": setup.mistakes.value,
        "margin": setup.grid.margin,
        "extras": [extra.value for extra in setup.extras],
        "clears_obvious": setup.clears_obvious,
        "relaxed": setup.relaxed,
    }
    return without_defaults(data, _SETUP_DEFAULTS)


def setup_from_data(data: object) -> Setup:
    found = members(data, "setup", "rules grid size mines", **_SETUP_DEFAULTS)
    width, height = read_size(text(found["size"], "size"))
    extras = [choice(extra, "puzzle", _EXTRAS) for extra in items(found["extras"], "puzzle")]
    return Setup(
        choice(found["rules"], "rules", ALL_RULES),
        Grid(choice(found["grid"], "grid", TILINGS), width, height, truth(found["margin"], "margin")),
        whole(found["mines"], "number-of-mines"),
        choice(found["limit"], "limit", _LIMITS),
        truth(found["doubled"], "doubled"),
        truth(found["no_guess"], "no_guess"),
        None if found["logic"] is None else choice(found["logic"], "grade", {grade.value: grade for grade in Grade}),
        choice(found["mistakes"], "way-with-mistakes", _WAYS),
        tuple(sorted(set(extras), key=list(Extra).index)) if extras else (),
        truth(found["clears_obvious"], "setup"),
        truth(found["relaxed"], "setup"),
    )


def fresh_setup_from_data(data: object) -> Setup:
    """A setup whose mines are still to be laid, so there must be room to lay them."""
    setup = setup_from_data(data)
    choice(setup.rules.name, "rules", RULES)
    if setup.extras or setup.grid != fresh_grid(setup.grid.tiling, setup.grid.width, setup.grid.height, setup.mines):
        raise BadInput("saved-mines-missing")
    return setup


def record_to_data(record: Record) -> Data:
    """Cheap enough to call after every move: only the moves made since the last call are encoded."""
    moves, clock = _move_writer.write(record.moves)
    data: Data = {
        "setup": setup_to_data(record.setup),
        **(layout_to_data(record.layout) if record.layout else {}),
        "moves": moves,
        "source": record.source.kind.value,
        "name": record.source.name,
        "beat": record.source.time_to_beat,
        "seen": record.source.seen,
        "rival": record.source.rival and list(record.source.rival),
        "elapsed": max(record.elapsed, clock),
        "fair": record.fair,
        "assisted": record.assisted,
        "id": record.id,
        "endings": record.endings,
        "clicks": None if record.clicks is None else list(record.clicks),
        "taken_back": [list(move) for move in record.taken_back],
        "notes": _notes_to_data(record.notes),
        "idle": _idle_writer.write(record.idle_clicks)[0],
        "path": write_path(record.path),
    }
    return without_defaults(data, _RECORD_DEFAULTS)


def record_from_data(data: object) -> Record:
    """Checks all but whether the moves can be played, which `Record.replay` finds out."""
    found, (setup, info) = members(data, "game", "setup", **_RECORD_DEFAULTS), read_heading(data)
    moves = _read_moves(text(found["moves"], "moves"), setup.grid)
    return Record(
        setup,
        _read_layout(found, setup, info.source),
        moves,
        elapsed=whole(found["elapsed"], "clock", least=moves[-1].at if moves else 0),
        clicks=None if found["clicks"] is None else read_clicks(found["clicks"]),
        notes=_read_notes(found["notes"], setup.grid),
        idle_clicks=_read_moves(text(found["idle"], "clicks"), setup.grid),
        path=read_path(found["path"]),
        **vars(info),
    )


def read_heading(data: object) -> tuple[Setup, GameInfo]:
    """What a record says of its game, without the cost of reading its mines and its moves."""
    found = members(data, "game", "setup", **_RECORD_DEFAULTS)
    setup = setup_from_data(found["setup"])
    return setup, GameInfo(
        source=_read_source(found),
        fair=truth(found["fair"], "fair"),
        assisted=truth(found["assisted"], "assisted"),
        id=text(found["id"], "game-id", f"({ID})?"),
        endings=whole(found["endings"], "endings"),
        taken_back=tuple(_read_taken_back(move, setup.grid) for move in items(found["taken_back"], "moves")),
    )


def saved_to_data(saved: SavedGame) -> Data:
    return without_defaults(saved._asdict() | {"record": record_to_data(saved.record)}, _SAVED_DEFAULTS)


def saved_from_data(data: object) -> SavedGame:
    found = members(data, "saved-game", "record saved_at order", **_SAVED_DEFAULTS)
    record = record_from_data(found["record"])
    text(record.id, "game-id", ID)
    return SavedGame(
        record, read_time(found["saved_at"]), whole(found["order"], "order"), truth(found["flag_mode"], "flag_mode")
    )


def read_clicks(value: object) -> Clicks:
    return Clicks(*[whole(count, "clicks") for count in items(value, "clicks", len(Clicks._fields))])


def read_time(value: object) -> int:
    """Milliseconds since the epoch. What a wrong clock gave becomes a date that Python and JavaScript can both show."""
    return min(max(0, whole(value, "date", least=-MAX_WHOLE)), _YEAR_9000)


def read_name(value: object) -> str:
    return tidy_name(text(value, "name"))


def read_day(value: object) -> date:
    day = text(value, "day", "[0-9]{4}-[0-9]{2}-[0-9]{2}")
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise BadInput("no-such-day", day=day) from None


def _notes_to_data(notes: Notes) -> Data:
    return {kind.value: cells for kind in CellNote if (cells := [cell for cell, note in notes if note is kind])}


def _read_notes(data: object, grid: Grid) -> Notes:
    notes, kinds = {}, {kind.value: kind for kind in CellNote}
    for kind, cells in mapping(data, "notes").items():
        for cell in items(cells, "notes"):
            notes[whole(cell, "notes", most=grid.size - 1)] = choice(kind, "notes", kinds)
    return tuple(sorted(notes.items()))


def _read_source(found: Data) -> Source:
    kind = choice(found["source"], "origin", _SOURCES)
    if kind in _DATED:
        name = read_day(found["name"]).isoformat()
    else:
        name = text(found["name"], "puzzle", "[0-9]{1,9}|[a-z][a-z-]{0,39}" if kind is SourceKind.CAMPAIGN else "")
    time_to_beat = None if found["beat"] is None else whole(found["beat"], "time-to-beat")
    rival = None if found["rival"] is None else _read_rival(found["rival"])
    return Source(kind, name, time_to_beat, truth(found["seen"], "origin"), rival)


def _read_rival(data: object) -> Rival:
    name, run, lost = items(data, "rival", len(Rival._fields))
    return Rival(read_name(name), text(run, "moves"), truth(lost, "lost"))


def _read_layout(found: Data, setup: Setup, source: Source) -> Layout | None:
    if found["layout"] is None:
        if not source.is_unseen(SourceKind.FRESH) or found["start"] is not None:
            raise BadInput("saved-mines-missing")
        fresh_setup_from_data(found["setup"])
        return None
    layout = layout_from_data(found, setup.grid, setup.mines)
    if layout.is_extended:
        choice(setup.rules.name, "rules", {PUZZLE_RULES.name: PUZZLE_RULES})
    return layout


def _read_moves(written: str, grid: Grid) -> tuple[Move, ...]:
    if written.count("+") > MAX_MOVES:
        raise BadInput("too-many-moves", most=MAX_MOVES)
    if re.sub(_MOVE, "", written):
        raise BadInput("moves-garbled")
    moves, clock = [], 0
    for letter, cell, delay in re.findall(_MOVE, written):
        clock += int(delay)
        moves.append(Move(_ACTIONS[letter], int(cell), clock))
    if moves and max(move.cell for move in moves) >= grid.size:
        raise BadInput("move-outside-field")
    return tuple(moves)


def _read_taken_back(data: object, grid: Grid) -> tuple[int, int]:
    count, cell = items(data, "moves", 2)
    return whole(count, "moves"), whole(cell, "moves", most=grid.size - 1)


class _MoveWriter:
    """Remembers the last moves that it wrote, since the next to be saved are nearly always those and one more."""

    def __init__(self) -> None:
        self._last: tuple[tuple[Move, ...], str, int] = ((), "", 0)

    def write(self, moves: tuple[Move, ...]) -> tuple[str, int]:
        """The moves as text, and the clock at the last of them."""
        known, written, clock = self._last
        if moves[: len(known)] != known:
            known, written, clock = (), "", 0
        parts = [written]
        for action, cell, at in moves[len(known) :]:
            delay = max(0, at - clock)  # A clock that slipped back must not make the game unreadable.
            parts.append(f"{_LETTERS[action]}{cell}+{delay}")
            clock += delay
        self._last = (moves, "".join(parts), clock)
        return self._last[1:]


_move_writer, _idle_writer = _MoveWriter(), _MoveWriter()
