"""The maker, with each device, and what it shares."""

from playwright.sync_api import expect

from game.app.coach.walkthrough import walkthrough
from game.engine.work import finish
from game.formats.interchange.links import read_link
from tests.browser.harness.tab import PHONE
from tests.browser.player import DOWN, SELECT, SIMULATED_PADS, A, B, Player, Y, link_to
from tests.drawings import PUZZLE

ROW = 10
"""A new drawing has nine cells a row, and a margin."""
TITLE = "<b>Face</b> & 顔"


def centre(player, place):
    box = player.cell(place, "maker-board").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(player, first, *others):
    player.touch("Start", centre(player, first))
    for place in others:
        player.touch("Move", centre(player, place))
    player.touch("End")


def drawn(player, state):
    tiles = player.page.locator(f'#maker-board [data-state="{state}"]:not([data-margin])')
    return tiles.evaluate_all("tiles => tiles.map(tile => +tile.dataset.cell)")


def shared_link(player, title):
    player.page.get_by_label("Title").fill(title)
    player.click("As a Link")
    return player.page.input_value("#share-words").partition("#")[2]


def solve(player, layout):
    for step, _, _ in finish(walkthrough(layout)):
        for cell in map(layout.grid.public_number, step.safe):
            if player.cell(cell).get_attribute("data-state") == "covered":
                player.tap(cell)
                player.expect_cell(cell, "open")
    player.expect_status("won")


def test_a_puzzle_is_drawn_on_a_phone_made_fair_shared_and_solved_in_a_fresh_profile(visit):
    artist = Player(visit(**PHONE))
    artist.click("Puzzles", "Make a Puzzle", "Field size: 9×9")
    artist.page.fill("[name=maker-height]", "5")
    artist.click("Done", "Mirror: off")
    swipe(artist, 2, ROW + 2)
    swipe(artist, 2 * ROW, 3 * ROW + 1, 3 * ROW + 4)
    artist.click("Hole")
    swipe(artist, 4 * ROW)
    assert (drawn(artist, "mine"), drawn(artist, "hole")) == ([2, 6, 12, 16, 20, 28, *range(31, 38)], [40, 48])
    artist.click("Make It Fair")
    artist.pick("Gentle")
    artist.page.click("#fair-sheet .primary")
    expect(artist.page.locator("#maker-verdict")).to_have_text("Fair · Gentle")
    artist.click("Share")
    link = shared_link(artist, TITLE)

    friend = Player(visit(link, **PHONE))
    expect(friend.page.locator("#field-title")).to_have_text(TITLE)
    assert len(read_link(link).layout.mines) == 13
    solve(friend, read_link(link).layout)
    friend.expect_counter("mistakes", 0)


def test_a_puzzle_in_play_is_edited_by_mouse_keys_and_pad_and_goes_into_a_pack(visit):
    player = Player(visit(link_to(PUZZLE), script=SIMULATED_PADS))
    page = player.page
    player.click("Pause", "Open in Maker", "Show the Mines")
    page.mouse.move(*centre(player, 2))
    page.mouse.down()
    page.mouse.move(*centre(player, 4))
    page.mouse.up()
    page.mouse.click(*centre(player, 1), button="right")
    player.keys("ArrowDown", "Shift+ArrowRight")
    assert drawn(player, "mine") == [2, 3, 4, 7, 8, 16]
    player.keys("Control+z", "Backspace")
    player.plug()
    player.press(SELECT, Y, DOWN, A)
    assert drawn(player, "mine") == [1, 16]
    expect(player.cell(14, "maker-board")).to_have_attribute("aria-label", "blank, row 3, column 3, given")

    player.click("Play")
    player.expect_cell(11, "open")
    player.click("Pause", "Back to Maker")
    player.press(B)
    player.expect_screen("menu")
    player.click("Puzzles", "My Puzzles", "Make a Pack", "Untitled", "Share")
    friend = Player(visit(shared_link(player, TITLE), **PHONE))
    expect(friend.page.locator("#shelf-packs h2")).to_have_text(f"{TITLE}Solved: 0 of 1")
    friend.click("1")
    friend.expect_cell(11, "open")
