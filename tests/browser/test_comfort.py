"""The settings and small courtesies that make a long game easy on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.browser.rough_hand import RoughHand
from tests.drawings import FENCE


@pytest.fixture
def player(visit):
    return Player(visit(**PHONE))


def test_a_corner_can_be_pulled_under_the_thumb_and_stays_there(player):
    hand = RoughHand(player.tab)
    player.open("rules=classic&grid=square&size=30x16&mines=99")
    for _ in range(3):
        hand.drag((40, 200), (340, 700))
    view, corner = player.page.locator("#viewport").bounding_box(), player.page.locator("#board").bounding_box()
    middle = view["x"] + view["width"] / 2, view["y"] + view["height"] / 2
    assert (corner["x"], corner["y"]) == pytest.approx(middle, abs=1)
    hand.press_at(player.centre(450))
    player.expect_cell(450, "open")
    assert player.page.locator("#board").bounding_box() == corner
    player.button("Fit").tap()
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=1)


def test_cell_size_larger_text_a_hidden_clock_and_no_holds_are_remembered(player):
    page = player.page
    player.open(link_to(FENCE))
    player.click("Pause", "Settings")
    page.get_by_role("slider", name="Cell size").fill("20")
    for name in ("Larger text", "Hide the clock", "Holding a cell"):
        page.get_by_role("switch", name=name).press("Space")
    player.keys("Escape", "Escape")
    assert player.cell(0).bounding_box()["width"] == 20

    player.tab.reload()
    player.open(link_to(FENCE))
    assert player.cell(0).bounding_box()["width"] == 20
    expect(page.locator("html")).to_have_css("font-size", "20px")
    expect(page.locator("#prompts")).to_have_text("Tap Dig")
    RoughHand(player.tab).press_at(player.centre(0), held=True)
    player.expect_cell(0, "open")
    expect(page.locator("#clock")).to_be_hidden()
    player.tap(3)
    expect(page.locator("#clock")).to_be_visible()
    player.open(link_to(FENCE, "extreme", limit="time"))
    expect(page.locator("#clock")).to_be_visible()


def test_a_game_that_the_face_gives_up_comes_back_with_undo(player):
    player.open(link_to(FENCE))
    player.tap(0)
    player.page.locator("#face").tap()
    expect(player.page.locator("#news")).to_have_text("Game given up.")
    notice, face = (player.page.locator(part).bounding_box() for part in ("#notice", "#face"))
    assert notice["y"] + notice["height"] <= face["y"]
    player.button("Undo").tap()
    player.expect_count("open", 12)
    expect(player.button("Undo")).to_be_hidden()


def test_start_game_remembers_each_games_own_last_field(player):
    for picks in (["Classic", "Expert"], ["Hex", "Large", "Hard"]):
        player.click("Start Game")
        player.pick(*picks)
        player.click("Play!")
        player.tab.reload()
    player.click("Start Game")
    for game, caption in (("Classic", "30×16 · 99 mines"), ("Hex", "26×17 · 88 mines")):
        player.pick(game)
        expect(player.page.locator("#preview-caption")).to_contain_text(caption)
