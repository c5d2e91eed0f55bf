"""Strict play where the solver cannot count the whole position."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

from game.app.sources.campaign import numbered_pack
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move, Status
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES, PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from game.formats.interchange.links import Link
from game.generator import fairness
from game.solver import analysis, nearby, proof
from game.solver.analysis import STEPS, Analysis, analyse
from tests.app.rig import Rig
from tests.solver.checker import is_certain
from tests.solver.positions import lattice

HARD_LAYOUTS = [numbered_pack().puzzles[str(number)].read_layout() for number in range(70, 121, 10)]
HARD_PUZZLES = [Link(setup_for(layout, PUZZLE_RULES), layout) for layout in HARD_LAYOUTS]


def tangled(spare_rows=0, spare_mines=()):
    """A puzzle with a number at every odd row and column, and perhaps more rows below."""
    position, mines = lattice(31, seed=1)
    grid = Grid(position.grid.tiling, 31, 31 + spare_rows)
    given = frozenset(cell for cell, clue in enumerate(position.clues) if clue is not None)
    layout = Layout(grid, mines.union(spare_mines), given=given)
    return Link(setup_for(layout, CLASSIC_RULES), layout)


def launched(link):
    rig = Rig()
    rig.app.launcher.launch(Record(link.setup, link.layout, source=Source(SourceKind.SHARED), fair=True))
    rig.settle()
    return rig


@pytest.fixture
def no_budget(monkeypatch):
    """Every position is past the budget, with nothing salvaged."""

    def give_up(position, **options):
        yield 0
        return Analysis((), (), None)

    monkeypatch.setattr("game.app.play.recent_analyses.analyse", give_up)


def test_a_guess_is_refused_whether_or_not_it_is_a_mine(monkeypatch):
    # A tenth of each budget runs out in the same way, and sooner.
    for module, name in ((nearby, "STEPS"), (proof, "STEPS"), (analysis, "_FALLBACK_STEPS")):
        monkeypatch.setattr(module, name, getattr(module, name) // 10)
    monkeypatch.setattr("game.app.play.recent_analyses.analyse", partial(analyse, steps=STEPS // 10))
    guess, seen = 31 * 33, []
    for mine in (guess, guess + 5):
        rig = launched(tangled(spare_rows=3, spare_mines=[*range(31 * 31, 31 * 32), mine]))
        rig.dig(guess)
        seen.append((rig.game.position(), rig.game.history, rig.game.mistakes, rig.app.coach.advice))
    assert seen[0] == seen[1]
    assert not finish(analyse(rig.game.position(), STEPS // 10)).exact
    assert (rig.game.is_open(guess), rig.game.mistakes) == (False, 1)


def test_a_fair_puzzle_is_finished_by_digging_what_the_solver_shows():
    rig = Rig()
    rig.app.shared_games.open(tangled())
    rig.settle()
    while not rig.game.over:
        safe = finish(analyse(rig.game.position())).safe
        assert safe
        for cell in safe:
            rig.session.play(Action.DIG, cell)
    assert (rig.game.status, rig.game.mistakes) == (Status.WON, 0)


@pytest.mark.parametrize("link", HARD_PUZZLES[:2])
def test_a_dig_that_the_numbers_nearby_prove_goes_ahead_and_no_unproved_one_does(link, no_budget):
    position = Game(link.setup, link.layout).position()
    by_numbers = finish(analyse(position, use_count=False)).safe
    for cell in (cell for cell, clue in enumerate(position.clues) if clue is None):
        rig = launched(link)
        rig.dig(cell)
        assert (cell in by_numbers) <= rig.game.is_open(cell) <= is_certain(position, cell, False)


@pytest.mark.parametrize("link", HARD_PUZZLES)
@pytest.mark.parametrize("starved", ["nearby", "proof"])
def test_hints_finish_a_fair_puzzle_with_no_refusal_however_small_the_budget(link, starved, no_budget, monkeypatch):
    monkeypatch.setattr("game.solver.nearby.STEPS", 0)
    if starved == "proof":
        monkeypatch.setattr("game.solver.proof.STEPS", 0)
    rig = launched(link)
    for _ in range(2000):
        rig.app.coach.go_on()
        rig.settle()
    assert (rig.game.status, rig.game.mistakes) == (Status.WON, 0)


@pytest.mark.parametrize("link", HARD_PUZZLES)
def test_in_any_order_of_play_some_dig_is_accepted_and_hidden_mines_have_no_say(link, no_budget, monkeypatch):
    monkeypatch.setattr("game.solver.nearby.STEPS", 0)
    rng, layout, game, twins = Random(0), link.layout, Game(link.setup, link.layout), 0
    while not game.over:
        position = game.position()
        offered, provable = finish(fairness.next_certain_cells(layout, position))[1], finish(analyse(position)).safe
        assert set() < set(offered) <= set(provable)
        rig = Rig()
        rig.app.launcher.launch(Record(link.setup, layout, tuple(game.history), source=Source(SourceKind.ENDLESS)))
        rig.dig(offered[-1])
        assert rig.game.is_open(offered[-1])
        if twin := _same_to_the_player(layout, position):
            twins += 1
            assert finish(fairness.next_certain_cells(twin, position))[1] == offered
        game.play(Move(Action.DIG, rng.choice(provable)))
    assert twins


def _same_to_the_player(layout, position):
    """The field with one mine moved, such that no open number changes."""
    covered = {cell for cell, clue in enumerate(position.clues) if clue is None}
    numbers = {cell: {*layout.grid.neighbours[cell]} - covered - layout.silent for cell in covered}
    for mine, safe in product(sorted(layout.mines), sorted(covered - layout.mines)):
        if numbers[mine] == numbers[safe]:
            return replace(layout, mines=layout.mines ^ {mine, safe}, silent=layout.silent - {safe})
    return None
