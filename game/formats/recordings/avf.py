"""AVF, the replays of Minesweeper Arbiter: a field, a summary in text, events of eight bytes, and closing lines.

Checksums of varying length lie between the parts, so each part is found by how it begins.
"""

import re
from struct import Struct

from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.work import Work
from game.formats.recordings.mouse_log import MouseEvent, MouseLog
from game.formats.recordings.scanner import Scanner
from game.formats.recordings.signatures import AVF_CUSTOM, AVF_LEVELS, AVF_SUMMARY
from game.formats.recordings.tape import Tape, checked_cells, checked_grid

_CELL_PIXELS = 16
_LONGEST_GAP = 1000
"""Real files have a few dozen bytes between two parts."""
_QUESTION_MARKS_ON = b"\x11"
_RESULT = re.compile(rb"(HS\|)?B(\d+)(?:/(\d+))?T(\d{1,6})[.,](\d{1,3})\]")
"""A mark for a high score, the 3BV and the time. Up to version 0.46 the 3BV comes with how much of it was cleared."""
_RILIAN_VERSIONS = range(1, 45)
_FIRST_EVENT = re.compile(rb"(?s).[\0\x01]\x01|[\x03\x09][\x02-\x06]\x01[^\x01]\0")
"""An event in the first second. An x of 512 pixels or more looks like a checksum, so more bytes must then match."""
_EVENT = Struct("B b B B B b B B")
_EVENTS = {
    1: MouseEvent.MOVE,
    3: MouseEvent.LEFT_DOWN,
    5: MouseEvent.LEFT_UP,
    9: MouseEvent.RIGHT_DOWN,
    11: MouseEvent.SHIFT_LEFT_DOWN,
    17: MouseEvent.RIGHT_UP,
    21: MouseEvent.LEFT_UP,
    33: MouseEvent.MIDDLE_DOWN,
    65: MouseEvent.MIDDLE_UP,
    145: MouseEvent.RIGHT_UP,
    193: MouseEvent.MIDDLE_UP,
}
_CHECKSUM_BYTES = 17


def read_avf(data: bytes) -> Work[Tape]:
    scanner = Scanner(data, "avf")
    layout = _read_field(scanner)
    scanner.part = "summary"
    question_marks = _find(scanner, AVF_SUMMARY)[1] == _QUESTION_MARKS_ON
    high_score, bbbv, cleared, seconds, fraction = _find(scanner, _RESULT).groups()
    end = Status.WON if high_score or bbbv == cleared else None
    stated_ms = _from_first_second(int(seconds)) + int(fraction.ljust(3, b"0"))
    log = yield from _read_events(scanner)
    return Tape(layout, log, _read_player(scanner), stated_ms, question_marks, end, data[0] in _RILIAN_VERSIONS)


def _from_first_second(seconds: int) -> int:
    """Arbiter's clock starts at one second."""
    return (seconds - 1) * 1000


def _find(scanner: Scanner, pattern: re.Pattern[bytes]) -> re.Match[bytes]:
    end = scanner.offset + _LONGEST_GAP
    found = pattern.search(scanner.data, scanner.offset, end)
    if not found:
        # Every whole file has its checksum near the end.
        raise scanner.damaged() if b"cs=" in scanner.data else scanner.cut_short()
    scanner.offset = found.end()
    return found


def _read_field(scanner: Scanner) -> Layout:
    scanner.take(5)  # The version, and four random bytes.
    level = scanner.number()
    if level == AVF_CUSTOM:
        width, height, mines = scanner.number() + 1, scanner.number() + 1, scanner.number(2)
    elif level in AVF_LEVELS:
        width, height, mines = AVF_LEVELS[level]
    else:
        raise BadInput("recording-unknown-level", format=scanner.format, level=level)
    grid = checked_grid(scanner.format, width, height, mines)
    scanner.part = "mines"
    places = [number - 1 for number in scanner.take(2 * mines)]
    return Layout(grid, checked_cells(scanner.format, grid, zip(places[::2], places[1::2], strict=True), "mine"))


def _read_events(scanner: Scanner) -> Work[MouseLog]:
    scanner.part = "events"
    scanner.offset = _find(scanner, _FIRST_EVENT).start()
    log = MouseLog(_CELL_PIXELS)
    while True:
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = scanner.numbers(_EVENT)
        if not (seconds := seconds_high * 256 + seconds_low):
            return log
        if code not in _EVENTS:
            raise scanner.unknown_event(code, scanner.offset - _EVENT.size)
        at = _from_first_second(seconds) + hundredths * 10
        log.add(_EVENTS[code], at, x_high * 256 + x_low, y_high * 256 + y_low)
        if scanner.should_pause():
            yield scanner.progress


def _read_player(scanner: Scanner) -> bytes:
    """The last two lines are the player and the client. Since version 0.47 two labelled lines come before them."""
    scanner.part = "ending"
    scanner.until(b"cs=")
    scanner.take(_CHECKSUM_BYTES)
    lines = scanner.data[scanner.offset :].rstrip(b"\r\n").rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith((b"RealTime:", b"Skin:")):
        raise scanner.cut_short()
    return lines[-2]
