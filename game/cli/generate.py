"""`fairsweep generate`: print fields, a line of JSON each."""

import argparse
import json
import sys
from collections.abc import Callable
from random import Random

from game.cli.errors import CommandError
from game.cli.input_file import read_input
from game.cli.progress import Progress
from game.cli.reports.puzzle import public_numbers, puzzle_to_json
from game.cli.words.catalogue import english
from game.engine.clues import Extra
from game.engine.errors import quoted
from game.engine.grades import Grade
from game.engine.grid import MAX_SIDE
from game.engine.layout import Layout
from game.engine.presets import Preset, puzzle_preset
from game.engine.rules import usual_rules
from game.engine.setup import Setup, fresh_grid, setup_for
from game.engine.tilings import TILINGS
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.formats.interchange.files import read_file
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.packing import read_size
from game.generator.lay import lay
from game.generator.make_fair import make_fair
from game.generator.puzzles import make_puzzle, puzzle_setup

_Maker = Callable[[Random], Work[Layout | None]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grid", metavar="G", help=f"{' or '.join(TILINGS)} (default for a puzzle: {SQUARE.name})")
    parser.add_argument("--size", metavar="WxH", help="such as 30x16 (default for a puzzle: medium)")
    parser.add_argument("--mines", type=int, metavar="N", help="(default for a puzzle: as dense as a medium one)")
    parser.add_argument("--start", type=int, metavar="CELL", help="row × width + column, from 0 (default: the centre)")
    parser.add_argument("--depth", type=int, metavar="N", help="the least depth (default: the preset's, or else 0)")
    parser.add_argument("--random", action="store_true", help="plain random fields, which may need a guess")
    parser.add_argument("--logic", metavar="GRADE", help=f"fields of exactly this grade: {', '.join(Grade)}")
    parser.add_argument("--puzzle", action="store_true", help="puzzles with given and silent cells; needs --logic")
    parser.add_argument("--clues", metavar="KINDS", help=f"what each puzzle must need: any of {','.join(Extra)}")
    parser.add_argument("--picture", metavar="FILE", help="a layout whose shape and mines each puzzle keeps")
    parser.add_argument("--seed", type=int, metavar="N", help="repeats its fields within one release")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many fields (default: 1)")


def run(args: argparse.Namespace) -> int:
    """Exit status 1 means that the request was sound but no such field was found."""
    if args.count < 1:
        raise CommandError(f"The count must be at least 1, not {args.count}.")
    make = _maker_of_fields(args) if args.picture is None else _maker_from_picture(args)
    rng, progress = Random(args.seed), Progress()
    for done in range(args.count):
        layout = progress.run(make(rng), f"Field {done + 1} of {args.count}", done, args.count)
        if layout is None or sys.stdout.isatty():
            progress.clear()
        if layout is None:
            advice = "a lower --depth" if args.depth else "fewer mines, or --random"
            advice = "another size, number of mines or grade" if args.logic else advice
            advice = "a lower grade, other --clues, or a picture with more detail" if args.picture else advice
            print(f"No such field that needs no guess was found within the budget. Try {advice}.", file=sys.stderr)
            return 1
        print(json.dumps(_describe(layout)), flush=True)
    progress.clear()
    return 0


def _maker_of_fields(args: argparse.Namespace) -> _Maker:
    setup = _setup(args)
    start = setup.grid.middle if args.start is None else args.start
    if start not in setup.grid.cells:
        raise CommandError(f"The start cell must be from 0 to {setup.grid.size - 1}, not {start}.")
    if args.puzzle:
        return lambda rng: make_puzzle(setup, rng, "rectangle" if args.size and setup.extras else None)
    return lambda rng: lay(setup, start, rng, args.depth)


def _maker_from_picture(args: argparse.Namespace) -> _Maker:
    grade = _grade(args)
    if not (args.puzzle and grade):
        raise CommandError("Only a puzzle is made from a picture: add --puzzle and --logic.")
    if stated := [f"--{name}" for name in ("grid", "size", "mines") if vars(args)[name] is not None]:
        raise CommandError(f"The picture has its own grid, size and mines: leave out {', '.join(stated)}.")
    extras, content = _extras(args), read_file(read_input(args.picture))
    picture = content.layout if isinstance(content, Link) else content
    if not isinstance(picture, Layout):
        raise CommandError("The picture must be one layout, with * for a mine, . for a safe cell and - for a hole.")
    return lambda rng: make_fair(picture, grade, extras, rng, needs_all=True)


def _setup(args: argparse.Namespace) -> Setup:
    if not args.puzzle and (missing := [name for name in ("grid", "size", "mines") if vars(args)[name] is None]):
        raise CommandError(f"A field needs {', '.join(f'--{name}' for name in missing)}.")
    if args.grid is not None and args.grid not in TILINGS:
        raise CommandError(f"The grid must be {' or '.join(TILINGS)}, not {english(quoted(args.grid))}.")
    if args.depth is not None and args.depth < 0:
        raise CommandError(f"The depth must be at least 0, not {args.depth}.")
    if args.depth and args.random:
        raise CommandError("Only a field that needs no guess has a depth: leave out --depth or --random.")
    tiling = TILINGS[args.grid or SQUARE.name]
    medium = puzzle_preset(tiling, "medium")
    width, height = (medium.grid.width, medium.grid.height) if args.size is None else read_size(args.size)
    mines = round(width * height * medium.mines / medium.grid.size) if args.mines is None else args.mines
    grid, grade, extras = fresh_grid(tiling, width, height, mines), _grade(args), _extras(args)
    if extras and max(width, height) == MAX_SIDE:
        raise CommandError(f"A puzzle with --clues has at most {MAX_SIDE - 1} cells a side.")
    if grade and extras:
        return puzzle_setup(Preset("", "", grid, mines), grade, extras)
    return Setup(usual_rules(tiling), grid, mines, no_guess=not args.random, logic=grade)


def _extras(args: argparse.Namespace) -> list[Extra]:
    if args.clues is None:
        return []
    if not args.puzzle:
        raise CommandError("Only a puzzle has other kinds of clue: add --puzzle.")
    names = [name.strip() for name in args.clues.lower().split(",")]
    if unknown := [name for name in names if name not in list(Extra)]:
        raise CommandError(f"A kind of clue must be one of {', '.join(Extra)}, not {english(quoted(unknown[0]))}.")
    return [*map(Extra, names)]


def _grade(args: argparse.Namespace) -> Grade | None:
    if args.logic is None:
        if args.puzzle:
            raise CommandError("A puzzle needs a grade: add --logic.")
        return None
    if args.logic.lower() not in list(Grade):
        raise CommandError(f"The grade must be one of {', '.join(Grade)}, not {english(quoted(args.logic))}.")
    if args.random:
        raise CommandError("Only a field that needs no guess has a grade: leave out --logic or --random.")
    if args.puzzle and not (args.start is None and args.depth is None):
        raise CommandError(
            "A puzzle begins from its given cells, and goes by its grade: leave out --start and --depth."
        )
    return Grade(args.logic.lower())


def _describe(layout: Layout) -> dict[str, object]:
    grid, puzzle = layout.grid, dict[str, object]()
    if layout.is_puzzle:
        given, silent = public_numbers(grid, layout.given), public_numbers(grid, layout.silent)
        puzzle = {"open": given, "silent": silent, "puzzle": puzzle_to_json(layout)}
    return {
        "grid": grid.tiling.name,
        "width": grid.without_margin.width,
        "height": grid.without_margin.height,
        "start": layout.start,
        "mines": public_numbers(grid, layout.mines),
        **puzzle,
        "link": write_link(Link(setup_for(layout, usual_rules(grid.tiling)), layout)),
    }
