"""Opening another client's replay as a game of our own."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.moves import Status
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import setup_for
from game.engine.work import Work
from game.formats.recordings.avf import read_avf
from game.formats.recordings.client import ClassicClient
from game.formats.recordings.evf import read_evf
from game.formats.recordings.mouse_log import MouseEvent, PointerPath
from game.formats.recordings.rmv import read_rmv
from game.formats.recordings.signatures import MAX_BYTES, UNSUPPORTED, format_of
from game.formats.recordings.tape import Tape

T = TypeVar("T")

_READERS = {"avf": read_avf, "rmv": read_rmv, "evf": read_evf}
_LONGEST_NAME = 60
_MOST_HOURS = 24
_MOST_MOVES = 50_000
"""Five for each cell of the largest field. Many more would hold up the page when it jumps to the end."""
_EFFORT_A_STEP = 2000
_EFFORT_A_CLICK = 20
_EFFORT_A_CELL = 4
"""A mouse move takes one unit of effort."""


class Recording(NamedTuple):
    format: str
    player: str
    """Printable and short, but otherwise whatever the file says. It may be empty."""
    record: Record
    won: bool
    time_ms: int
    mode: int
    """How its client says that the field was laid, as EVF numbers the ways."""


def read_recording(data: bytes) -> Work[Recording]:
    """A won, lost or unfinished game. BadInput names the format and what is wrong."""
    format_name = format_of(data)
    if format_name is None:
        raise BadInput("recording-of-unknown-kind")
    if format_name in UNSUPPORTED:
        raise BadInput("recording-not-supported", format=format_name)
    if len(data) > MAX_BYTES:
        raise BadInput("recording-too-large", format=format_name, megabytes=MAX_BYTES // 1_000_000)
    tape = yield from _as_half(_READERS[format_name](data), 0)
    if max([tape.stated_ms, *tape.log.times[-1:]]) > _MOST_HOURS * 3_600_000:
        raise BadInput("recording-too-long", format=format_name, hours=_MOST_HOURS)
    game, client = yield from _as_half(_play_to_stated_end(tape), 0.5)
    if len(game.history) > _MOST_MOVES:
        raise BadInput("recording-too-many-moves", format=format_name, most=_MOST_MOVES)
    if tape.stated_end not in (None, game.status):
        raise BadInput("recording-disagrees", format=format_name, won=tape.stated_end is Status.WON)
    record = _record(tape, game, client)
    return Recording(format_name, _name(tape.player), record, game.status is Status.WON, record.elapsed, tape.mode)


def _as_half(work: Work[T], done: float) -> Work[T]:
    try:
        while True:
            yield done + next(work) / 2
    except StopIteration as end:
        result: T = end.value
        return result


def _play_to_stated_end(tape: Tape) -> Work[tuple[Game, ClassicClient]]:
    """Few files tell whether their client had Rilian clicks, so the other way is tried if the end is not as stated."""
    game, client = yield from _play(tape, tape.rilian_clicks)
    if tape.stated_end in (None, game.status) or len(game.history) > _MOST_MOVES:
        return game, client
    return (yield from _play(tape, not tape.rilian_clicks))


def _play(tape: Tape, rilian_clicks: bool) -> Work[tuple[Game, ClassicClient]]:
    log, game = tape.log, Game(setup_for(tape.layout, CLASSIC_RULES), tape.layout)
    client, stated = ClassicClient(game, tape.question_marks, rilian_clicks), _opened_by_event(tape)
    width, height, move = game.grid.width, game.grid.height, MouseEvent.MOVE.value
    effort = 0
    for index, event in enumerate(log.events):
        effort += 1
        if event != move or index in stated:
            row, column, opened = log.ys[index] // log.cell_pixels, log.xs[index] // log.cell_pixels, game.opened
            cell = row * width + column if 0 <= row < height and 0 <= column < width else None
            client.handle(event, cell, log.times[index])
            client.open_as_stated(stated.get(index, []))
            if game.over or len(game.history) > _MOST_MOVES:
                break
            effort += _EFFORT_A_CLICK + _EFFORT_A_CELL * (game.opened - opened)
        if effort >= _EFFORT_A_STEP:
            effort = 0
            yield index / len(log.events)
    return game, client


def _opened_by_event(tape: Tape) -> dict[int, list[int]]:
    """Blanks come first, so that a flood takes one dig, and mines last."""
    opened: dict[int, list[int]] = {}
    mines, clues = tape.layout.mines, tape.layout.clues
    for cell in sorted(tape.log.opened, key=lambda cell: (cell in mines, cell in mines or clues[cell] > 0)):
        opened.setdefault(tape.log.opened[cell], []).append(cell)
    return opened


def _record(tape: Tape, game: Game, client: ClassicClient) -> Record:
    first = client.first_dig
    layout = replace(tape.layout, start=first.cell) if first and not game.is_mine(first.cell) else tape.layout
    # Arbiter now and then states a time that is far too short.
    elapsed = max(tape.stated_ms, game.history[-1].at if game.history else 0)
    idle, path = tuple(client.idle_clicks), PointerPath(tape.log, first.at if first else 0)
    return Record(
        game.setup, layout, tuple(game.history), elapsed, client.clicks, idle_clicks=idle, path=path
    ).as_seen()


def _name(player: bytes) -> str:
    """Old files do not say which encoding they use, so a name that is not UTF-8 is left out."""
    name = player.decode(errors="replace")
    if "\ufffd" in name:
        return ""
    return "".join(filter(str.isprintable, " ".join(name.split())[:_LONGEST_NAME]))
