"""The `fairsweep` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO, TextIOWrapper
from typing import NoReturn

from game.cli import analyse, build, convert, generate, play
from game.cli.errors import CommandError
from game.cli.words.catalogue import english
from game.engine.errors import BadInput

COMMANDS = {
    "play": (play, "serve the game on 127.0.0.1 and open it (the default)"),
    "build": (build, "write the static site"),
    "generate": (generate, "lay fields that need no guess, one JSON line each"),
    "analyse": (analyse, "find the safe cells and odds of a position, or rate a layout or a replay"),
    "convert": (convert, "write a board, a level or a replay in another format"),
}
"""Each module has `add_arguments(parser)` and `run(args)`, which returns the exit status."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="fairsweep", description="Minesweeper that never needs a guess.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. Bad input gets one line on standard error, and status 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    try:
        _prepare_streams()
        args = _parser().parse_args(words)
        status: int = args.run(args)
        sys.stdout.flush()
    except BadInput as error:
        return _refuse(english(error.message))
    except CommandError as error:
        return _refuse(str(error))
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        _drop_output()
        return 141
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return status


def _prepare_streams() -> None:
    """Print a question mark for any letter that the terminal lacks, and cope with streams that are closed."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.stderr is None:
        sys.stderr = StringIO()
    if sys.stdout is None:
        raise CommandError("Standard output is closed.")


def _drop_output() -> None:
    """What could not be written is still in the buffer, and Python would complain again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _refuse(cause: str) -> int:
    with suppress(OSError):
        print("fairsweep:", *cause.splitlines(), file=sys.stderr)
    return 2
