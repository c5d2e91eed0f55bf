"""A field that is laid before play cannot be lost at the first tap."""

import pytest

from game.cli.words.catalogue import english
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.drawings import FENCE


@pytest.mark.parametrize("rules", ["classic", "hex", "extreme"])
@pytest.mark.parametrize("cell", [3, 5], ids=["a mine", "safe"])
def test_a_dig_elsewhere_is_held_back_with_a_word_until_the_start_is_open(rules, cell):
    rig = Rig().open(FENCE, rules)
    rig.dig(cell)
    advice = rig.app.coach.advice
    assert (rig.session.status, rig.game.opened, advice.subject[0]) == ("ready", 0, 0)
    assert english(advice.message).startswith("Dig the marked cell first")
    rig.dig(0, cell)
    assert rig.game.history[-1].cell == cell


def test_an_extreme_game_that_begins_with_a_flag_is_held_to_its_start_too():
    rig = Rig()
    rig.app.shared_games.open(read_link("rules=extreme&grid=square&size=9x9&mines=20"))
    rig.flag(0)
    mine = max(rig.game.layout.mines)
    rig.dig(mine)
    assert (rig.session.status, rig.game.moves) == ("playing", 1)
    rig.dig(40, mine)
    assert rig.session.status == "lost"


def test_a_hold_in_flag_mode_and_a_chord_are_held_back_and_cost_no_mistake():
    rig = Rig().open("O*... OO..S ....*", mistakes="counted")
    rig.flag(10)
    rig.session.set_flag_mode(True)
    rig.hold(1)
    rig.dig(5)
    assert (rig.game.moves, rig.game.mistakes) == (1, 0)


def test_a_field_that_has_been_seen_or_marks_no_start_can_be_begun_anywhere():
    rig = Rig().open(FENCE)
    rig.dig(0, 3)
    for begin in (rig.app.launcher.reset_field, lambda: rig.open(FENCE), lambda: rig.open("..* *..")):
        begin()
        rig.lose()
        assert rig.session.status == "lost"
