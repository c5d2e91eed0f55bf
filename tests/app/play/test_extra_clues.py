"""Strict play, the coach and replays, with lines, wide clues, runs and regions."""

from dataclasses import replace
from random import Random

import pytest

from game.app.coach.game_review import review_game
from game.app.coach.judgement import Finding
from game.app.replay.commentary import explain
from game.cli.words.catalogue import english
from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, CellState, Move, Status
from game.engine.presets import puzzle_preset
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Mistakes, setup_for
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import Link
from game.generator.puzzles import make_puzzle, puzzle_setup
from game.solver.analysis import Analysis, analyse
from game.solver.arguments import Exhaustion
from game.solver.proof import prove_any
from tests.app.rig import Rig
from tests.solver.clue_puzzles import begin

# The 1 at cell 0 proves the mine at 1. Its wide 0 then clears 2 and 3, and their numbers lead on to the mine at 4.
ROW = Layout(
    Grid(TILINGS["square"], 8, 1), frozenset({1, 4}), given=frozenset({0}), spots=(ClueSpot(1, ClueKind.WIDE),)
)


def opened(layout, mistakes=Mistakes.STRICT):
    rig = Rig()
    rig.app.shared_games.open(Link(replace(setup_for(layout, CLASSIC_RULES), mistakes=mistakes), layout))
    return rig.settle()


def puzzle(grid, grade=Grade.TRICKY, seed=2):
    return finish(make_puzzle(puzzle_setup(puzzle_preset(TILINGS[grid], "small"), grade, Extra), Random(seed)))


def test_a_proved_flag_finds_its_mine_for_good_and_shows_its_wide_clue():
    rig = opened(ROW)
    rig.dig(2)
    assert (rig.game.is_open(2), rig.game.mistakes, rig.session.view.extra_clues()) == (False, 1, ())
    rig.flag(1, 1)
    rig.dig(2)
    assert (rig.game.states[1], rig.game.is_open(2), rig.game.mistakes) == (CellState.DEFUSED, True, 1)
    assert [(clue.cells, clue.mines) for clue in rig.session.view.extra_clues()] == [((0, 2, 3), 0)]


def test_an_unproved_flag_is_refused_alike_on_a_mine_and_on_a_safe_cell():
    seen = []
    for mine in (4, 5):
        rig = opened(replace(ROW, mines=frozenset({1, mine})), Mistakes.COUNTED)
        rig.flag(4, 4)
        seen.append((rig.game.position(), rig.game.history, rig.game.mistakes, english(rig.app.coach.advice.message)))
    assert seen[0] == seen[1]
    assert seen[0][1:3] == ([Move(Action.UNPROVED_FLAG, 4)], 1)
    assert "a flag is a move" in seen[0][3]


def test_a_refused_flag_is_saved_and_judged_as_a_flag():
    rig = opened(ROW)
    rig.flag(4, 6, 1)
    record, marked = Rig(rig.store).session.record(), []
    assert (record.moves, record.replay().mistakes) == (tuple(rig.game.history), 2)
    finish(review_game(record, marked))
    assert [move.finding for move in marked] == [Finding.NEEDLESS_GUESS, Finding.WRONG_FLAG]
    said = english(finish(explain(record.begin(), record.moves[0]))[0].message)
    assert said.startswith("Next: a flag that was refused. A needless guess")


def test_in_counted_play_a_dig_may_be_a_guess_but_a_flag_still_needs_its_proof():
    rig = opened(ROW, Mistakes.COUNTED)
    rig.flag(4)
    assert (rig.game.flags, rig.game.mistakes) == (set(), 1)
    rig.dig(4)
    assert (rig.game.flags, rig.game.mistakes) == ({4}, 2)


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("starved", [False, True], ids=["with a budget", "with none"])
def test_hints_alone_finish_a_puzzle_with_no_refusal(grid, starved, monkeypatch):
    def give_up(position, **options):
        yield 0
        return Analysis((), (), None)

    rig = opened(puzzle(grid))
    if starved:
        monkeypatch.setattr("game.app.play.recent_analyses.analyse", give_up)
        monkeypatch.setattr("game.solver.proof.STEPS", 0)
    for _ in range(400):
        rig.app.coach.go_on()
        rig.settle()
    assert (rig.game.status, rig.game.mistakes) == (Status.WON, 0)


@pytest.mark.parametrize("grid", TILINGS)
def test_in_any_order_of_play_strict_takes_every_certain_move_and_the_coach_has_a_plain_step(grid):
    rig, rng = opened(puzzle(grid, Grade.TOUGH)), Random(0)
    while not rig.game.over:
        position = rig.game.position()
        analysis, [step] = finish(analyse(position, with_odds=False)), finish(prove_any(position))
        assert not isinstance(step.argument, Exhaustion)
        cell = rng.choice(sorted({*analysis.safe, *analysis.mines} - position.defused))
        (rig.flag if cell in analysis.mines else rig.dig)(cell)
    assert (rig.game.status, rig.game.mistakes) == (Status.WON, 0)


def test_the_odds_give_each_cell_of_a_clue_its_own_figure():
    rig = opened(layout := puzzle("square"))
    rig.app.coach.toggle_odds()
    counted = {cell for clue in begin(layout).extra_clues() for cell in clue.cells} - layout.open_at_start
    assert rig.settle().app.coach.odds.labels.keys() >= counted
    assert layout.holes.isdisjoint(rig.app.coach.odds.labels)
