"""The daily fields, which go by the date where the player is."""

from datetime import date

from playwright.sync_api import expect

from game.engine.rules import HEX_RULES
from game.engine.work import finish
from game.generator.daily import daily_layout
from tests.browser.player import Player

# The date stands still at `instant`, while timers run as usual.
STOPPED_DATE = """
window.instant = "2027-01-15T10:59:59.900Z";
window.Date = class extends Date {
  constructor(...parts) { super(...(parts.length ? parts : [instant])); }
  static now() { return +new this(); }
};
"""


def open_daily(visit, zone):
    player = Player(visit(script=STOPPED_DATE, timezone_id=zone, permissions=["clipboard-read", "clipboard-write"]))
    player.click("Today: Daily Field")
    return player


def expect_day(player, day):
    expect(player.page.locator("#daily-date")).to_have_attribute("datetime", day)


def layout_of(day):
    return finish(daily_layout(HEX_RULES, date.fromisoformat(day)))


def test_a_daily_is_resumed_shared_and_rolls_over_at_midnight(visit):
    player, layout = open_daily(visit, "Pacific/Auckland"), layout_of("2027-01-15")
    page, card = player.page, player.page.locator("#daily-hex")
    expect_day(player, "2027-01-15")
    player.click("Play: Hex")
    player.expect_status("ready")
    player.dig(layout.start)
    page.go_back()
    player.button("Resume: Hex").press("Enter")  # A second click on the spot, so soon, would count as a double click.
    player.expect_screen("game")
    player.expect_cell(layout.start, "open")
    player.flag(*layout.mines)
    player.expect_status("won")
    expect(page.locator("#result-streak")).to_have_text("1 day")
    expect(page.locator("#result .primary:visible")).to_have_text(["Next: Classic"])
    page.go_back()
    expect(card).to_contain_text("Cleared in")
    player.click("Share the Hex result", "Copy")
    expect(page.locator("#news")).to_contain_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Fairsweep daily, Hex, Jan 15, 2027")
    assert shared.endswith(player.tab.site.url)

    page.evaluate("instant = '2027-01-15T11:00:00Z'")
    expect_day(player, "2027-01-16")
    expect(card).to_contain_text("Not played yet")
    expect(page.locator("#daily-streak")).to_have_text("1 day")
    expect(page.get_by_role("img", name="cleared", exact=True)).to_have_count(1)
    page.evaluate("instant = '2027-01-16T11:00:00Z'")
    player.hide(False)
    expect(page.locator("#daily-streak")).to_have_text("0 days")


def test_another_time_zone_has_its_own_date_and_that_date_s_field(visit):
    player, layout = open_daily(visit, "Pacific/Pago_Pago"), layout_of("2027-01-14")
    expect_day(player, "2027-01-14")
    player.click("Play: Hex")
    player.expect_status("ready")
    player.dig(layout.start, min(layout.mines))
    assert set(player.cells(":is([data-state=mine], [data-state=exploded])")) == layout.mines
    player.click("Share")
    words = player.page.get_by_role("textbox", name="What is shared")
    assert "Lost at 12%" in words.input_value()
    assert "layout=" not in words.input_value()
    player.pick("The field")
    assert "layout=" in words.input_value()
