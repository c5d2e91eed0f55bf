"""Writing a game as EVF 0.4: its moves and its other clicks as presses of the mouse's buttons, along its path."""

from collections.abc import Iterator
from heapq import merge
from struct import pack
from typing import TYPE_CHECKING

from game.engine.errors import BadInput
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import Action, Event, Move, Status
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.source import SourceKind
from game.engine.tilings.square import SQUARE
from game.formats.recordings.evf import CONVERTED, END, PAUSE, WON
from game.formats.recordings.mouse_log import MouseEvent

if TYPE_CHECKING:
    from game.formats.recordings.recording import Recording

_PROGRAM = "Fairsweep"
_PIXELS = 16
_OFFICIAL, _FAIRLY_WON, _NO_FLAG = 0b100_0000, 0b10_0000, 0b1_0000
_STANDARD, _KNOWN_FIELD, _HELPED, _NO_GUESS = 0, 1, 2, 5
"""The format's modes. It calls the second “UPK”, for unfair prior knowledge, and the third “cheat”."""
_LONGEST_MS = 2**32 - 1
_OFF_FIELD = -1
_BUTTONS = {
    Action.DIG: (MouseEvent.LEFT_DOWN, MouseEvent.LEFT_UP),
    Action.FLAG: (MouseEvent.RIGHT_DOWN, MouseEvent.RIGHT_UP),
    Action.CHORD: (MouseEvent.LEFT_DOWN, MouseEvent.RIGHT_DOWN, MouseEvent.RIGHT_UP, MouseEvent.LEFT_UP),
}


def can_write_evf(record: Record) -> bool:
    is_plain = record.layout is not None and not record.layout.is_puzzle and record.setup.grid.tiling is SQUARE
    has_dug = any(move.action is Action.DIG for move in record.moves)
    return is_plain and has_dug and record.setup.rules is CLASSIC_RULES and record.elapsed <= _LONGEST_MS


def write_evf(record: Record, origin: "Recording | None" = None, ended_at: int = 0) -> bytes:
    """`origin` is the other client's replay that it was read from. `ended_at` is in milliseconds since the epoch."""
    if not (record.layout and can_write_evf(record)):
        raise BadInput("evf-only-classic")
    grid, layout, game = record.setup.grid, record.layout, record.begin()
    clicks = _from_first_dig(list(_clicks(record, game)))
    time = max(record.elapsed, clicks[-1].at)
    if game.over:
        clicks[-1] = clicks[-1]._replace(at=time)  # Another client may state a time later than its last click.
    mode = origin.mode if origin else _mode(record, game)
    summary = _summary(record, game, mode) | (CONVERTED if origin else 0)
    head = pack(">BBxBBHBHHI", 4, summary, grid.height, grid.width, len(layout.mines), _PIXELS, mode, layout.bbbv, time)
    dates = pack(">2sQQ", b"XX", max(0, ended_at - time) * 1000, ended_at * 1000)  # XX is an unknown country.
    makers = [f"{_PROGRAM}, from {origin.format.upper()}", _PROGRAM, "utf-8"] if origin else [_PROGRAM]
    texts = "".join(f"{text}\0" for text in (*makers, origin.player if origin else "", "", "")).encode()
    length = (grid.size + 7) // 8
    mines = sum(1 << (8 * length - 1 - mine) for mine in layout.mines).to_bytes(length)
    nothing = bytes(2)  # The length of a device's id, of a list of further figures, and of a checksum.
    return b"".join([head, dates, texts, nothing, mines, nothing, *_events(record, clicks), bytes([END]), nothing])


def _mode(record: Record, game: Game) -> int:
    if record.fair:
        return _NO_GUESS
    return _HELPED if _had_help(record, game) else _KNOWN_FIELD if _may_be_known(record) else _STANDARD


def _had_help(record: Record, game: Game) -> bool:
    return record.assisted or record.setup.clears_obvious or game.mistakes > 0


def _may_be_known(record: Record) -> bool:
    return record.source.seen or record.source.kind is SourceKind.SHARED


def _summary(record: Record, game: Game, mode: int) -> int:
    """To call a win fair is to vouch for it, which is never done for another client's game: that counts as seen."""
    won = game.status is Status.WON
    fairly = won and not (_had_help(record, game) or _may_be_known(record))
    no_flag = not game.found and all(move.action is not Action.FLAG for move in record.moves)
    return WON * won | _FAIRLY_WON * fairly | _OFFICIAL * (fairly and mode == _STANDARD) | _NO_FLAG * no_flag


def _clicks(record: Record, game: Game) -> Iterator[Move]:
    """Play the record on this game, and give the clicks that do the same in a classic client."""
    idle = list(reversed(record.idle_clicks))
    for number, move in enumerate(record.moves, 1):
        while idle and (idle[-1].at < move.at or number == len(record.moves)):
            yield from _kept_idle(idle.pop(), game, move.at)
        aimed_at, outcome = game.dug_by(move), record.advance(game, move)
        if outcome.event is Event.FOUND:  # Any other client would end the game, so the mine is flagged.
            yield from (Move(Action.FLAG if game.is_mine(cell) else Action.DIG, cell, move.at) for cell in aimed_at)
        elif outcome.event is not Event.UNPROVED:
            yield move._replace(action=Action.CHORD) if move.action is Action.CLEAR else move


def _kept_idle(click: Move, game: Game, latest: int) -> list[Move]:
    """A click that was let go beside the board has a cell, on which it might not be idle."""
    if click.action not in _BUTTONS or not game.opened:
        return []
    if click.action is Action.CHORD:
        would_act = game.can_chord(click.cell) and bool(game.dug_by(click))
    else:
        would_act = not (game.is_open(click.cell) or (click.action is Action.DIG and game.is_flagged(click.cell)))
    return [Move(click.action, _OFF_FIELD if would_act else click.cell, min(click.at, latest))]


def _from_first_dig(clicks: list[Move]) -> list[Move]:
    """Other clients' clocks begin at the first dig. Ours begins at any first move, so that dig is brought forward."""
    first = next((index for index, click in enumerate(clicks) if click.action is Action.DIG), len(clicks))
    return [click._replace(at=0) if index <= first else click for index, click in enumerate(clicks)]


def _events(record: Record, clicks: list[Move]) -> Iterator[bytes]:
    """Each time and each place is given as the change since the last."""
    grid, end = record.setup.grid, clicks[-1].at
    moves = ((at, MouseEvent.MOVE, _pixel(grid, x, y)) for at, x, y in record.path if 0 < at < end)
    presses = ((at, button, _centre(grid, cell)) for action, cell, at in clicks for button in _BUTTONS[action])
    then = last_x = last_y = 0
    for at, event, (x, y) in merge(moves, presses, key=lambda event: event[0]):
        while at - then > 255:
            pause = min(at - then, 65_535)
            then += pause
            yield pack(">BH", PAUSE, pause)
        yield pack(">BBhh", event, at - then, x - last_x, y - last_y)
        then, last_x, last_y = at, x, y


def _centre(grid: Grid, cell: int) -> tuple[int, int]:
    row, column = grid.place(cell)
    return _pixel(grid, column + 0.5, row + 0.5)


def _pixel(grid: Grid, x: float, y: float) -> tuple[int, int]:
    """The format has one place for all that is off the field."""
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        x, y = grid.width, grid.height
    return int(x * _PIXELS), int(y * _PIXELS)
