"""Winning, and finding the win again among the records."""

from playwright.sync_api import expect

from game.engine.grid import Grid
from game.engine.tilings.square import SQUARE
from game.formats.stored.saves import saved_from_data
from game.formats.stored.versions import unwrap
from tests.browser.player import Player, link_to
from tests.drawings import FENCE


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
    player.click("Start Game", "Records")
    expect(page.get_by_text("No games yet")).to_be_visible()
    time, clues = win_a_fresh_field(player), player.clues()
    page.click("#result summary")
    player.click("Records")
    expect(totals(player)).to_have_text(["1", "1", "100%", "1", "1"])
    expect(page.get_by_role("radio", name="No-guess")).to_be_checked()
    expect(page.get_by_role("img", name=f"One win so far, in {time}")).to_be_visible()

    player.click(f"Watch: {time}")
    page.get_by_role("slider", name="Timeline").press("End")
    expect(page.locator("#replay-advice")).to_contain_text(f"Field cleared! {time}")
    read = "cells => cells.map(cell => cell.dataset.clue ? +cell.dataset.clue : null)"
    assert tuple(page.locator("#replay-board [data-state]").evaluate_all(read)) == clues
    player.keys("Escape")
    expect(player.button(f"Watch: {time}")).to_be_focused()

    player.click("Delete This Field", "Keep")
    expect(totals(player).first).to_have_text("1")
    player.click("Delete This Field", "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()
    expect(player.button("Back")).to_be_focused()


def test_two_tabs_both_finish_a_game_and_both_count(visit):
    first = Player(visit(link_to(FENCE)))
    first.dig(0)
    second = Player(visit(link_to(FENCE), beside=first.tab))
    second.dig(0, 3)
    second.page.click("#result summary")
    second.click("Records")
    expect(totals(second)).to_have_text(["1", "0", "0%", "0", "0"])

    first.dig(5)
    first.expect_status("won")
    expect(totals(second)).to_have_text(["2", "1", "50%", "1", "1"])
    expect(second.page.locator("#records-games li")).to_contain_text(["Won in", "Lost after"])
    second.click("Delete Everything", "Delete")
    expect(second.page.get_by_text("No games yet")).to_be_visible()
