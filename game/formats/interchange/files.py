"""Opening a file or a paste: its content tells which format it is in, never its name."""

from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.position import Position
from game.formats.interchange.lines import decode, split_lines
from game.formats.interchange.mbf import find_hexadecimal, read_mbf
from game.formats.interchange.text_boards import read_text

MAX_BYTES = 1_000_000


def read_file(data: bytes) -> Layout | Position:
    """A layout, a position or an MBF file, in bytes or in hexadecimal. BadInput names the cause and the line.

    Each clue of a position has been checked against its own neighbours, but not against the other clues.
    """
    if len(data) > MAX_BYTES:
        raise BadInput("field-file-too-large", megabytes=MAX_BYTES // 1_000_000)
    try:
        # No text passes MBF's checks, whereas an MBF file can be all printable characters.
        return read_mbf(data)
    except BadInput:
        text = decode(data)
        if text is None:
            raise
    lines = split_lines(text)
    if not lines:
        raise BadInput("file-empty")
    if field := read_text(lines):
        return field
    if packed := find_hexadecimal(lines):
        return read_mbf(packed)
    raise BadInput("file-holds-no-field")
