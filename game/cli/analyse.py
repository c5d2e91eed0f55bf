"""`fairsweep analyse`: the figures of a layout or a replay, or what can be proved in a position."""

import argparse
import json
from collections.abc import Callable
from functools import partial

from game.cli.errors import CommandError
from game.cli.input_file import read_input
from game.cli.progress import Progress
from game.cli.reports.layout import layout_report
from game.cli.reports.position import position_report
from game.cli.reports.puzzle import walkthrough_report
from game.cli.reports.replay import replay_report
from game.cli.reports.report import Report
from game.cli.reports.screenshot import screenshot_report
from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.rules import usual_rules
from game.engine.setup import setup_for
from game.formats.interchange.files import FileContent, ReplayFile, SeveralLevels, is_picture, read_file
from game.formats.interchange.links import Link
from game.formats.interchange.packs import Pack
from game.formats.interchange.puzzle_codes import read_code
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.recordings.recording import read_recording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a screenshot, a board, a level, a link or a replay; - reads standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--walkthrough", action="store_true", help="add the coach's steps through a puzzle")
    parser.add_argument("--mines", type=int, metavar="N", help="the number of mines, for a position or a screenshot")


def run(args: argparse.Namespace) -> int:
    data = read_input(args.file)
    if is_picture(data):
        _print_report(data, args)
        return 0
    content = read_file(data)
    if args.mines is not None:
        if not isinstance(content, UncountedPosition):
            raise CommandError("--mines is only for a position that does not give its number of mines.")
        content = content.with_mines(args.mines)
    if isinstance(content, SeveralLevels):
        readers: list[Callable[[], FileContent]] = [partial(read_file, level.data) for level in content.levels]
    elif isinstance(content, Pack):
        readers = [partial(read_code, code) for code in content.codes]
    else:
        _print_report(content, args)
        return 0
    faults = []
    for number, read in enumerate(readers, 1):
        try:
            _print_report(read(), args)
        except BadInput as error:
            faults.append(f"Level {number}: {english(error.message)}")
    if faults:
        raise CommandError(" ".join(faults))
    return 0


def _print_report(content: FileContent | bytes, args: argparse.Namespace) -> None:
    progress, layout = Progress(), content.layout if isinstance(content, Link) else content
    if args.walkthrough and not (isinstance(layout, Layout) and layout.is_puzzle):
        raise CommandError("--walkthrough is only for a puzzle.")
    try:
        facts, lines = (
            screenshot_report(content, args.mines, progress)
            if isinstance(content, bytes)
            else _report(content, progress)
        )
        if args.walkthrough and isinstance(layout, Layout):
            steps, sentences = walkthrough_report(layout, progress)
            facts, lines = facts | steps, lines + sentences
    finally:
        progress.clear()
    print(json.dumps(facts) if args.json else "\n".join(lines), flush=True)


def _report(content: FileContent, progress: Progress) -> Report:
    match content:
        case Layout():
            link = Link(setup_for(content, usual_rules(content.grid.tiling)), content)
            return layout_report(link, content, progress)
        case Link(layout=Layout() as layout):
            return layout_report(content, layout, progress)
        case Link():
            raise CommandError("The link asks for a fresh field, so it has no layout to analyse.")
        case Position():
            return position_report(content, True, progress)
        case UncountedPosition():
            return position_report(content.with_mines(0), False, progress)
        case ReplayFile():
            return replay_report(progress.run(read_recording(content.data), "Reading"), progress)
    raise BadInput("file-is-a-backup")
