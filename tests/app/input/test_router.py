"""What each key and pad button does, by the screen and the focus."""

import pytest

from game.app.controls.commands import Command, Device
from game.app.controls.keys import Keystroke
from game.app.input.pad import PadPress
from game.app.input.page_protocols import Focus
from game.app.input.rebinding import BindingSlot
from game.app.navigation import Screen
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from tests.app.fake_page import FakeBoard
from tests.app.rig import Rig
from tests.drawings import FENCE

A, B, X, RB, START, UP, DOWN, RIGHT = "0", "1", "2", "5", "9", "12", "13", "15"


@pytest.fixture
def rig():
    return Rig().open(FENCE)


def keys(rig, *names, repeat=False):
    """Whether the game used each."""
    strokes = (Keystroke(f"Key{name}", name.lower()) if len(name) == 1 else Keystroke(name, name) for name in names)
    return [rig.router.key(stroke, repeat) for stroke in strokes]


def pad(rig, *buttons, repeat=False):
    for button in buttons:
        rig.router.pad(PadPress(0, button, repeat))


def on_screen(rig, screen, focus):
    rig.app.screens.open(screen)
    rig.page.focused = focus


def test_on_the_board_keys_steer_dig_flag_and_read_out(rig):
    assert keys(rig, "Enter", "End", "ArrowLeft", "A", "Space", "N", "Q") == [True] * 6 + [False]
    assert (rig.game.opened, rig.game.flags, rig.app.device.current) == (12, {3}, Device.KEYBOARD)
    assert rig.page.asked[0].startswith("Around row 1, column 4.")


def test_arrows_follow_the_screen_on_a_turned_board(rig):
    rig.board.turned = True
    keys(rig, "ArrowDown", "ArrowLeft")
    assert rig.session.cursor.cell == 7


def test_only_steering_and_zooming_repeat(rig):
    assert all(keys(rig, "Enter", "F", "H", "Escape", "D", repeat=True))
    rig.router.key(Keystroke("Equal", "+"), repeat=True)
    rig.router.key(Keystroke("Digit0", "0"), repeat=True)
    assert (rig.session.status, rig.session.flag_mode, rig.session.cursor.cell) == ("ready", False, 1)
    assert rig.board.asked == [1.25]


def test_no_move_is_made_unseen(rig):
    rig.board.out_of_view.add(0)
    keys(rig, "Enter")
    assert rig.game.opened == 0
    keys(rig, "Enter")
    assert rig.game.opened == 12


def test_after_a_game_the_dig_key_goes_to_the_result_but_not_at_once(rig):
    keys(rig, "Enter", "D", "D", "D", "Enter", "Enter")
    assert rig.page.asked == []
    rig.time += 400
    keys(rig, "Enter")
    assert rig.page.asked == ["result"]


@pytest.mark.parametrize(("by_pointer", "over"), [(False, False), (True, True)])
def test_a_key_that_took_a_move_back_does_not_make_it_again(rig, by_pointer, over):
    rig.dig(0, 3)
    rig.app.launcher.take_back()
    rig.router.button_pressed(by_pointer)
    keys(rig, "Enter")
    assert rig.game.over is over


def test_a_second_press_that_a_busy_page_handles_late_is_still_a_second_press(rig):
    rig.dig(0, 3)
    rig.app.launcher.take_back()
    rig.router.button_pressed(by_pointer=False)
    made_at, rig.time = rig.time + 150, rig.time + 2000
    rig.router.key(Keystroke("Enter", "Enter"), made_at=made_at)
    rig.router.pad(PadPress(0, A), made_at=made_at)
    assert not rig.game.over


def test_the_browser_keeps_its_shortcuts_and_the_keys_of_a_dialog(rig):
    assert not rig.router.key(Keystroke("KeyF", "f", shortcut=True))
    assert keys(rig, "Tab", "F5") == [False, False]
    rig.page.dialog = True
    assert keys(rig, "Escape", "H") == [False, False]


def test_a_key_brings_a_lost_focus_back_to_the_board_but_leaves_a_button_its_own(rig):
    rig.page.focused = Focus.BUTTON
    assert (keys(rig, "Enter"), rig.game.opened) == ([False], 0)
    rig.page.focused = Focus.NOTHING
    assert (keys(rig, "Enter"), rig.game.opened) == ([True], 12)


@pytest.mark.parametrize(
    ("focus", "used", "asked"),
    [
        (Focus.BUTTON, [True, True, True], ["step down", "step right"]),
        (Focus.RADIO, [True, False, True], ["step down"]),
        (Focus.SLIDER, [True, False, False], ["step down"]),
        (Focus.TYPING, [False, False, False], []),
    ],
)
def test_in_a_menu_a_control_keeps_the_keys_that_it_needs(rig, focus, used, asked):
    on_screen(rig, Screen.SETTINGS, focus)
    assert (keys(rig, "ArrowDown", "ArrowRight", "M"), rig.page.asked) == (used, asked)
    keys(rig, "Escape")
    assert rig.app.screens.current is Screen.GAME


@pytest.mark.parametrize(
    ("focus", "asked"),
    [
        (Focus.BUTTON, ["step right", "press"]),
        (Focus.RADIO, ["choose 1", "press"]),
        (Focus.SLIDER, ["adjust 1", "adjust 10", "press"]),
    ],
)
def test_in_a_menu_a_pad_works_the_focused_control(rig, focus, asked):
    on_screen(rig, Screen.SETTINGS, focus)
    pad(rig, RIGHT, RB, A)
    pad(rig, A, B, repeat=True)
    assert (rig.page.asked, rig.app.screens.current) == (asked, Screen.SETTINGS)


def test_back_closes_one_thing_at_a_time(rig):
    rig.dig(0)
    rig.router.run(Command.HINT)
    rig.page.dialog, rig.page.focused = True, Focus.BUTTON
    stages = []
    for _ in range(3):
        pad(rig, B)
        stages.append((rig.page.dialog, bool(rig.app.coach.advice), rig.session.paused))
    assert stages == [(False, True, False), (False, False, False), (False, False, True)]
    rig.page.focused = Focus.BUTTON
    pad(rig, START)
    assert not rig.session.paused


def test_a_pad_leaves_a_board_by_its_edge_but_never_in_the_middle_of_the_game(rig):
    pad(rig, UP)
    assert rig.page.asked == []
    practice = FakeBoard(MoveMaker(GameSession(rig.host, rig.session.record()), rig.app.settings))
    on_screen(rig, Screen.HELP, Focus.BOARD)
    rig.page.board = practice
    pad(rig, UP, DOWN, X)
    assert (rig.page.asked, practice.move_maker.session.game.flags, rig.game.flags) == (["step up"], {6}, set())


def test_a_binding_that_waits_takes_the_next_press(rig):
    rig.app.rebinding.begin(BindingSlot(Device.GAMEPAD, Command.HINT, 0))
    pad(rig, A)
    assert (rig.game.opened, rig.app.settings.current.pad.command_for([A])) == (0, Command.HINT)
