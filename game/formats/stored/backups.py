"""The backup file: one JSON object that lists every stored key with its text. It is written and read in pieces."""

import codecs
import json
import re

from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.json_checks import MAX_CHARACTERS, Data, mapping, members, read_json, text, write_json
from game.formats.stored.versions import FromNewerRelease, current_version, read_version

Entry = tuple[str, str]
"""A key, and the text that is stored under it."""

PIECE_BYTES = 1 << 17
_FORMAT = "fairsweep-backup"
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_LIST_BEGINS = re.compile(r'"values"\s*:\s*\[')
_ENTRY = re.compile(rf"\s*+,?\s*+(\[\s*{_STRING}\s*,\s*{_STRING}\s*\])")
_VERSION = re.compile(r'"version"\s*:\s*([0-9]{1,9})')

BEGINNING = f'{{"format":"{_FORMAT}","version":{current_version()},"values":['
END = "\n]}\n"


def write_entries(entries: list[Entry], first: bool) -> str:
    """A piece of the file, between `BEGINNING` and `END`."""
    return "".join(f",\n{write_json(entry)}" for entry in entries)[int(first) :]


class BackupReader:
    """It is fed a file piece by piece, and holds only what has not made a whole entry yet."""

    def __init__(self) -> None:
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unread = ""
        self._heading: str | None = None
        """What stands before the entries. A backup of version 1 or 2 has no such list, and is read whole."""

    def feed(self, piece: bytes) -> list[Entry]:
        if self._decoder is None:
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(piece))("replace")
            self._begin(self._decoder.decode(piece).lstrip("\ufeff"))
        else:
            self._unread += self._decoder.decode(piece)
        entries, place = [], 0
        while self._heading and (found := _ENTRY.match(self._unread, place)):
            entries.append(found[1])
            place = found.end()
        self._unread = self._unread[place:]
        if len(self._unread) > MAX_CHARACTERS:
            raise _damaged(Message("data-too-large"))
        try:
            return [(key, stored) for key, stored in map(json.loads, entries)]
        except ValueError:
            raise BadInput("backup-cut-short") from None

    def finish(self) -> list[Entry]:
        """Check the end of the file. Gives the entries of an old backup."""
        if self._decoder is None:
            raise BadInput("file-empty")
        if self._heading and not self._unread.lstrip().startswith("]"):
            raise BadInput("backup-cut-short")
        try:
            return _old_entries(mapping(read_json((self._heading or "") + self._unread.rstrip("\0\x1a")), "backup"))
        except FromNewerRelease:
            raise BadInput("backup-too-new") from None
        except BadInput as cause:
            raise _damaged(cause.message) from None

    def _begin(self, start: str) -> None:
        if not start.lstrip().startswith("{") or f'"{_FORMAT}"' not in start:
            raise BadInput("not-a-backup") if start.strip() else BadInput("file-empty")
        if (version := _VERSION.search(start)) and int(version[1]) > current_version():
            raise BadInput("backup-too-new")
        found = _LIST_BEGINS.search(start)
        self._heading, self._unread = (start[: found.end()], start[found.end() :]) if found else (None, start)


def _old_entries(file: Data) -> list[Entry]:
    text(file.get("format"), "format", _FORMAT)
    version = read_version(file.get("version"))
    if "values" in file:
        members(file, "backup", "format version values")
        return []
    found = members(file, "backup", "format version data aside")
    data, aside = mapping(found["data"], "data"), mapping(found["aside"], "data-set-aside")
    entries = [(key, write_json({"version": version, "data": value})) for key, value in data.items()]
    return entries + [(key, text(value, "data-set-aside")) for key, value in aside.items()]


def _damaged(cause: Message) -> BadInput:
    return BadInput("backup-damaged", cause=cause)
