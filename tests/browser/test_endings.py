"""Relax, and the one card that ends a game, on a phone."""

from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.drawings import FENCE

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def test_relax_is_one_press_and_fills_the_screen_with_little_else(visit):
    player = Player(visit(**SMALL_PHONE))
    player.click("Relax")
    player.expect_status("ready")
    board, view = (player.page.locator(part).bounding_box() for part in ("#board", "#viewport"))
    assert all(0.85 < board[side] / view[side] <= 1 for side in ("width", "height"))
    expect(player.page.locator("#clock")).to_be_hidden()
    expect(player.page.locator("#odds")).to_be_hidden()
    player.click("More")
    expect(player.button("Odds")).to_be_visible()
    player.keys("Enter")
    player.expect_status("playing")
    player.click("Pause")
    player.page.get_by_role("switch", name="Clear the Obvious").uncheck()
    player.click("Share")
    link = player.page.get_by_role("textbox", name="What is shared").input_value()
    assert "layout=" in link
    assert "obvious" not in link


def test_the_fatal_mine_stays_clear_of_the_card_when_the_phone_is_turned(visit):
    field = "S" + "." * 15, *["." * 16] * 13, "." * 13 + "***", "." * 13 + "*.."
    player = Player(visit(link_to(" ".join(field)), **PHONE | {"viewport": {"width": 640, "height": 360}}))
    player.keys("Enter", *["ArrowDown"] * 14, "End", "Enter")
    player.expect_status("lost")
    player.page.set_viewport_size(SMALL_PHONE["viewport"])
    player.page.wait_for_function("""() => {
        const mine = document.querySelector("#board [data-state=exploded]"), box = mine.getBoundingClientRect();
        return innerWidth === 360 && document.elementFromPoint(box.left + 9, box.bottom - 9) === mine;
    }""")


def test_a_loss_and_its_review_are_one_card_that_leaves_most_of_the_board(visit):
    player = Player(visit(**SMALL_PHONE))
    player.open(link_to(FENCE))
    player.tap(0, 9)
    card = player.page.locator("#panel > :visible")
    expect(card.get_by_role("button", name="Show Why")).to_be_visible()
    expect(card).to_have_id("result")
    expect(card.locator(".primary:visible")).to_have_text(["Play Again"])
    assert card.bounding_box()["height"] < 640 / 3
