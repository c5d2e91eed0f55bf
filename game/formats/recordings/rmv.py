"""RMV 1 and 2, the replays of Viennasweeper: the lengths of the sections, and then the sections."""

from struct import Struct

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.work import Work
from game.formats.recordings.mouse_log import MouseEvent, MouseLog
from game.formats.recordings.scanner import Scanner
from game.formats.recordings.tape import Tape, check_settings, checked_cells, checked_grid

# Each gives the lengths of two texts, the flags, the properties and the checksum. Version 2 has no first text.
_LENGTHS = {1: Struct(">4x H H 4x H H 4x H"), 2: Struct(">6x H 4x H H 6x H")}
_PROPERTIES = {1: 4, 2: 7}
_OLD_CELL_PIXELS = 16
_FIELD_CORNER = {1: (12, 56), 2: (0, 0)}
"""Version 1 measures from the corner of the window."""
_FIELD = Struct(">4x B B H")
_PLACE = Struct(">x h h")
_SHORT_MOVE_FIELDS = Struct("B b")

_DATE_CHANGE = 0
_MOUSE_EVENTS = range(MouseEvent.MOVE, MouseEvent.MIDDLE_UP + 1)
_CELL_CHANGES = frozenset([*range(9, 15), *range(18, 28)])
_OPENINGS = frozenset([14, *range(18, 28)])
_ENDINGS = {15: Status.LOST, 16: Status.WON, 17: None}
_SHORT_MOVE = 28


def read_rmv(data: bytes) -> Work[Tape]:
    scanner = Scanner(data, "rmv")
    scanner.take(len(b"*rmv"))
    version = scanner.number(2)
    if version not in _LENGTHS:
        raise BadInput("recording-unknown-version", format=scanner.format, version=version)
    *text_lengths, flags_length, properties_length, checksum_length = scanner.numbers(_LENGTHS[version])
    scanner.take(sum(text_lengths))
    player_fields = yield from _read_texts(scanner, scanner.number(2))

    width, height, mines = scanner.numbers(_FIELD)
    grid = checked_grid(scanner.format, width, height, mines)
    scanner.part = "mines"
    layout = Layout(grid, _read_cells(scanner, grid, mines, "mine"))
    flags = _read_cells(scanner, grid, scanner.number(2) if flags_length else 0, "flag")

    scanner.part = "settings"
    properties = scanner.take(properties_length)
    if len(properties) < _PROPERTIES[version]:
        raise scanner.damaged()
    question_marks, mode, pixels = properties[0], properties[2], properties[6] if version == 2 else _OLD_CELL_PIXELS
    check_settings(scanner.format, mode, pixels)
    if version == 2:
        yield from _read_texts(scanner, 2 * scanner.number(2))  # The names and values of a client's own properties.

    log = MouseLog(pixels)
    for row, column in map(grid.place, sorted(flags)):
        log.add(MouseEvent.EARLY_FLAG, 0, column * pixels + pixels // 2, row * pixels + pixels // 2)
    end = yield from _read_events(scanner, version, grid, log)
    scanner.part = "ending"
    stated_ms = scanner.number(3)
    scanner.take(checksum_length)
    player = player_fields[0] if player_fields else b""
    return Tape(layout, log, player, stated_ms, bool(question_marks), end, mode=mode)


def _read_texts(scanner: Scanner, count: int) -> Work[list[bytes]]:
    texts = []
    for _ in range(count):
        texts.append(scanner.counted())
        if scanner.should_pause():
            yield scanner.progress
    return texts


def _read_cells(scanner: Scanner, grid: Grid, count: int, thing: str) -> frozenset[int]:
    places = scanner.take(2 * count)
    return checked_cells(scanner.format, grid, zip(places[1::2], places[::2], strict=True), thing)


def _read_events(scanner: Scanner, version: int, grid: Grid, log: MouseLog) -> Work[Status | None]:
    """Read the events into the log, and return how the game ended."""
    scanner.part = "events"
    left, top = _FIELD_CORNER[version]
    at = x = y = 0
    begun = False
    while (code := scanner.number()) not in _ENDINGS:
        if code in _MOUSE_EVENTS:
            at, (x, y) = scanner.number(3), scanner.numbers(_PLACE)
            if not begun:  # Recording starts with the clock, which is after the first press.
                log.add(MouseEvent.LEFT_DOWN, at, x - left, y - top)
                begun = True
            log.add(code, at, x - left, y - top)
        elif code == _SHORT_MOVE and version == 2 and begun:
            wait, steps = scanner.numbers(_SHORT_MOVE_FIELDS)  # Each half of the second byte is a step from −8 to 7.
            at, x, y = at + wait, x + (steps >> 4), y + (steps & 7) - (steps & 8)
            log.add(MouseEvent.MOVE, at, x, y)
        elif code in _CELL_CHANGES:
            column, row = scanner.take(2)
            if code in _OPENINGS and column < grid.width and row < grid.height:
                log.note_opened(row * grid.width + column)
        elif code == _DATE_CHANGE and version == 1:
            scanner.take(4)
        else:
            raise scanner.unknown_event(code, scanner.offset - 1)
        if scanner.should_pause():
            yield scanner.progress
    return _ENDINGS[code]
