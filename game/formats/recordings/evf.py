"""EVF 0.2 to 0.4, the replays of Metasweeper: a head, texts, one bit a cell, and events."""

from struct import Struct

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.work import Work
from game.formats.recordings.mouse_log import MouseEvent, MouseLog
from game.formats.recordings.scanner import Scanner
from game.formats.recordings.tape import Tape, check_settings, checked_grid

_VERSIONS = (2, 3, 4)
WON, CONVERTED = 0b1000_0000, 0b1000
_QUESTION_MARKS = 0b1000_0000
"""The specification says that this bit turns them off, but ms_toollib, which writes the files, means the opposite."""
_FIELD = Struct(">B B H B H 2x")
_PLACE = Struct(">h h")
_STEP = Struct(">B h h")

END = 0
_MOUSE_EVENTS = range(MouseEvent.MOVE, MouseEvent.MIDDLE_CHANGE + 1)
# Up to version 0.3.
_END_WITHOUT_CHECKSUM = 255
_CHECKSUM_BYTES = 32
# In version 0.4.
_GAME_STATES = range(81, 100)
_CELL_CHANGES = range(100, 200)
_NUMBER_FIGURE = 200
_TEXT_FIGURE = 201
PAUSE = 255


def read_evf(data: bytes) -> Work[Tape]:
    scanner = Scanner(data, "evf")
    version, summary = scanner.take(2)
    if version not in _VERSIONS:
        raise BadInput("recording-unknown-version", format=scanner.format, version=f"0.{version}")
    settings = scanner.number() if version >= 3 else 0
    height, width, mines, cell_pixels, mode = scanner.numbers(_FIELD)
    grid = checked_grid(scanner.format, width, height, mines)
    check_settings(scanner.format, mode, cell_pixels)
    stated_ms = scanner.number(4 if version == 4 else 3)
    player = _read_new_texts(scanner, bool(summary & CONVERTED)) if version == 4 else _read_old_texts(scanner)
    layout = _read_mines(scanner, grid, mines)
    scanner.part = "events"
    log = MouseLog(cell_pixels)
    yield from _read_new_events(scanner, log) if version == 4 else _read_old_events(scanner, log)
    end = Status.WON if summary & WON else None
    return Tape(layout, log, player, stated_ms, bool(settings & _QUESTION_MARKS), end, mode=mode)


def _read_old_texts(scanner: Scanner) -> bytes:
    """Returns the player, who follows the client. Then come a contest, a nickname, two dates, a country and more."""
    return [scanner.until() for _ in range(8)][1]


def _read_new_texts(scanner: Scanner, converted: bool) -> bytes:
    """Read past the texts of version 0.4, and return the player's name."""
    scanner.take(2 + 8 + 8)  # A country and two dates.
    for _ in range(3 if converted else 1):  # The client, and any converter with the encoding that it found.
        scanner.until()
    player, _contest, _nickname = scanner.until(), scanner.until(), scanner.until()
    scanner.counted(2)  # The device.
    return player


def _read_mines(scanner: Scanner, grid: Grid, stated: int) -> Layout:
    scanner.part = "mines"
    bits = scanner.take((grid.size + 7) // 8)
    mines = frozenset(cell for cell in grid.cells if bits[cell >> 3] & 128 >> (cell & 7))
    if len(mines) != stated:
        raise BadInput("recording-wrong-mine-count", format=scanner.format, stated=stated, found=len(mines))
    return Layout(grid, mines)


def _read_old_events(scanner: Scanner, log: MouseLog) -> Work[None]:
    while (code := scanner.number()) not in (END, _END_WITHOUT_CHECKSUM):
        if code not in _MOUSE_EVENTS:
            raise scanner.unknown_event(code, scanner.offset - 1)
        log.add(code, scanner.number(3), *scanner.numbers(_PLACE))
        if scanner.should_pause():
            yield scanner.progress
    scanner.part = "ending"
    scanner.take(_CHECKSUM_BYTES if code == END else 0)


def _read_new_events(scanner: Scanner, log: MouseLog) -> Work[None]:
    """In version 0.4, each time and each place of the mouse is given as the change since the last one."""
    for _ in range(scanner.number(2)):  # The names of a client's own figures.
        scanner.until()
        if scanner.should_pause():
            yield scanner.progress
    at = x = y = 0
    while (code := scanner.number()) != END:
        if code in _MOUSE_EVENTS:
            wait, right, down = scanner.numbers(_STEP)
            at, x, y = at + wait, _wrapped(x + right), _wrapped(y + down)
            log.add(code, at, x, y)
        else:
            at += _skip_event(scanner, code)
        if scanner.should_pause():
            yield scanner.progress
    scanner.part = "ending"
    scanner.counted(2)  # The checksum.


def _wrapped(pixels: int) -> int:
    """The format adds the changes in sixteen bits, so a sum can wrap round."""
    return (pixels + 2**15) % 2**16 - 2**15


def _skip_event(scanner: Scanner, code: int) -> int:
    """Skip an event that is not the mouse's. Returns the milliseconds that it takes."""
    if code == PAUSE:
        return scanner.number(2)
    if code in _GAME_STATES:
        return scanner.number()
    if code in _CELL_CHANGES:
        wait, _row, _column = scanner.take(3)
        return wait
    if code not in (_NUMBER_FIGURE, _TEXT_FIGURE):
        raise scanner.unknown_event(code, scanner.offset - 1)
    wait, _figure = scanner.number(), scanner.number(2)
    if code == _NUMBER_FIGURE:
        scanner.take(8)
    else:
        scanner.until()
    return wait
