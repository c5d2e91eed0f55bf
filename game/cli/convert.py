"""`fairsweep convert`: what one file holds, in the format that another's extension names."""

import argparse
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from game.app.import_export.exporting import files_of
from game.app.import_export.history_export import results_among
from game.cli.errors import CommandError
from game.cli.input_file import read_input
from game.cli.progress import Progress
from game.cli.words.catalogue import english
from game.engine.errors import BadInput, quoted
from game.engine.layout import Layout
from game.engine.position import Position
from game.formats.interchange.files import BackupFile, PictureFile, ReplayFile, SeveralLevels, read_file
from game.formats.interchange.hexcells_writer import write_level
from game.formats.interchange.links import Link
from game.formats.interchange.mbf import write_mbf
from game.formats.interchange.packs import Pack
from game.formats.interchange.text_boards import write_position
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.recordings.evf_writer import write_evf
from game.formats.recordings.recording import Recording, read_recording
from game.formats.stored import keys
from game.formats.stored.backups import BackupReader
from game.formats.stored.results import GameResult
from game.formats.stored.rows import read_row
from game.formats.stored.spreadsheet import Spreadsheet

Convertible = Layout | Position | Recording | list[GameResult]
"""The list holds the finished games of a backup."""


def _layout_of(content: Convertible) -> Layout:
    layout = content.record.layout if isinstance(content, Recording) else content
    if isinstance(layout, list):
        raise CommandError("The file is a backup, which can only be written as .csv.")
    if not isinstance(layout, Layout):
        raise CommandError("A position does not show every mine, so it can only be written as .txt.")
    return layout


def _write_text(content: Convertible) -> bytes:
    """A puzzle that the text format has no symbols for is written as its link."""
    if isinstance(content, Position):
        return write_position(content).encode()
    files = files_of(_layout_of(content), None)
    return (files.get("layout") or files["link"]).contents


def _write_replay(content: Convertible) -> bytes:
    if not isinstance(content, Recording):
        raise CommandError("An EVF file holds a replay, and FILE is not one.")
    return write_evf(content.record, content)


def _write_history(content: Convertible) -> bytes:
    if not isinstance(content, list):
        raise CommandError("A CSV file lists the games of a backup, and FILE is not a backup.")
    sheet = Spreadsheet(decimal_comma=False, utc_offset=lambda at: time.localtime(at // 1000).tm_gmtoff // 60)
    return (sheet.heading + sheet.lines(content)).encode(errors="replace")


WRITERS: dict[str, Callable[[Convertible], bytes]] = {
    ".csv": _write_history,
    ".evf": _write_replay,
    ".hexcells": lambda content: write_level(_layout_of(content)).encode(),
    ".mbf": lambda content: write_mbf(_layout_of(content)),
    ".txt": _write_text,
}
"""By extension. A writer that cannot hold the content raises BadInput or CommandError, which says why."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a board, a level, a link, a replay or a backup; - is standard input"
    )
    parser.add_argument("out", metavar="OUT", type=Path, help=f"the file to write: {', '.join(WRITERS)}")


def run(args: argparse.Namespace) -> int:
    write = WRITERS.get(args.out.suffix.lower())
    if write is None:
        raise CommandError(f"OUT must end in one of {', '.join(WRITERS)}, which names its format.")
    data = read_input(args.file, whole_backup=True)
    source = os.fstat(0) if args.file == "-" else Path(args.file).stat()
    if args.out.exists() and os.path.samestat(args.out.stat(), source):
        raise CommandError("OUT is the same file as FILE. Choose another name.")
    _write_whole(args.out, write(_read_content(data)))
    return 0


def _read_content(data: bytes) -> Convertible:
    match content := read_file(data):
        case Layout() | Position():
            return content
        case Link(layout=Layout() as layout):
            return layout
        case Link():
            raise CommandError("The link asks for a fresh field, so it has no layout to convert.")
        case UncountedPosition():
            raise CommandError("The position does not give its number of mines. Begin it with a line such as 9x9x10.")
        case SeveralLevels():
            raise CommandError(f"The file holds {len(content.levels)} levels. Put the one to convert in a file alone.")
        case Pack():
            raise CommandError("The file holds a pack. Open it in the game, and save one of its puzzles.")
        case PictureFile():
            raise CommandError("A picture cannot be converted. `fairsweep analyse --json` gives its position as text.")
        case BackupFile():
            return _games_in_backup(data)
        case ReplayFile():
            progress = Progress()
            try:
                return progress.run(read_recording(content.data), "Reading")
            finally:
                progress.clear()


def _games_in_backup(data: bytes) -> list[GameResult]:
    """Oldest first. As in a restore, one that cannot be read costs only itself."""
    reader, rows = BackupReader(), {}
    for key, stored in reader.feed(data) + reader.finish():
        try:
            if key.startswith(keys.OF_LIBRARY):
                row = read_row(key, stored)
                rows[row.key] = row
        except BadInput as cause:
            print(f"fairsweep: Left out {english(quoted(key, 60))}: {english(cause.message)}", file=sys.stderr)
    return results_among(sorted(rows.values()))


def _write_whole(out: Path, contents: bytes) -> None:
    """The file gets its name only once it is complete, so a failure leaves any older one as it was."""
    target = out.resolve()
    draft = target.with_name(f".fairsweep-{os.getpid()}.part")
    try:
        if target.exists() and not target.is_file():
            raise CommandError(f"Cannot write {english(quoted(str(out), 200))}: it is not a plain file.")
        draft.write_bytes(contents)
        draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot write {english(quoted(str(out), 200))}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
