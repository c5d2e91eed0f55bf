"""The FILE that a command reads."""

import sys
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.words.catalogue import english
from game.engine.errors import quoted
from game.formats.recordings.signatures import MAX_BYTES


def read_input(name: str, most: int = MAX_BYTES + 1) -> bytes:
    """Usually at most one byte more than a replay may have, so that a huge file is refused without reading it all."""
    if name == "-":
        if sys.stdin is None:
            raise CommandError("Standard input is closed.")
        return sys.stdin.buffer.read(most)
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise CommandError(f"Cannot read {english(quoted(name, 200))}: {error.strerror}.") from None
