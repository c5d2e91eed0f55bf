"""Opening a file or a paste: its content tells which format it is in, never its name."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.position import Position
from game.formats.interchange.arrays import find_array, read_array
from game.formats.interchange.bare_boards import find_bare_board, find_plain_layout, read_bare_board
from game.formats.interchange.gaps import with_gaps_filled
from game.formats.interchange.hexcells import read_level
from game.formats.interchange.hexcells_posts import PostedLevel, find_levels
from game.formats.interchange.lines import Line, decode, split_lines
from game.formats.interchange.links import Link, find_link, read_link, unescaped
from game.formats.interchange.mbf import find_hexadecimal, is_sound_mbf, read_hexadecimal, read_mbf
from game.formats.interchange.metasweeper import find_board_file, read_board_file
from game.formats.interchange.packs import Pack, find_pack, read_pack
from game.formats.interchange.pttacg import find_pttacg_link, read_pttacg_link
from game.formats.interchange.sized_boards import SizedBoard, find_sized_board, read_sized_board
from game.formats.interchange.tables import plain_rows
from game.formats.interchange.tatham import find_game_id, read_game_id
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.recordings.signatures import format_of

T = TypeVar("T")


class ReplayFile(NamedTuple):
    """Another client's replay, still undecoded. Decoding is long work, which the caller gives to `read_recording`."""

    data: bytes


class BackupFile(NamedTuple):
    """Says only that the file is a backup. A backup can be of any size, so the caller reads the file in pieces."""


class PictureFile(NamedTuple):
    """Says only that the file is a picture, which the caller decodes."""


class SeveralLevels(NamedTuple):
    """Hexcells levels, still unread, so that a bad one costs only itself. The text of each is a file of its own."""

    levels: list[PostedLevel]


FileContent = (
    Link | Layout | Position | UncountedPosition | ReplayFile | BackupFile | PictureFile | SeveralLevels | Pack
)

MAX_BYTES = 1_000_000
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|....ftyp(avif|hei|mif1)|II\*\0|MM\0\*", re.S
)
_BACKUP_MARK = '"fairsweep-backup"'


class _File:
    """The forms in which readers look at a file. Each is made once, and only if a reader asks for it."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def text(self) -> str | None:
        if len(self.data) > MAX_BYTES:
            raise BadInput("field-file-too-large", megabytes=MAX_BYTES // 1_000_000)
        return decode(self.data)

    @cached_property
    def typed_lines(self) -> list[Line]:
        return split_lines(self.text or "")

    @cached_property
    def lines(self) -> list[Line]:
        return with_gaps_filled(plain_rows(self.typed_lines))

    @cached_property
    def message(self) -> str:
        """The text as it was before a chat program escaped it."""
        return unescaped(self.text or "")

    @cached_property
    def sized(self) -> SizedBoard | None:
        return find_sized_board(self.lines)


_Reader = Callable[[_File], FileContent | None]


def _reader(recognise: Callable[[_File], T | None], read: Callable[[T], FileContent]) -> _Reader:
    """`recognise` gives what `read` needs, or None for a file of another kind."""
    return lambda file: None if (found := recognise(file)) is None else read(found)


def _read_levels(levels: list[PostedLevel]) -> FileContent:
    return read_level(levels[0]) if len(levels) == 1 else SeveralLevels(levels)


_READERS = (
    # Backups, replays and pictures have size limits of their own. Every other reader asks for the text first.
    _reader(lambda file: _is_backup(file.data[:MAX_BYTES]) or None, lambda found: BackupFile()),
    _reader(lambda file: file.data if format_of(file.data) else None, ReplayFile),
    _reader(lambda file: is_picture(file.data) or None, lambda found: PictureFile()),
    _reader(lambda file: file.data if file.text is None or is_sound_mbf(file.data) else None, read_mbf),
    _reader(lambda file: find_levels(file.text or ""), _read_levels),
    _reader(lambda file: find_pack(file.text or ""), read_pack),
    _reader(lambda file: find_link(file.text or ""), read_link),
    _reader(lambda file: find_array(file.typed_lines), read_array),
    # A board in our own text comes before the links of others, since its title may say where it came from.
    _reader(lambda file: file.sized if file.sized and file.sized.begins_well else None, read_sized_board),
    _reader(lambda file: None if file.sized else find_plain_layout(file.lines), read_bare_board),
    _reader(lambda file: find_hexadecimal(file.lines), read_hexadecimal),
    _reader(lambda file: find_board_file(file.lines), read_board_file),
    _reader(lambda file: find_game_id(file.message), read_game_id),
    _reader(lambda file: find_pttacg_link(file.message), read_pttacg_link),
    _reader(lambda file: file.sized, read_sized_board),
    _reader(lambda file: find_bare_board(file.lines), read_bare_board),
)
"""The first to recognise a file reads it, or says what is wrong with it."""


def read_file(data: bytes) -> FileContent:
    """What the file holds. Raises BadInput, which names the cause and the line.

    Each clue of a position has been checked against its own neighbours, but not against the other clues.
    """
    file = _File(data)
    for reader in _READERS:
        if (content := reader(file)) is not None:
            return content
    raise BadInput("file-holds-no-field") if file.lines else BadInput("file-empty")


def is_picture(data: bytes) -> bool:
    """Some of these beginnings could be the size of an MBF field too."""
    return _PICTURE.match(data) is not None and not is_sound_mbf(data)


def _is_backup(data: bytes) -> bool:
    """Whether it begins as a backup does, whatever follows."""
    # A cut may fall inside a character of two or four bytes.
    text = decode(data + bytes(-len(data) % 4)) or ""
    return text.lstrip("\ufeff").lstrip().startswith("{") and _BACKUP_MARK in text
