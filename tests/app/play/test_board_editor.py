"""Presses, strokes and the cursor on a board that is edited."""

import pytest

from game.app.controls.keys import Keystroke
from game.app.input.pad import PadPress
from game.app.input.page_protocols import Focus
from game.app.navigation import Screen
from game.app.play.board_editor import BoardEditor, Edit
from game.engine.grid import Grid
from game.engine.tilings import HEX, SQUARE
from tests.app.rig import Rig

A, X, UP, RIGHT = "0", "2", "12", "15"


def watched(tiling=SQUARE, draws=True):
    editor, edits = BoardEditor(Grid(tiling, 5, 3), draws), []
    editor.edited.connect(edits.append)
    return editor, edits


def focused(editor):
    rig = Rig()
    rig.app.screens.open(Screen.HELP)
    rig.page.focused, rig.page.editor = Focus.NOTHING, editor
    return rig


@pytest.mark.parametrize("tiling", [SQUARE, HEX])
def test_a_fast_stroke_leaves_no_gap_and_ends_when_it_lifts(tiling):
    editor, edits = watched(tiling)
    editor.press(5, secondary=True)
    editor.drag(5)
    editor.drag(9)
    editor.lift()
    editor.drag(0)
    assert (edits, editor.cursor.cell) == ([Edit((5,), True), Edit((6, 7, 8, 9), True, True)], 9)


def test_an_editor_that_does_not_draw_takes_only_presses():
    editor, edits = watched(draws=False)
    editor.press(5)
    editor.drag(6)
    assert edits == [Edit((5,))]


def test_keys_press_at_the_cursor_and_draw_with_shift():
    editor, edits = watched()
    rig = focused(editor)
    for code, shift in [("Space", False), ("ArrowUp", False), ("ArrowUp", False), *[("ArrowLeft", True)] * 3]:
        assert rig.router.key(Keystroke(code, code, shift))
    assert edits == [Edit((7,), True), Edit((2,)), Edit((1,), continues=True), Edit((0,), continues=True)]
    assert rig.page.asked == []


def test_a_pad_draws_while_its_button_is_held_and_leaves_by_the_edge():
    editor, edits = watched()
    rig = focused(editor)
    for button, repeat in [(A, False), (RIGHT, False), (A, True), (UP, False), (X, False), (UP, True), (UP, False)]:
        rig.router.pad(PadPress(0, button, repeat))
    assert (edits, rig.page.asked) == ([Edit((7,)), Edit((8,), continues=True), Edit((3,), True)], ["step up"])
