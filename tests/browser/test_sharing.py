"""Sharing a finished field."""

import re

from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.drawings import FENCE

SHARE_SHEET = """
window.sent = [];
navigator.share = async message => {
  sent.push({...message, inClick: window.event?.type === "click"});
  if (window.refusal) throw new DOMException("", refusal);
};
navigator.clipboard.writeText = async () => { throw new DOMException("", "NotAllowedError") };
"""


def test_a_challenge_opens_in_a_fresh_profile_and_is_passed_on(visit):
    sender = Player(visit(link_to(FENCE, "hex"), permissions=["clipboard-read", "clipboard-write"]))
    sender.dig(0, 5)
    sender.expect_status("won")
    time = sender.page.inner_text("#result-line").split(" · ")[0]
    sender.page.click("#result summary")
    sender.click("Share", "Copy")
    expect(sender.page.locator("#news")).to_contain_text("Copied")
    site, fragment = sender.page.evaluate("navigator.clipboard.readText()").split("#")
    assert site == sender.tab.site.url
    clues = sender.clues()

    rival = Player(visit(fragment, script=SHARE_SHEET, **PHONE))
    page, sheet = rival.page, rival.page.get_by_role("dialog", name="Share")
    expect(page.locator("#time-to-beat")).to_have_text(f"Beat {time}")
    expect(page.locator("#time-to-beat")).to_be_in_viewport(ratio=1)
    rival.click("Pause")
    expect(page.locator("#pause-challenge")).to_have_text(f"Beat {time}")
    rival.click("Return To Game")
    rival.tap(0, 5)
    assert rival.clues() == clues
    expect(page.locator("#race-outcome")).to_have_text(re.compile("You beat Rival|Rival won|dead heat"))

    page.click("#result summary")
    rival.click("Share")
    page.get_by_role("switch", name="Time to beat").uncheck()
    page.evaluate("refusal = 'AbortError'")
    rival.click("Send")
    rival.settle()
    rival.settle()
    expect(sheet.get_by_role("alert")).to_be_empty()
    page.evaluate("refusal = 'NotAllowedError'")
    rival.click("Send")
    expect(sheet.get_by_role("alert")).to_contain_text("for you to copy")
    link = f"{site}#{link_to(FENCE, 'hex')}"
    assert (
        page.evaluate("(({value, selectionStart: a, selectionEnd: b}) => value.slice(a, b))(document.activeElement)")
        == link
    )
    page.evaluate("refusal = null")
    rival.click("Send")
    expect(sheet).to_be_hidden()
    assert [(message["url"], message["inClick"]) for message in page.evaluate("sent")] == [(link, True)] * 3

    rival.open(f"{link_to(FENCE)}&beat=61230")
    rival.keys("Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    expect(page.locator("#result-news")).to_have_text("The time to beat was 1:01.23.")
    page.evaluate("document.getElementById('result-details').open = true")
    rival.click("Share")
    expect(page.get_by_role("switch", name="Time to beat")).to_be_hidden()
    assert "beat=" not in sheet.get_by_role("textbox").input_value()


def test_a_link_that_a_chat_program_has_mangled_opens_from_the_address_bar(visit):
    clean = link_to(FENCE, "extreme", limit="moves")
    player = Player(visit(f"{clean.replace('&', '%26')}?utm_source=chat"))
    player.expect_counter("moves-left", 8)
    for mangled in (f"{clean}.", f"{clean})", clean.replace("&", "&amp;"), clean.replace("limit", "Limit")):
        player.open(link_to("S..* .... *..*"))
        player.expect_count("covered", 12)
        player.open(mangled)
        player.expect_count("covered", 24)
        player.expect_counter("moves-left", 8)
    expect(player.page.locator("#alert")).to_be_empty()


def test_a_share_sheet_that_opens_late_takes_the_place_of_a_question_about_a_link(visit):
    player = Player(visit(link_to("S.*.")))
    player.dig(0, 3)
    player.expect_status("won")
    player.open(link_to("S.* ...") + "&mistakes=strict")
    expect(player.page.locator("#not-strict")).to_be_visible()
    player.page.locator("#share-result").dispatch_event("click")  # As if it had been waiting for the library.
    expect(player.page.locator("#share-sheet")).to_be_visible()
    assert player.page.locator("dialog[open]").count() == 1
