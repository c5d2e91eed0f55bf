"""Hexcells levels, from the paste to the saved file."""

from playwright.sync_api import expect

from game.formats.interchange.files import read_file
from tests.browser.player import Player
from tests.formats.hexcells_levels import level


def test_a_post_lists_its_levels_and_one_is_played_and_saved(visit):
    player = Player(visit())
    page, fair, unfair = player.page, level(title="<b>Tiny</b>"), level("|+\n\nx\n\no")
    player.click("Start Game", "Files")
    page.fill("#files-text", f"Three of mine:\n{unfair}\n{fair[:-67]}\n{fair}")
    player.click("Open the Text")
    expect(page.locator("#files-status")).to_have_text("2 ready to open; 1 cannot be opened.")
    expect(page.locator("#files-list li").last).to_contain_text("<b>Tiny</b> · Tester · 9 cells, 4 mines")

    player.click("Play: Level 1")
    expect(page.locator("#not-strict-text")).to_contain_text("This field needs a guess")
    player.click("Cancel", "Play: Level 3")
    expect(page.locator("#board [data-cell]")).to_have_count(9)

    page.evaluate("document.querySelector('[data-do=save-result]').click()")
    expect(page.locator("#save-sheet [data-do=save-as]:visible")).to_have_count(2)  # Its link, and the level.
    with page.expect_download() as download:
        page.click("#save-sheet [data-with=link]")
    assert read_file(download.value.path().read_bytes()).layout == read_file(fair.encode())
