"""The FILE that a command reads."""

import sys
from contextlib import nullcontext
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.words.catalogue import english
from game.engine.errors import quoted
from game.formats.interchange.files import BackupFile, is_picture, read_file
from game.formats.recordings.signatures import MAX_BYTES

_MOST_PICTURE_BYTES = 100_000_000
"""Enough for the largest picture, uncompressed."""


def read_input(name: str, whole_backup: bool = False) -> bytes:
    """At most one byte more than a replay may have, so that a huge file is refused without reading it all.

    Only a backup or a picture can be larger.
    """
    if name == "-" and sys.stdin is None:
        raise CommandError("Standard input is closed.")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
            if is_picture(data):
                return data + file.read(_MOST_PICTURE_BYTES)
            return data + file.read() if whole_backup and isinstance(read_file(data), BackupFile) else data
    except OSError as error:
        raise CommandError(f"Cannot read {english(quoted(name, 200))}: {error.strerror}.") from None
