"""What the result card offers, and how a finished board looks."""

import pytest

from game.app.screens.ending_choices import ending_choices
from game.engine.moves import CellState
from game.engine.rules import ALL_RULES
from game.engine.source import Rival, Source, SourceKind
from tests.app.rig import Rig
from tests.drawings import FENCE, FENCE_MINES, PUZZLE

DAILY = Source(SourceKind.DAILY, "2027-01-15")


@pytest.mark.parametrize(
    ("drawing", "won", "source", "next_daily", "on_card", "in_details"),
    [
        (FENCE, True, Source(), False, "play-again same-field", "share-result"),
        (FENCE, False, Source(), False, "play-again take-back", "same-field share-result"),
        (FENCE, True, DAILY, True, "next-daily share-result play-again", ""),
        (FENCE, True, DAILY, False, "share-result play-again", ""),
        (FENCE, False, DAILY, True, "play-again next-daily share-result", "take-back"),
        (FENCE, True, Source(rival=Rival("Ann", "a")), False, "send-run rematch play-again", "same-field share-result"),
        (FENCE, True, Source(rival=Rival("Ann")), False, "send-run play-again", "same-field share-result"),
        (PUZZLE, True, Source(SourceKind.SHARED), False, "play-again to-puzzles", "share-result result-edit"),
        (PUZZLE, True, Source(SourceKind.DRAFT), False, "play-again to-maker", "share-result"),
    ],
)
def test_an_ending_has_one_main_button_and_few_beside_it(drawing, won, source, next_daily, on_card, in_details):
    rig = Rig().open(drawing, mistakes="fatal")
    rig.dig(0)
    rig.win() if won else rig.lose()
    choices = ending_choices(rig.session.view, source, next_daily)
    assert ([choices.main, *choices.beside], choices.in_details) == (on_card.split(), in_details.split())


@pytest.mark.parametrize("rules", ["hex", "extreme"])
def test_a_win_by_flags_leaves_no_cell_covered_and_claims_no_digs(rules):
    rig = Rig().open(FENCE, rules)
    rig.dig(0)
    rig.flag(*FENCE_MINES)
    assert CellState.COVERED not in rig.session.view.states
    assert rig.summary.score.solved == 1


def test_the_next_daily_is_one_that_is_not_cleared_and_if_possible_not_tried():
    rig, (classic, hexes, extreme, _) = Rig(), ALL_RULES.values()
    dailies, day = rig.app.daily_games, rig.today.isoformat()
    assert dailies.next_after(classic, "2027-01-14") is classic
    dailies.play(classic, rig.today)
    rig.settle().dig(rig.game.start)
    rig.lose()
    assert dailies.next_after(classic, day) is hexes
    assert dailies.next_after(hexes, day) is extreme
