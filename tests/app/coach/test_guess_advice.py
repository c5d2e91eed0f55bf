"""The best guess in a hint, in the review of a forced guess, and in the analysis of a position."""

import subprocess
import sys

import pytest

from game.app.coach.position_analysis import PositionAnalysis
from game.app.controls.commands import Command
from game.cli.words.catalogue import english
from game.engine.marks import MarkKind
from tests.app.rig import Rig
from tests.solver.positions import drawn
from tests.words import marked, shown

# On either grid a dig at 1 shows an even bet between cells 0 and 2. The other mine is among the last three.
CORRIDOR = "*S.*.."


def opened(**options):
    rig = Rig().open(CORRIDOR, **options)
    rig.dig(1)
    return rig


def press_hint(rig):
    rig.router.run(Command.HINT)
    rig.settle()
    return rig.app.coach.advice


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_hint_names_one_cell_with_its_risk_a_reason_and_the_chance_of_winning(grid):
    advice = press_hint(opened(grid=grid))
    assert shown(advice.message) == (
        "No cell is certainly safe. The best guess is the [guess] cell, with a 33% chance of a mine. "
        "No other cell wins more often. With best play, you have a 50% chance of winning."
    )
    assert [(mark.kind, mark.cells) for mark in advice.marks] == [(MarkKind.GUESS, (5,))]


@pytest.mark.parametrize("options", [{"rules": "extreme"}, {"mistakes": "counted"}])
def test_the_chance_of_winning_is_left_out_where_a_guess_need_not_stake_the_game(options):
    assert shown(press_hint(opened(**options)).message).endswith("No other cell wins more often.")


def test_the_review_of_a_forced_guess_goes_on_to_a_better_one():
    rig = opened()
    rig.dig(0)
    assert english(rig.app.coach.pages.prompt) == "Best Guess"
    assert marked(press_hint(rig), MarkKind.GUESS) == {5}
    assert press_hint(rig) is None


@pytest.mark.parametrize(("drawing", "mine"), [("S.* ...", 2), ("S.. ..*", 5)])
def test_either_cell_of_a_fifty_fifty_was_the_best_guess(drawing, mine):
    rig = Rig().open(drawing)
    rig.dig(0)
    rig.dig(mine)
    (verdict,) = rig.app.coach.pages.pages
    assert shown(verdict.message).endswith("a 50% chance of a mine. There was no better guess.")


def test_the_risks_show_while_the_guess_is_chosen_and_the_choice_can_be_stopped():
    rig = Rig(slow=True)
    analysis = PositionAnalysis(rig.host, drawn("HHHHHHHHH " * 4 + "HHHH2HHHH " + "HHHHHHHHH " * 4, 15))
    analysis.changed.connect(lambda: analysis.odds.labels and analysis.stop())
    analysis.resume()
    rig.settle()
    assert (set(analysis.odds.labels.values()), analysis.done) == ({"25"}, False)


def test_the_search_is_not_loaded_with_the_coach():
    parts = "game.app.coach.hints, game.app.coach.review, game.app.coach.position_analysis"
    code = f"import sys, {parts}; sys.exit('game.solver.guessing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
