"""A huge field is drawn only near the view, a little each frame. It must still look and play like any other."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import DESKTOP, PHONE
from tests.browser.huge import HUGE_FIELD, PICTURES
from tests.browser.player import SIMULATED_PADS, Player, link_to

TILES = 6000


def share_drawn(player, board="board"):
    """Waits until the view has no holes and every tile has its place."""
    element = player.page.locator(f"#{board}")
    player.page.wait_for_function(f"board => !({PICTURES})(board).holes", arg=element.element_handle())
    expect(element.locator("[data-detail=skipped]")).to_have_count(0)
    return element.evaluate(PICTURES)["drawn"]


@pytest.mark.parametrize(
    ("grid", "device"),
    [pytest.param("square", DESKTOP, marks=pytest.mark.slow), ("hex", PHONE)],
    ids=["desktop", "turned"],
)
def test_a_huge_field_has_no_holes_whatever_the_player_does(visit, grid, device):
    player = Player(visit(link_to(HUGE_FIELD, "hex", grid), **device))
    board = player.page.locator("#board")
    assert 0 < share_drawn(player) < 0.8
    expect(board.get_by_role("gridcell")).to_have_count(TILES)

    player.keys("Enter")
    expect(board).to_have_attribute("aria-busy", "false")
    assert len(player.cells("[data-state=open]")) == 98 * 60
    expect(player.cell(0)).to_have_attribute("aria-label", "blank, row 1, column 1")

    player.cell(TILES - 1).click(button="right")  # It is far out of view.
    player.expect_cell(TILES - 1, "flag")
    assert share_drawn(player) < 0.8
    player.keys("Home", "ArrowLeft" if grid == "square" else "ArrowUp")
    expect(player.cell(TILES - 100)).to_be_focused()
    player.keys("Escape", "Escape")
    assert share_drawn(player) < 0.8
    player.keys("Digit0")
    assert share_drawn(player) == 1
    player.keys("Digit0")

    player.cell(98).click()
    player.expect_count("mine", 59)
    player.page.click("#result summary")
    player.click("Watch Replay")
    expect(player.page.locator("#replay-count")).to_have_text("Move 3 of 3")
    assert share_drawn(player, "replay-board") > 0
    player.click(*["Previous move"] * 3)
    expect(player.page.locator("#replay-board [data-state=covered]")).to_have_count(TILES)


def test_a_huge_position_gets_its_odds_and_a_pad_pans_it(visit):
    player = Player(visit(script=SIMULATED_PADS))
    position = "\n".join(["100x40x400", f"1{'H' * 99}", *["H" * 100] * 39])
    player.click("Start Game", "Files")
    player.page.set_input_files(
        "[type=file]", {"name": "a.mine", "mimeType": "text/plain", "buffer": position.encode()}
    )
    expect(player.page.locator("#analysis-board [data-odds]")).to_have_count(3)
    expect(player.page.locator("#analysis-rest")).to_have_text("Other cells have a 10% chance of a mine.")
    assert share_drawn(player, "analysis-board") < 1
    player.plug()
    player.page.evaluate("tilt(0, 2, 1)")
    player.page.wait_for_function("document.getElementById('analysis-frame').scrollLeft > 1000")
    assert share_drawn(player, "analysis-board") < 1
