"""Two players who race each other by link."""

from playwright.sync_api import expect

from game.formats.stored.saves import saved_from_data
from game.formats.stored.versions import unwrap
from tests.browser.clock import StoppedClock
from tests.browser.harness.tab import PHONE
from tests.browser.player import RIGHT, SAME_FIELDS, SIMULATED_PADS, A, B, Player, link_to, race_link
from tests.browser.test_controller import choose, go_to_result
from tests.browser.test_files import pick_file, saved
from tests.drawings import FENCE

ANN = "<b>Ann</b> & Co"


def send(player, button, name=None):
    """Gives the fragment of the link that the button offers."""
    player.click(button)
    sheet = player.page.get_by_role("dialog", name="Share")
    if name:
        sheet.get_by_role("textbox", name="Your name").fill(name)
    link = sheet.get_by_role("textbox", name="What is shared").input_value()
    player.keys("Escape")
    return link.partition("#")[2]


def clear(player, clock, milliseconds):
    """Dig the start, wait, and dig every other safe cell. The saved game tells where they are."""
    player.keys("Enter")
    player.expect_status("playing")
    clock.advance(milliseconds)
    stored = player.page.evaluate("({...localStorage})")
    [(key, text)] = [(key, text) for key, text in stored.items() if ":game:" in key]
    mines = saved_from_data(unwrap(key, text)).record.layout.mines
    while safe := set(player.cells("[data-state=covered]")) - mines:
        player.dig(min(safe))
    player.expect_status("won")
    clock.advance(1000)


def test_a_challenge_its_answer_and_a_rematch_give_both_the_same_score_and_a_backup_keeps_it(visit):
    ann = Player(visit(link_to(FENCE), script=SAME_FIELDS))
    anns_clock = StoppedClock(ann.page)
    clear(ann, anns_clock, 5000)
    ann.page.click("#result summary")

    bob = Player(visit(send(ann, "Share", ANN), **PHONE))
    bobs_clock = StoppedClock(bob.page)
    expect(bob.page.locator("#rival-name")).to_have_text(ANN)
    bob.expect_counter("rival", 0)
    bob.dig(0)
    bob.click("Pause")
    bobs_clock.advance(9000)
    bob.click("Return To Game")
    bob.expect_counter("rival", 60)
    bobs_clock.advance(6000)
    bob.expect_counter("rival", 100)
    bob.dig(5)
    expect(bob.page.locator("#race-outcome")).to_have_text(f"{ANN} won by 1.00 s.")
    expect(bob.page.locator("#result .primary:visible")).to_have_text(["Send Back"])
    bobs_clock.advance(1000)

    ann.open(send(bob, "Send Back", "Bob"))
    expect(ann.page.locator("#race-summary")).to_have_text("You beat Bob by 1.00 s! You 1 – 0 Bob")
    ann.page.locator("#race-slider").fill("90")
    expect(ann.page.locator("#race-own-board [data-state=open]")).to_have_count(20)
    expect(ann.page.locator("#race-rival-board [data-state=open]")).to_have_count(12)
    ann.click("Rematch")
    clear(ann, anns_clock, 3000)
    bob.open(send(ann, "Send Challenge"))
    bob.expect_status("ready")
    clear(bob, bobs_clock, 2000)
    expect(bob.page.locator("#race-tally")).to_have_text(f"You 1 – 1 {ANN}")
    answer = send(bob, "Send Back")
    ann.open(answer)
    expect(ann.page.locator("#race-score")).to_have_text("You 1 – 1 Bob")

    ann.click("Back", "Main Menu", "Records", "Backup")
    backup = saved(ann, "Save a Backup")
    ann = Player(visit())
    ann.click("Start Game", "Files")
    pick_file(ann, "Restore a Backup", *backup)
    expect(ann.page.locator("#news")).to_contain_text("rivals’ runs")
    ann.open(answer)
    expect(ann.page.locator("#race-score")).to_have_text("You 1 – 1 Bob")
    bob.click("Main Menu", "Records")
    expect(bob.page.locator("#rival-scores strong")).to_have_text([f"You 1 – 1 {ANN}"])
    bob.page.locator("#rival-scores button").click()
    expect(bob.page.locator("#race-verdict")).to_have_text(f"You beat {ANN} by 1.00 s!")


def test_the_longest_name_of_a_rival_who_has_yet_to_play_fits_a_phone_on_its_side(visit):
    link = link_to("S.*.") + "&name=" + "W" * 20
    page = visit(link, **PHONE | {"viewport": {"width": 568, "height": 320}}).page
    expect(page.locator("#rival-name")).to_contain_text("W" * 20)
    expect(page.locator("#rival")).to_be_hidden()
    assert page.locator("#game").evaluate("game => game.scrollWidth") == 568


def test_a_race_is_run_watched_and_answered_with_a_controller(visit):
    player = Player(visit(race_link("S.*.", "d0 d3", "Ann", pace=60_000), script=SIMULATED_PADS))
    player.expect_status("ready")
    player.plug()
    player.press(A, RIGHT, RIGHT, RIGHT, A)
    expect(player.page.locator("#race-outcome")).to_contain_text("You beat Ann")
    go_to_result(player)
    choose(player, "Watch Race")
    player.expect_screen("race")
    choose(player, "Send Back")
    expect(player.page.get_by_role("dialog", name="Share")).to_be_visible()
    player.press(B, B)
    player.expect_screen("game")
