"""Fairsweep's side of the solver benchmark. It runs inside Pyodide."""

import zlib
from base64 import b64decode
from itertools import pairwise
from random import Random

from game.app.coach.hints import Hint, hint_for
from game.engine.clues import Extra
from game.engine.game import Game
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.presets import puzzle_preset
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES
from game.engine.setup import Limit, Setup, setup_for
from game.engine.tilings import TILINGS
from game.engine.work import Work, finish
from game.formats.interchange.files import read_file
from game.formats.interchange.puzzle_codes import read_code
from game.formats.screenshots.pixels import Pixels
from game.formats.screenshots.reader import read_screenshot
from game.generator.lay import lay
from game.generator.make_fair import make_fair
from game.generator.puzzles import make_puzzle, puzzle_setup
from game.solver.analysis import analyse
from game.solver.guessing.choice import best_guess
from game.solver.proof import prove_safe

Shape = tuple[str, int, int, int]
"""A tiling, a width, a height and a number of mines."""
Timing = tuple[float, float, bool]
"""Processor milliseconds in all, the most between two yields, and whether the work succeeded."""


def time_field(shape: Shape, start: int, seed: int, limit: str = "free") -> Timing:
    setup = Setup(EXTREME_RULES, _grid(shape), shape[3], Limit(limit), no_guess=True)
    total, longest, layout = _time(lay(setup, start, Random(seed)))
    return total, longest, layout is not None


def time_graded(shape: Shape, start: int | None, grade: str | None, seed: int) -> Timing:
    """A puzzle if there is no start. With no grade, a field as its preset asks."""
    setup = Setup(CLASSIC_RULES, _grid(shape), shape[3], no_guess=True, logic=Grade(grade) if grade else None)
    total, longest, layout = _time(
        make_puzzle(setup, Random(seed)) if start is None else lay(setup, start, Random(seed))
    )
    return total, longest, layout is not None


def time_by_depth(shape: Shape, start: int, depth: int, seed: int) -> Timing:
    setup = Setup(CLASSIC_RULES, _grid(shape), shape[3], no_guess=True)
    total, longest, layout = _time(lay(setup, start, Random(seed), depth))
    return total, longest, layout is not None


def time_odds(shape: Shape, clues: list[int | None]) -> Timing:
    total, longest, analysis = _time(analyse(Position(_grid(shape), shape[3], tuple(clues))))
    return total, longest, getattr(analysis, "exact", False)


def time_hint(shape: Shape, clues: list[int | None]) -> Timing:
    total, longest, proof = _time(prove_safe(Position(_grid(shape), shape[3], tuple(clues))))
    return total, longest, bool(proof)


def time_guess(shape: Shape, clues: list[int | None]) -> Timing:
    position = Position(_grid(shape), shape[3], tuple(clues))
    total, longest, guess = _time(best_guess(position, finish(analyse(position))))
    return total, longest, guess is not None


def time_puzzle(tiling: str, size: str, grade: str, extras: list[str], seed: int) -> Timing:
    setup = puzzle_setup(puzzle_preset(TILINGS[tiling], size), Grade(grade), [*map(Extra, extras)])
    total, longest, layout = _time(make_puzzle(setup, Random(seed)))
    return total, longest, layout is not None


def time_make_fair(picture: str, extras: list[str], seed: int) -> Timing:
    total, longest, layout = _time(make_fair(read_code(picture), Grade.TOUGH, [*map(Extra, extras)], Random(seed)))
    return total, longest, layout is not None


def time_slowest_hint(text: str) -> Timing:
    """Of a level that is played to its end by hints alone."""
    layout = read_file(text.encode())
    assert isinstance(layout, Layout)
    game, timings = Game(setup_for(layout, CLASSIC_RULES), layout), []
    while not game.over:
        total, longest, hint = _time(hint_for(game, 0, fair=True))
        assert isinstance(hint, Hint)
        timings.append((total, longest))
        for move in hint.moves(game) or [(Action.DIG, min(set(game.diggable(tuple(game.grid.cells))) - layout.mines))]:
            game.play(Move(*move))
    return max(total for total, _ in timings), max(longest for _, longest in timings), not game.mistakes


def time_screenshot(width: int, height: int, packed: str) -> Timing:
    total, longest, shot = _time(read_screenshot(Pixels(width, height, zlib.decompress(b64decode(packed)))))
    return total, longest, getattr(shot, "mines", None) == 99


def _grid(shape: Shape) -> Grid:
    return Grid(TILINGS[shape[0]], shape[1], shape[2])


def _processor_seconds() -> float:
    """Node's own count, since Pyodide has none, and the wall clock would count a busy machine's other work."""
    from js import process

    usage = process.cpuUsage()
    return float(usage.user + usage.system) / 1e6


def _time(work: Work[object]) -> tuple[float, float, object]:
    """Reading the clock is a call into JavaScript, so what it costs, at the least, is taken off each slice."""
    idle = [_processor_seconds() for _ in range(5)]
    reading = min(later - earlier for earlier, later in pairwise(idle))
    marks = [_processor_seconds()]
    try:
        while True:
            next(work)
            marks.append(_processor_seconds())
    except StopIteration as done:
        marks.append(_processor_seconds())
        slices = [(later - earlier - reading) * 1000 for earlier, later in pairwise(marks)]
        return sum(slices), max(slices), done.value
