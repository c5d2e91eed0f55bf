"""A walk through the whole game, for checks that must hold on every screen."""

from game.engine.layout import About
from game.formats.interchange.packs import pack_of, write_pack
from tests.browser.player import link_to, race_link
from tests.drawings import FENCE, PUZZLE, laid


def tour(player):
    """Go through every screen and each state of the game's, pausing at each."""
    yield
    player.click("Controls")
    for device in ("Mouse", "Touch", "Keyboard", "Controller"):
        yield player.pick(device)
    yield player.click("Back to Main Menu", "How To Play")
    yield player.click("Back to Main Menu", "Credits")
    yield player.click("Back to Main Menu", "Learn")
    yield player.click("Lesson: The 1-2 pattern")
    yield player.click("Hint", "Next Step")
    yield player.click("Back", "Back to Main Menu", "Puzzles")
    yield player.pick("Endless")
    yield player.pick("Numbered")
    player.click("Make a Puzzle")
    player.keys("Enter", "KeyH", "ArrowUp", "Enter")
    yield
    for opener in ("Field size: 9×9", "Make It Fair", "Share"):
        yield player.click(opener)
        player.keys("Escape")
    player.open(write_pack(pack_of([laid(PUZZLE)[1]], About("パック")))[1:])
    yield player.expect_screen("shelf")
    player.keys("Escape", "Escape")
    player.click("Back to Main Menu", "Start Game")
    yield
    yield player.pick("Extreme", "Custom", "Tough")
    yield player.click("Back to Main Menu", "Today: Daily Field")
    yield player.page.get_by_text("Earlier puzzles", exact=True).click()
    yield player.click("Back to Main Menu", "Start Game", "Files")
    player.page.locator("#files input[type=file]").first.set_input_files(
        {"name": "a.mine", "mimeType": "text/plain", "buffer": b"4x3x2\n01HH\n01HH\n001F"}
    )
    yield player.expect_screen("analysis")
    yield player.click("Another Board")
    player.open(link_to("S..*.. ...*.. ...*.* ...*.*", "hex"))
    player.keys("Enter", "KeyH", "KeyH")
    yield
    player.click("Pause", "Quit to Main Menu", "Relax")
    yield player.keys("Enter")
    yield player.click("Pause")
    player.open(link_to(PUZZLE))
    player.keys("ArrowRight", "Enter", "KeyE")
    yield player.page.locator("#pencil").dispatch_event("click")  # On a small phone it gives way to the card.
    player.open(link_to("S.*. ..*. ..*."))
    player.dig(0, 3, 7, 11)
    yield player.expect_status("won")
    player.open(race_link("S..*. ...*. ...*.", "d0 d4 d9 d14", "Оля"))
    player.expect_status("ready")  # It opens once the library has answered.
    player.keys("Enter")
    player.dig(4, 9, 14)
    yield player.expect_status("won")
    player.click("Watch Race")
    yield player.page.locator("#race-slider").fill("50")
    player.open(link_to(FENCE, "extreme", limit="moves"))
    yield
    player.keys("Enter", "End", "Space")
    player.cell(3).click()
    yield player.page.get_by_text("Details", exact=True).click()
    yield player.click("Share")
    yield player.click("Close", "Watch Replay")
    yield player.click("Back", "Records")
    yield player.click("Trends")
    player.keys("Escape")
    yield player.click("History")
    player.keys("Escape")  # Two clicks on Back would be a double press.
    yield player.click("Back", "Pause")
    yield player.click("Unfinished Games")
    yield player.click("Back", "Settings")
