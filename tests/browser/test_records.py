"""Winning, and finding the win again among the records."""

import re

from playwright.sync_api import expect

from game.engine.grid import Grid
from game.engine.tilings.square import SQUARE
from game.formats.stored.saves import saved_from_data
from game.formats.stored.versions import unwrap
from tests.browser.player import Player, link_to
from tests.drawings import FENCE
from tests.toollib import played_evf

OTHER = "S..*.. ...*.. ...*.. ....*."
APART = """ids => {
    const [a, b, view] = [...ids, "viewport"].map(id => document.getElementById(id).getBoundingClientRect());
    return a.right <= Math.max(b.left, view.left) || a.left >= Math.min(b.right, view.right) || a.top >= view.bottom;
}"""


def totals(player):
    return player.page.locator("#records-totals dd")


def win_a_fresh_field(player):
    """Reads the mines from the saved game. Gives the time that the result shows."""
    player.open("rules=classic&grid=square&size=6x6&mines=8")
    player.dig(Grid(SQUARE, 6, 6).middle)
    saved = player.page.wait_for_function("Object.entries(localStorage).find(([key]) => key.includes(':game:'))")
    key, text = saved.json_value()
    mines = saved_from_data(unwrap(key.removeprefix("fairsweep:"), text)).record.layout.mines
    while safe := set(player.cells("[data-state=covered]")) - mines:
        player.dig(min(safe))
    player.expect_status("won")
    return player.page.inner_text("#result-line").split(" · ")[0]


