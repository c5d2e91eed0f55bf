"""Steps shared by the tests of offline play and of updates."""

from playwright.sync_api import expect

from tests.browser.harness.tab import START_TIMEOUT_MS

# Five by five, with a wall of mines down the middle: digging cell 0 opens the ten cells on the left.
WALL = "rules=classic&grid=square&size=5x5&layout=IQhCAA"


def needed_offline(files):
    """The files that a player in English downloads. Any other downloads one catalogue more."""
    unneeded = {".nojekyll", ".fairsweep-files", "preview.png", "sw.js"}
    return {name for name in files.keys() - unneeded if not name.startswith("words/")}


def expect_offline_status(tab, text="Ready to play offline"):
    expect(tab.page.locator("#offline")).to_have_text(text, timeout=START_TIMEOUT_MS)


def forget_http_cache(tab):
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def cache_names(tab):
    return tab.page.evaluate("caches.keys()")


def dig(tab, cell):
    tab.page.locator(f'#board [data-cell="{cell}"]').click()


def expect_open_cells(tab, count):
    expect(tab.page.locator('#board [data-state="open"]')).to_have_count(count)


def go_offline(tab):
    """Once the site is stored, stop its server and load it again."""
    expect_offline_status(tab)
    tab.site.stop()
    tab.reload()
