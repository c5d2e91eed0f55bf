"""From a screenshot, or from nothing, to a proof."""

import io

from PIL import Image
from playwright.sync_api import expect

from game.engine.work import finish
from game.formats.screenshots.reader import read_screenshot
from tests.browser.player import RIGHT, SIMULATED_PADS, A, Player, X, link_to
from tests.browser.test_files import drop_files
from tests.painting import encoded, painted, pixels_of

THEMES = "light", "dark", "contrast", "retro"
SLIP = ["HHHHH", "HHHHH", "11311", "00000"]
"""The 3 should be a 1."""


def paste_picture(player, picture):
    player.page.evaluate(
        """bytes => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", {type: "image/png"}));
            document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        list(encoded(picture)),
    )


def test_on_a_phone_a_pasted_picture_is_corrected_and_proved(phone):
    player, page = Player(phone), phone.page
    paste_picture(player, painted(SLIP))
    slip = player.cell(12, "analysis-board")
    expect(slip).to_have_attribute("aria-label", "3, doubtful, row 3, column 3")
    expect(page.locator("#analysis-problem")).to_contain_text("contradictory")
    expect(page.locator("#analysis-picture canvas")).to_be_visible()

    page.get_by_role("radio", name="1", exact=True).tap()
    slip.tap()
    expect(page.locator("#analysis-warning")).to_contain_text("rests on a doubtful cell")
    player.click("They Are Right", "Show the screenshot", "Show the Proof")
    expect(page.locator("#analysis-warning")).to_be_hidden()
    expect(page.locator("#analysis-board [data-mark=number]").first).to_be_in_viewport()
    expect(page.locator("#analysis-board canvas")).to_be_visible()
    player.open(link_to("S.*."))
    player.click("Pause", "Quit to Main Menu", "Solve My Board")
    expect(page.locator("#analysis-board :focus")).to_be_visible()


def test_the_paste_button_takes_a_picture_or_a_board_from_the_clipboard(visit):
    player = Player(visit(permissions=["clipboard-read", "clipboard-write"]))
    copy = """([type, bytes]) => navigator.clipboard.write([
        new ClipboardItem({[type]: new Blob([new Uint8Array(bytes)], {type})})
    ])"""
    player.page.evaluate(copy, ["text/html", [*b"<hr>"]])
    player.click("Solve My Board", "Paste")
    player.expect_warning("no picture to paste")
    for kind, contents, cells in [("image/png", encoded(painted(SLIP)), 20), ("text/plain", b"3x2x1\n01H\n01H", 6)]:
        player.page.evaluate(copy, [kind, [*contents]])
        player.button("Paste").press("Enter")
        expect(player.page.locator("#analysis-board [data-cell]")).to_have_count(cells)
        player.button("Another Board").press("Enter")


def test_a_bad_picture_names_its_cause_and_a_board_is_entered_with_keys_or_a_pad(visit):
    player = Player(visit(script=SIMULATED_PADS))
    page = player.page
    player.tab.allow_errors("blob:")
    for contents, cause in [
        (encoded(Image.new("1", (6000, 5000))), "6000×5000 pixels"),
        (encoded(painted(SLIP))[:30], "damaged"),
        (encoded(Image.new("RGB", (99, 99)), "JPEG"), "No grid"),
    ]:
        drop_files(player, {"shot": contents})
        expect(page.locator("#analysis-refusal")).to_contain_text(cause)
    player.pick("Hexagons")
    player.click("Enter a Board")
    player.keys("6")
    expect(page.locator('#analysis-board[data-grid=hex] [data-odds="100"]')).to_have_count(6)
    player.plug()
    player.press(RIGHT, X, RIGHT, A)
    expect(player.cell(41, "analysis-board")).to_have_attribute("data-state", "flag")
    expect(page.locator("#analysis-problem")).to_contain_text("contradictory")
    player.click("Undo")
    expect(page.locator("#analysis-problem")).to_be_empty()


def test_our_own_board_is_read_in_every_theme(visit):
    player = Player(visit(link_to("S...*. ....*. ...... *..**. ...... .*...."), painted=True))
    player.dig(0)
    player.flag(4)
    player.page.mouse.move(1, 1)
    for theme in THEMES:
        player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        shot = finish(read_screenshot(pixels_of(Image.open(io.BytesIO(player.page.screenshot())))))
        assert (shot.position.clues, shot.position.flags, shot.doubtful) == (player.clues(), {4}, set())
