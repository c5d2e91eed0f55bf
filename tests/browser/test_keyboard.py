"""The keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import StoppedClock
from tests.browser.journeys import walk, win
from tests.browser.player import SAME_FIELDS, Player, link_to
from tests.drawings import FENCE


@pytest.fixture
def player(visit):
    return Player(visit(script=SAME_FIELDS))


def test_from_the_menu_to_a_win_and_a_loss_on_both_grids(player):
    def act(key):
        return lambda cell: (walk(player, tiles, cell, lambda way: player.keys(f"Arrow{way}")), player.keys(key))

    player.keys("ArrowDown", "ArrowDown")
    for tiles, picks in [("Squares", []), ("Hexagons", ["Shift+Tab"] * 3 + ["ArrowRight"] + ["Tab"] * 4)]:
        expect(player.button("Start Game")).to_be_focused()
        player.keys("Enter", *picks)
        expect(player.button("Play!")).to_be_focused()
        player.keys("Enter")
        win(player, tiles, act("Enter"), act("Space"))
        mine = player.cells("[data-state=flag]")[0]
        player.keys("Escape", "ArrowDown", "Space")
        act("Shift+Space")(mine)
        player.expect_status("lost")
        player.keys("Tab")
        expect(player.button("Play Again")).to_be_focused()
        player.keys("Tab", "Tab", "Enter")


def test_a_held_key_acts_once_and_the_browser_keeps_its_shortcuts(player):
    player.click("Start Game")
    for _ in range(5):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.expect_status("ready")
    for _ in range(4):
        player.page.keyboard.down("Space")
    player.page.keyboard.up("Space")
    player.expect_cell(40, "flag")
    player.keys("End", "KeyW")
    assert player.cursor == 35

    player.page.evaluate(
        "window.taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.code))"
    )
    player.keys("Control+KeyF", "Alt+KeyD", "Meta+KeyS", "KeyQ", "F2", "KeyF")
    assert player.page.evaluate("taken") == ["F2", "KeyF"]
    player.expect_count("covered", 81)
    expect(player.button("Flag Mode")).to_have_attribute("aria-pressed", "true")


def test_a_key_is_rebound_shown_kept_and_restored(player):
    player.button("Controls").press("Enter")
    player.button("Enter: change for Dig").press("Enter")
    player.keys("Space")
    expect(player.page.locator("#rebind-news")).to_contain_text("It was Flag, which takes Enter")
    expect(player.button("Space: change for Dig")).to_be_focused()
    player.tab.reload()
    player.open(link_to(FENCE))
    player.keys("Space")
    player.expect_count("open", 12)
    expect(player.page.locator("#prompts")).to_have_text("Space DigEnter Flag")
    player.click("Pause", "Quit to Main Menu", "Controls")
    player.pick("Keyboard")
    player.click("Restore Defaults")
    expect(player.button("Enter: change for Dig")).to_be_visible()


def test_no_key_digs_twice(player):
    player.open(link_to(FENCE))
    player.keys("Enter", "End", "ArrowLeft", "ArrowLeft", "Enter")
    StoppedClock(player.page)
    player.button("Take Back").press("Enter")
    player.keys("Enter")
    assert player.status == "playing"


def test_no_key_digs_unseen(player):
    player.open(link_to(FENCE))
    player.page.locator("#face").focus()
    player.open("rules=classic&grid=square&size=100x60&mines=600")
    expect(player.cell(3050)).to_be_focused()
    player.page.locator("#viewport").evaluate("view => view.scrollTo(0, 0)")
    player.keys("Space")
    expect(player.cell(3050)).to_be_in_viewport()
    assert player.status == "ready"
