"""What presses do on a board with holes, and where flags are moves."""

import pytest

from game.engine.notes import CellNote
from game.formats.interchange.links import Link
from tests.app.rig import Rig
from tests.app.view.mixed_puzzle import HOLE, LEGEND, LINE, MIXED, NEAR, SETUP, WIDE


@pytest.fixture
def rig():
    rig = Rig()
    rig.app.shared_games.open(Link(SETUP, MIXED))
    rig.settle().session.proved.add(mines=MIXED.mines)  # These tests are about presses, so any right flag will do.
    return rig


def test_the_cursor_begins_beside_a_hole_in_the_middle(rig):
    assert MIXED.grid.middle == HOLE
    assert rig.session.cursor.cell in set(MIXED.grid.neighbours[HOLE]) - MIXED.holes


@pytest.mark.parametrize("place", [LINE, LEGEND, WIDE])
def test_a_press_on_a_clue_that_cannot_chord_is_neither_a_move_nor_a_click(rig, place):
    rig.flag(WIDE)
    before = rig.session.record()
    assert before.moves
    for press in (rig.dig, rig.flag, rig.hold):
        press(place)
    assert (rig.session.record(), rig.session.cursor.cell) == (before, place)


def test_a_number_with_a_run_still_chords(rig):
    rig.flag(0, 1)
    rig.dig(NEAR)
    assert rig.game.is_open(6)


def test_a_hold_waits_for_the_release_where_a_flag_is_a_move(rig):
    assert rig.app.move_maker.hold_is_final(0)


def test_a_flag_chord_finds_its_mines_and_a_found_mine_takes_no_question_mark(rig):
    rig.app.settings.change(flag_chord=True, question_marks=True)
    rig.dig(6, NEAR)
    rig.flag(0)
    assert (rig.game.position().defused, rig.session.pencil.notes, rig.game.mistakes) == ({0, 1}, {}, 0)


def test_a_flag_on_a_question_mark_only_rubs_it_out(rig):
    rig.app.settings.change(question_marks=True)
    rig.session.pencil.toggle(2, CellNote.QUESTION)
    rig.flag(2)
    assert (rig.session.pencil.notes, rig.game.history) == ({}, [])
