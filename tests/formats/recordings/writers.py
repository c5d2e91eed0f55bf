"""Small replays in every format, from a drawing of the mines and a list of clicks.

A click is (milliseconds, gesture, cell). A gesture is a key of GESTURES, or events apart by spaces, such as "rc lc lr".
A cell of None is off the field. In RMV, the event "op" says that its cell has opened.
"""

from struct import pack
from typing import NamedTuple

from game.engine.layout import Layout
from tests.drawings import laid

KINDS = ("avf", "rmv1", "rmv2", "evf2", "evf3", "evf4")
GESTURES = {"left": "lc lr", "right": "rc rr", "both": "lc rc lr rr", "middle": "mc mr", "move": "mv"}
PIXELS = 16

CODES = {name: code for code, name in enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"), 1)}
CODES |= {"l": 10, "r": 11, "m": 12}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11, "sr": 21}
_AVF_LEVELS = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}


class _Game(NamedTuple):
    layout: Layout
    events: list
    time_ms: int
    player: bytes
    question_marks: bool
    mode: int
    end: str | None


def write_replay(kind, drawing, clicks, *, player=b"Player", question_marks=False, mode=0, time_ms=None, end=None):
    """AVF keeps hundredths of a second. AVF and RMV begin at time 0, and RMV with a left click after any "pf".

    `end` is what the file states: "won", or in RMV also "lost".
    """
    layout = laid(drawing)[1]
    events = [
        (name, at, *_pixel(layout.grid, cell))
        for at, gesture, cell in clicks
        for name in GESTURES.get(gesture, gesture).split()
    ]
    if time_ms is None:
        time_ms = events[-1][1] - next((at for name, at, _, _ in events if name == "lr"), events[-1][1])
    game = _Game(layout, events, time_ms, player, question_marks, mode, end)
    return _avf(game) if kind == "avf" else {"rmv": _rmv, "evf": _evf}[kind[:3]](game, int(kind[3]))


def _pixel(grid, cell):
    if cell is None:
        return grid.width * PIXELS, grid.height * PIXELS
    row, column = grid.place(cell)
    return column * PIXELS + PIXELS // 2, row * PIXELS + PIXELS // 2


def _avf(game):
    grid, mines = game.layout.grid, sorted(game.layout.mines)
    level = _AVF_LEVELS.get((grid.width, grid.height, len(mines)), 6)
    size = pack(">BBH", grid.width - 1, grid.height - 1, len(mines)) if level == 6 else b""
    custom = f"W{grid.width}H{grid.height}M{len(mines)}|" if level == 6 else ""
    time = f"{game.time_ms // 1000 + 1}.{game.time_ms % 1000 // 10:02}"
    result = f"{'HS|' if game.end else ''}B{game.layout.bbbv}T{time}"
    parts = [
        bytes([52, 1, 21, 2, 22, level]) + size,
        bytes(number + 1 for mine in mines for number in grid.place(mine)),
        bytes(range(3, 23)) + (b"\x11=" if game.question_marks else b"\x7f="),
        f"[{level - 3}|{custom}4.6.2021.12:39:02:3390|4.12:39:09:7763|{result}]\4\3\t".encode(),
    ]
    for name, at, x, y in game.events:
        second = at // 1000 + 1
        parts.append(
            bytes([_AVF_CODES[name], x >> 8, second & 255, x & 255, at % 1000 // 10, y >> 8, second >> 8, y & 255])
        )
    parts += [b"\1" + bytes(7), b"\5\6\rcs=" + bytes(range(16)), b"\rRealTime: 1.00\rSkin: 3.1\r", game.player]
    return b"".join(parts) + b"\rMinesweeper Arbiter 0.52.3."


def _rmv(game, version):
    grid, mines = game.layout.grid, sorted(game.layout.mines)
    result, client = b"\nLEVEL:Custom#\n" if version == 1 else b"", b"Vienna Minesweeper"
    player = pack(">HB", 1, len(game.player)) + game.player
    field = pack(">IBBH", 1_600_000_000, grid.width, grid.height, len(mines))
    field += bytes(number for mine in mines for number in reversed(grid.place(mine)))
    flagged = [bytes([x // PIXELS, y // PIXELS]) for name, _, x, y in game.events if name == "pf"]
    flags = pack(">H", len(flagged)) + b"".join(flagged)
    properties = bytes([game.question_marks, 0, game.mode, 3])
    properties += pack("<HB", game.layout.bbbv, PIXELS) if version == 2 else b""
    extensions = b"\0\1\4skin\5plain" if version == 2 else b""
    events = _rmv_events([event for event in game.events if event[0] != "pf"][1:], version)
    events += bytes([{"lost": 15, "won": 16, None: 17}[game.end]]) + game.time_ms.to_bytes(3)
    checksum = bytes(range(18))
    sections = [result, client, player, field, flags, properties, extensions]
    lengths = b"".join(pack(">H", len(section)) for section in (sections[:-1] if version == 1 else sections[1:]))
    rest = lengths + pack(">IH", len(events), len(checksum)) + b"".join(sections) + events + checksum
    head = b"*rmv" + pack(">H", version) + (b"\1\5" if version == 2 else b"")
    return head + pack(">I", len(head) + 4 + len(rest)) + rest


def _rmv_events(events, version):
    left, top = (12, 56) if version == 1 else (0, 0)
    parts = [bytes(5)] if version == 1 else []
    for name, at, x, y in events:
        if name == "op":
            parts.append(bytes([19, x // PIXELS, y // PIXELS]))
            continue
        parts.append(bytes([CODES[name]]) + at.to_bytes(3) + pack(">xhh", x + left, y + top))
        if name == "lc":
            parts.append(bytes([9, x // PIXELS, y // PIXELS]))
    return b"".join(parts)


def _evf(game, version):
    grid, mines = game.layout.grid, game.layout.mines
    head = bytes([version, bool(game.end) << 7]) + (bytes([game.question_marks << 7]) if version >= 3 else b"")
    head += pack(">BBHBHH", grid.height, grid.width, len(mines), PIXELS, game.mode, game.layout.bbbv)
    length = (grid.size + 7) // 8
    field = sum(1 << (8 * length - 1 - mine) for mine in mines).to_bytes(length)
    client, date = "元3.1.9".encode(), 1_700_000_000_000_000
    if version < 4:
        texts = b"\0".join([client, game.player, b"", b"", b"%d" % date, b"%d" % date, b"XX", b"device", b""])
        events = [bytes([CODES[name]]) + at.to_bytes(3) + pack(">HH", x, y) for name, at, x, y in game.events]
        return head + game.time_ms.to_bytes(3) + texts + field + b"".join(events) + b"\0" + bytes(range(32))
    head += pack(">I2sQQ", game.time_ms, b"XX", date, date) + client + b"\0" + game.player + b"\0\0\0" + b"\0\6device"
    return head + field + b"\0\0" + b"".join(_evf_steps(game.events)) + b"\0" + b"\0\4" + b"hash"


def _evf_steps(events):
    then = last_x = last_y = 0
    for name, at, x, y in events:
        while at - then > 255:
            pause = min(at - then, 65535)
            then += pause
            yield pack(">BH", 255, pause)
        yield pack(">BBhh", CODES[name], at - then, x - last_x, y - last_y)
        then, last_x, last_y = at, x, y
