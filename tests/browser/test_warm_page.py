"""Tests share warm pages, so one must leave nothing behind for the next."""

from playwright.sync_api import expect

from tests.browser.harness.tab import USUAL_OPTIONS
from tests.browser.player import SAME_FIELDS, SIMULATED_PADS, Player, link_to
from tests.drawings import FENCE

STATE = """async () => ({
    stored: Object.keys(localStorage),
    locks: (await navigator.locks.query()).held,
    history: [history.length, history.state],
    changed: ["pads" in window, Object.hasOwn(crypto, "getRandomValues"), document.hidden],
})"""


def test_a_warm_page_forgets_the_last_test(warm_pages):
    def open_page(script="", **options):
        tab = warm_pages.open("", script, USUAL_OPTIONS | options)
        tab.wait_ready()
        return Player(tab)

    first = open_page(SIMULATED_PADS + SAME_FIELDS, color_scheme="light")
    first.open(link_to(FENCE))
    first.dig(0, 5)
    assert len(first.library()) == 1
    first.open(link_to(FENCE, "hex"))
    first.dig(0)
    first.hide()
    warm_pages.take_back(trusted=True)

    second = open_page()
    try:
        assert second.page is first.page
        assert second.page.evaluate(STATE) == {"stored": [], "locks": [], "history": [1, None], "changed": [False] * 3}
        expect(second.page.locator("html")).to_have_attribute("data-theme", "dark")
        second.click("Records")
        expect(second.page.get_by_text("No games yet")).to_be_visible()
        assert not second.tab.problems()
    finally:
        warm_pages.take_back(trusted=True)