def test_a_win_is_recorded_and_its_replay_ends_as_the_game_did(desktop):
    player, page = Player(desktop), desktop.page
    player.click("Records")
    expect(page.get_by_text("No games yet")).to_be_visible()
    time, clues = win_a_fresh_field(player), player.clues()
    page.click("#result summary")
    player.click("Records")
    expect(totals(player)).to_have_text(["1", "1", "100%", "1", "1", "0"])
    expect(page.get_by_role("radio", name="No-guess")).to_be_checked()
    expect(page.get_by_role("img", name=f"One win so far, in {time}")).to_be_visible()
    player.pick("Efficiency")
    expect(page.locator("#records-best strong")).to_have_text(re.compile(r"\d% efficiency"))
    player.pick("3BV a second")
    expect(page.get_by_role("img", name="3BV a second")).to_be_visible()
    player.pick("Time", "No flags")

    player.click(f"Watch: {time}")
    page.get_by_role("slider", name="Timeline").press("End")
    expect(page.locator("#replay-advice")).to_contain_text(f"Field cleared! {time}")
    read = "cells => cells.map(cell => cell.dataset.clue ? +cell.dataset.clue : null)"
    assert tuple(page.locator("#replay-board [data-state]").evaluate_all(read)) == clues
    player.keys("Escape")
    expect(player.button(f"Watch: {time}")).to_be_focused()

    player.click("Delete These Records", "Keep")
    expect(totals(player).first).to_have_text("1")
    player.click("Delete These Records", "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()
    expect(player.button("Back to Main Menu")).to_be_focused()


def test_a_game_shows_in_trends_and_goes_elsewhere_with_its_path_and_its_wasted_clicks(desktop):
    player, page = Player(desktop), desktop.page
    player.open(link_to(FENCE))
    player.dig(0, 8, 8, 5)
    page.click("#result summary")
    expect(page.locator("#figures")).to_contain_text("ZiNi2ZiNi efficiency50%")
    player.click("Watch Replay")
    page.get_by_role("slider", name="Timeline").press("End")
    page.get_by_text("Wasted clicks: 2").click()
    expect(page.locator("#replay-board [data-wasted]")).to_have_attribute("data-wasted", "2")
    expect(page.locator("#replay-pointer")).not_to_have_attribute("hidden", "")
    player.click("Save")
    with page.expect_download() as download:
        page.get_by_role("button", name="EVF").click()
    video = played_evf(download.value.path().read_bytes())
    assert (video.is_completed, video.cl, video.start_time > 0) == (True, 4, True)

    player.click("Back", "Records", "Trends")
    expect(page.locator("#trends-charts strong")).to_contain_text([" s", ".", "50%", "100%"])
    page.get_by_text("Show as a table").click()
    expect(page.locator("#trends-rows td")).to_contain_text(["1", " s", ".", "50%", "100%"])
    player.keys("Escape")
    player.click("History")
    with page.expect_download() as download:
        player.click("Export as CSV")
    assert ",classic,square,6,4,4," in download.value.path().read_text(encoding="utf-8")


def test_the_switches_for_habits_and_the_live_pace_act_on_the_board(desktop):
    player, page = Player(desktop), desktop.page
    player.open(link_to("S.*. .... ...."))
    player.dig(0)
    player.flag(2)
    glyph = "cell => getComputedStyle(cell).backgroundImage"
    dimmed = player.cell(7).evaluate(glyph)
    player.click("Pause", "Settings")
    for name in ("Left button chords", "Dim satisfied numbers", "Live pace"):
        page.get_by_role("switch", name=name).click()
    player.click("Back", "Return To Game")
    player.dig(7)
    expect(page.locator("#live-figures")).to_contain_text(re.compile(r"Left2Right1Chords03BV a second\d"))
    assert (player.status, player.cell(7).evaluate(glyph) != dimmed) == ("playing", True)


def test_games_that_end_in_two_tabs_both_count_but_one_field_counts_once(visit):
    first = Player(visit(link_to(FENCE)))
    first.dig(0)
    second = Player(visit(link_to(OTHER), beside=first.tab))
    second.dig(0, 3)
    second.page.click("#result summary")
    second.click("Records")
    expect(totals(second)).to_have_text(["1", "0", "0%", "0", "0", "0"])

    first.dig(5)
    expect(totals(second)).to_have_text(["2", "1", "50%", "1", "1", "0"])
    expect(second.page.locator("#records-games li")).to_contain_text(["Won in", "Lost after"])
    first.click("Same Field")
    first.dig(0, 5)
    expect(first.page.locator("#result-news")).to_contain_text("seen this field before")
    expect(second.page.locator("#records-games li")).to_have_count(3)
    expect(totals(second)).to_have_text(["2", "1", "50%", "1", "1", "0"])

    second.click("History")
    games = second.page.locator("#history-games li")
    expect(games).to_contain_text(["seen before", "Won in", "Lost after"])
    second.pick("Lost")
    expect(games).to_contain_text(["Lost after"])
    second.page.get_by_role("button", name="Delete: Lost").click()
    second.click("Delete")
    expect(second.page.get_by_text("There are no such games")).to_be_visible()
    second.click("Back")
    expect(totals(second)).to_have_text(["1", "1", "100%", "1", "1", "0"])
    second.click("History", "Delete Everything", "Delete", "Back")
    expect(second.page.get_by_text("No games yet")).to_be_visible()


def test_the_panel_of_figures_counts_wasted_clicks_and_keeps_off_the_board(desktop):
    player, page = Player(desktop), desktop.page
    panel = page.locator("#live-figures")
    player.open(link_to(FENCE))
    expect(panel).to_be_hidden()
    player.click("Pause", "Settings")
    page.get_by_role("switch", name="Figures beside the board").check()
    player.click("Back", "Return To Game")
    player.dig(0, 0)
    player.flag(9)
    page.mouse.click(*player.centre(8), button="middle")
    expect(panel.locator("dt")).to_have_text(["Time", "Left", "Right", "Chords"])
    expect(panel.locator("dd")).to_have_text([re.compile(r"\d\.\d\d s"), "2", "1", "1"])

    player.dig(3)
    expect(panel).to_contain_text(re.compile(r"3BV1 of 2.*Efficiency20%Est\. time\d"))
    for width, height in ((1280, 800), (820, 1180), (320, 700)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(APART, arg=["live-figures", "board"])
    page.click("#result summary")
    for width, height in ((1280, 800), (320, 553), (740, 360)):  # The last two have no room for the panel.
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#game").get_by_text("Efficiency", exact=True).filter(visible=True)).to_have_count(1)
