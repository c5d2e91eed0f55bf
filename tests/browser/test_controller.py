"""A simulated controller alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.journeys import walk, win
from tests.browser.player import (
    DOWN,
    LEFT,
    LT,
    RB,
    RIGHT,
    SAME_FIELDS,
    SELECT,
    SIMULATED_PADS,
    START,
    UP,
    A,
    B,
    Player,
    X,
    link_to,
)
from tests.drawings import FENCE

WAYS = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}


@pytest.fixture
def player(visit):
    return Player(visit(script=SIMULATED_PADS + SAME_FIELDS))


def go_to(player, target, slot=0):
    """Steer the focus to a control as a player would, by where it lies."""
    towards = """target => {
        const box = control => (control.closest("label") ?? control).getBoundingClientRect();
        const [to, at] = [box(target), box(document.activeElement)];
        if (target === document.activeElement) return null;
        return to.top >= at.bottom ? "Down" : to.bottom <= at.top ? "Up" : to.left > at.left ? "Right" : "Left";
    }"""
    for _ in range(20):
        if (way := target.evaluate(towards)) is None:
            return
        player.press(WAYS[way], slot=slot)
    pytest.fail(f"The D-pad does not reach {target}")


def go_to_result(player):
    """A press straight after the last move is taken for one too many, so it is repeated."""
    for _ in range(100):
        if not player.page.locator("#board :focus").count():
            return
        player.press(A)
    pytest.fail("A does not lead to the result")


def choose(player, *targets):
    for target in targets:
        go_to(player, player.button(target) if isinstance(target, str) else target)
        player.press(A)


def test_from_the_menu_to_a_win_on_both_grids(player):
    def dig(cell):
        walk(player, tiles, cell, lambda way: player.press(WAYS[way]))
        player.press(A)

    player.plug()
    for game, tiles in [("Classic", "Squares"), ("Hex", "Hexagons")]:
        choose(player, "Start Game", player.page.get_by_role("radio", name=game).first, "Play!")
        expect(player.page.locator("#prompts")).to_have_text("A DigX Flag")
        win(player, tiles, dig)
        expect(player.page.locator("#prompts")).to_have_text("A Result")
        go_to_result(player)
        choose(player, "Main Menu")
        player.expect_screen("menu")


def test_settings_custom_figures_lessons_and_rebinding(player):
    page = player.page
    player.click("Controls")
    player.plug()
    expect(page.get_by_role("radio", name="Controller")).to_be_focused()
    player.press(B)
    choose(player, "Settings", page.get_by_role("radio", name="Light"))
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    go_to(player, page.get_by_label("Music"))
    player.press(LEFT)
    expect(page.locator("[data-shows=music_volume]")).to_have_text("35")
    choose(player, page.get_by_label("Double Extreme"))
    expect(page.get_by_label("Double Extreme")).to_be_checked()
    player.press(B)

    choose(player, "How To Play")
    player.press(DOWN, X)
    expect(page.locator("#practice-classic [data-state=flag]")).to_have_count(1)
    player.press(B)

    choose(player, "Controls", "X: change for Flag")
    player.press(SELECT)
    expect(page.locator("#rebind-news")).to_contain_text("Select is now Flag. It was Odds")
    player.press(B)

    choose(player, "Start Game", page.get_by_role("radio", name="Custom"))
    go_to(player, page.locator("#start").get_by_label("Width"))
    player.press(RB, RIGHT)
    choose(player, "Play!")
    player.press(SELECT)
    player.expect_count("covered", 20 * 9 - 1)

    player.plug(slot=1, name="Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)")
    expect(page.locator("#prompts")).to_have_text("B Dig− Flag")
    expect(page.locator("#hint")).to_have_attribute("data-pad", "X")
    expect(page.locator("#about-pad")).to_contain_text("B picks and A goes back")
    player.press(RIGHT)
    expect(page.locator("#prompts")).to_have_text("A DigSelect Flag")


def test_plugging_holding_triggers_panning_and_rumble(player):
    page = player.page
    page.evaluate("twoFrames().then(() => polls = 0).then(twoFrames)")
    assert page.evaluate("polls") == 0
    player.open(link_to(FENCE))
    player.plug(slot=2)
    for level in (0.3, 0.7, 0.5, 0.8, 0):
        player.push(LT, level, slot=2)
    player.expect_counter("moves", 1)

    player.plug(slot=0, mapping="", axes=(0, 0, -1, -1))
    page.evaluate("tilt(0, 0, 1)")
    expect(player.cell(5)).to_have_attribute("data-cursor", "")
    page.evaluate("tilt(0, 0, 0)")
    page.evaluate("unplug(2)")
    player.expect_status("playing")
    player.press(START)
    player.push(A, 1)
    page.evaluate("new Promise(done => setTimeout(done, 450)).then(twoFrames)")  # Held past the delay of a repeat.
    player.push(A, 0)
    player.expect_status("playing")
    player.press(LEFT, LEFT, A)
    player.expect_status("lost")
    assert page.evaluate("rumbles") == 1

    page.evaluate("unplug(0)")
    player.plug()
    player.open("rules=classic&grid=square&size=100x60&mines=600")
    player.press(X)
    page.evaluate("tilt(0, 2, 1)")
    expect(player.cell(3099)).to_be_in_viewport()
    page.evaluate("tilt(0, 2, 0)")
    player.press(LEFT)
    expect(player.cell(3049)).to_be_in_viewport()
    page.evaluate("unplug(0)")
    player.expect_status("paused")
    page.evaluate("twoFrames().then(() => polls = 0).then(twoFrames)")
    assert page.evaluate("polls") == 0

    player.open(link_to(FENCE))
    player.plug(mapping="", axes=(0, 0, -1, 0, 0, -1, 0, 0))
    player.press(A, 7)  # Start, in XInput's order.
    player.expect_status("paused")


def test_buttons_name_their_shortcuts_and_the_result_is_reached_and_returned_to(player):
    player.plug()
    choose(player, "Start Game")
    player.press(START)
    player.expect_screen("game")
    expect(player.page.locator("#hint")).to_have_attribute("data-pad", "Y")
    player.press(START, UP)
    expect(player.button("Quit to Main Menu")).to_be_focused()
    player.press(DOWN, A)
    player.expect_screen("game")
    player.page.set_viewport_size({"width": 1920, "height": 1080})
    player.open(link_to(FENCE))
    player.press(A, RIGHT, RIGHT, RIGHT, A)
    player.expect_status("lost")
    player.press(*[RIGHT] * 6)
    expect(player.page.locator("#panel :focus")).to_be_visible()
    choose(player, player.page.locator("#result summary"), "Watch Replay")
    player.expect_screen("replay")
    player.press(B)
    expect(player.button("Watch Replay")).to_be_focused()
