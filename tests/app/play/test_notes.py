"""Notes, question marks, and numbers less their flags."""

import pytest

from game.app.controls.keys import Keystroke
from game.app.input.pad import PadPress
from game.app.view.speech import Overlaid, cell_label
from game.cli.words.catalogue import english
from game.engine.notes import CellNote
from tests.app.rig import Rig
from tests.drawings import FENCE

MINE, SAFE, QUESTION = CellNote


@pytest.fixture
def rig():
    rig = Rig().open(FENCE)
    rig.dig(0)
    return rig


def test_with_the_pencil_in_hand_no_press_is_a_move(rig):
    before = rig.session.record()
    rig.session.pencil.take_or_put_down()
    rig.dig(3, 4, 4, 2)
    rig.flag(9)
    rig.hold(10)
    rig.session.pencil.take(QUESTION)
    rig.dig(5)
    assert rig.session.pencil.notes == {3: SAFE, 9: MINE, 10: MINE, 5: QUESTION}
    assert (rig.session.record().moves, rig.session.clicks) == (before.moves, before.clicks)


def test_notes_change_no_rule_and_go_when_their_cell_is_opened_or_flagged(rig):
    for cell, note in ((4, MINE), (3, SAFE), (9, MINE)):
        rig.session.pencil.toggle(cell, note)
    rig.flag(3)
    assert (rig.game.mines_left, rig.game.position().flags) == (3, {3})
    rig.dig(4)
    assert rig.session.pencil.notes == {9: MINE}


def test_notes_are_saved_with_the_game_even_before_its_first_move():
    rig = Rig()
    rig.app.launcher.quick_start()
    rig.session.pencil.toggle(7, QUESTION)
    rig.settle()
    assert Rig(rig.store).session.pencil.notes == {7: QUESTION}
    other = Rig(seed=2)
    other.restore(rig.back_up())
    other.app.launcher.continue_game()
    assert other.session.pencil.notes == {7: QUESTION}


def test_one_key_goes_through_the_notes_and_another_clears_and_brings_them_back(rig):
    rig.session.point_at(4)
    written = []
    for _ in range(5):
        rig.router.key(Keystroke("KeyE", "e"))
        written.append(rig.session.pencil.notes.get(4))
    assert written == [MINE, SAFE, QUESTION, None, MINE]
    rig.router.key(Keystroke("KeyC", "c"))
    assert rig.session.pencil.notes == {}
    rig.router.key(Keystroke("KeyC", "c"))
    assert rig.session.pencil.notes == {4: MINE}


def test_a_pad_writes_notes_on_covered_cells_and_clears_them_on_an_open_one(rig):
    for cell, notes in ((4, {4: MINE}), (0, {}), (0, {4: MINE})):
        rig.session.point_at(cell)
        rig.router.pad(PadPress(0, "11"))
        assert rig.session.pencil.notes == notes


def test_a_pad_that_was_rebound_before_there_were_notes_keeps_its_mute(rig):
    rig.app.settings.change(pad={"mute": ["11"]})
    rig.router.pad(PadPress(0, "11"))
    assert rig.app.settings.current.muted


@pytest.mark.parametrize(("asked", "cycle"), [(False, "F.F."), (True, "F?.F")])
def test_the_flag_cycle_has_question_marks_only_if_asked(rig, asked, cycle):
    rig.app.settings.change(question_marks=asked)
    shown = ""
    for _ in cycle:
        rig.flag(4)
        shown += "F" if rig.game.flags else "?" if rig.session.pencil.notes else "."
    assert shown == cycle


def test_a_screen_reader_hears_notes_and_what_a_number_still_needs(rig):
    rig.flag(3)
    view = rig.session.view
    assert english(cell_label(view, 4, Overlaid(note="mine"))) == "covered, trial mine, row 1, column 5"
    assert english(cell_label(view, 8, Overlaid(), less_flags=True)).startswith("3, or 2 less its flags")
    assert (view.counted_by(8), view.counted_by(0), view.counted_by(4)) == ([3, 9, 15], [], [])
