"""Seeded results that must be the same on every Python. Each is run on the desktop and inside Pyodide."""

from dataclasses import astuple
from datetime import date
from random import Random

from game.app.coach.walkthrough import walkthrough
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.presets import puzzle_preset
from game.engine.rules import ALL_RULES, CLASSIC_RULES, EXTREME_RULES
from game.engine.setup import Limit, Setup, setup_for
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.packing import pack_mines
from game.generator.daily import daily_layout
from game.generator.lay import lay
from game.generator.make_fair import make_fair
from game.generator.puzzles import make_puzzle, puzzle_setup
from game.solver.analysis import analyse
from game.solver.guessing.choice import best_guess
from game.solver.proof import prove_cell, prove_next, prove_safe
from tests.solver.positions import scattered


def field(tiling, width, height, mines, limit, no_guess, seed):
    """The field, and the progress on the way, which shows that every budget is spent alike."""
    setup = Setup(EXTREME_RULES, Grid(TILINGS[tiling], width, height), mines, Limit(limit), no_guess=no_guess)
    work, progress = lay(setup, seed % setup.grid.size, Random(seed)), []
    try:
        while True:
            progress.append(next(work))
    except StopIteration as done:
        return [pack_mines(done.value), progress]


def daily(rules, day):
    return pack_mines(finish(daily_layout(ALL_RULES[rules], date.fromisoformat(day))))


def daily_puzzle(day):
    layout = finish(daily_layout(ALL_RULES["puzzle"], date.fromisoformat(day)))
    return write_link(Link(setup_for(layout, CLASSIC_RULES), layout))


def fair_picture(tiling, extras, seed):
    picture = Layout(Grid(TILINGS[tiling], 7, 7), frozenset(cell for cell in range(49) if cell * cell % 11 < 4))
    layout = finish(make_fair(picture, Grade.TRICKY, [*map(Extra, extras)], Random(seed)))
    return write_link(Link(setup_for(layout, CLASSIC_RULES), layout))


def graded(tiling, width, height, mines, grade, seed):
    setup = Setup(CLASSIC_RULES, Grid(TILINGS[tiling], width, height), mines, no_guess=True, logic=Grade(grade))
    return pack_mines(finish(lay(setup, seed % setup.grid.size, Random(seed))))


def clue_puzzle(tiling, extras, seed):
    """Its link, and the cells of each step of its walkthrough."""
    setup = puzzle_setup(puzzle_preset(TILINGS[tiling], "small"), Grade.TRICKY, extras)
    layout = finish(make_puzzle(setup, Random(seed)))
    steps = [[*shown.step.mines, *shown.step.safe] for shown in finish(walkthrough(layout))]
    return [write_link(Link(setup, layout)), steps]


def advice(tiling, seed):
    position = scattered(TILINGS[tiling], seed, sides=(5, 7), most_covered=24)
    analysis = finish(analyse(position))
    works = [prove_safe(position), prove_next(position), *(prove_cell(position, cell) for cell in analysis.mines)]
    works.append(best_guess(position, analysis))
    return repr([astuple(analysis), *map(finish, works)])
