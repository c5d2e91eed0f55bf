"""Winning, and finding the win again among the records."""

import re

from playwright.sync_api import expect

from game.engine.grid import Grid
from game.engine.tilings.square import SQUARE
from game.formats.stored.saves import saved_from_data
from game.formats.stored.versions import unwrap
from tests.browser.player import Player, link_to
from tests.drawings import FENCE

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
    player.pick("No flags", "3BV a second")
    expect(page.get_by_role("img", name="3BV a second")).to_be_visible()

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
