"""Puzzles, strict play and notes, in the page."""

import re

from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.drawings import FENCE, PUZZLE

# What a player could see or hear, but for which cell was pressed.
AS_IT_LOOKS = """cell => {
    const screen = document.querySelector("#game").cloneNode(true);
    const pressed = screen.querySelector(`[data-cell="${cell}"]`);
    const marks = pressed.getAttributeNames().filter(name => name !== "data-refused").sort().join();
    for (const tile of screen.querySelectorAll("[data-cell]")) tile.removeAttribute("data-refused");
    for (const name of ["data-cursor", "tabindex"]) pressed.removeAttribute(name);
    for (const part of screen.querySelectorAll("[data-worded]")) part.removeAttribute("data-worded");
    for (const part of screen.querySelectorAll("#clock, #live-figures, #assisted")) part.remove();
    const said = [live, document.querySelector("#coach-live")].map(part => part.textContent.trim());
    return [marks, ...screen.innerHTML.split("<"), ...said];
}"""


def solve_by_hints(player):
    while player.status != "won":
        player.keys("KeyH")
    player.expect_counter("mistakes", 0)
    expect(player.page.locator("#result-verdict")).to_have_text("With help")


def test_hints_alone_solve_a_puzzle_on_each_grid_and_the_map_remembers(desktop):
    player = Player(desktop)
    player.click("Puzzles", "Play: Smile")
    solve_by_hints(player)
    expect(player.page.locator("#board .reveal .mines")).to_be_visible()
    player.click("Next Puzzle")
    expect(player.page.locator(".field-name")).to_contain_text("Fish")
    expect(player.page.locator("#board .reveal")).to_have_count(0)
    player.page.go_back()
    expect(player.button("Smile, solved").locator(".mines")).to_be_visible()
    expect(player.page.locator("#puzzles .mines")).to_have_count(1)  # No other picture is given away.
    player.pick("Numbered")
    expect(player.button("Puzzle 16, not open yet")).to_be_disabled()
    for number, grid in ((25, "square"), (37, "hex")):
        player.click(f"Puzzle {number}")
        player.expect_status("ready")
        expect(player.page.locator("#board")).to_have_attribute("data-grid", grid)
        expect(player.page.locator("#clock")).to_be_hidden()
        solve_by_hints(player)
        silent = player.page.locator("#board [data-clue=silent]").first
        expect(silent).to_have_accessible_name(re.compile(r"^silent, row \d, column \d$"))
        player.click("Puzzles")
        expect(player.button(f"Puzzle {number}, solved")).to_be_focused()
    expect(player.page.locator("#puzzles-solved")).to_have_attribute("data-value", "3")

    player.pick("Endless", "Hexagons", "Gentle")
    player.click("New Puzzle")
    expect(player.page.locator(".field-name")).to_contain_text("Puzzle · 11×7 hex, 24 mines Gentle")
    player.page.go_back()
    player.click("Back to Main Menu", "Today: Daily Field")
    player.page.get_by_text("Earlier puzzles", exact=True).click()
    player.click("Earlier weeks")
    player.page.locator("#puzzle-days button").first.click()
    expect(player.page.locator(".field-name")).to_contain_text(re.compile("Puzzle · Daily.*Gentle", re.DOTALL))


def test_strict_refusals_cannot_be_told_apart_and_notes_work_by_touch(visit):
    looks = []
    for cell in (14, 9):  # A mine, and a safe cell that nothing proves.
        player = Player(visit(link_to(PUZZLE), painted=True, **PHONE))
        expect(player.page.locator("#field-grade")).to_be_visible()  # It is worked out in the background.
        player.tap(cell)
        player.expect_counter("mistakes", 1)
        expect(player.page.locator("#coach-live")).to_contain_text("do not prove")
        expect(player.page.locator("#live")).to_contain_text("Refused")
        expect(player.page.locator("#coach").get_by_role("button", name="Hint")).to_be_visible()
        looks.append(player.page.evaluate(AS_IT_LOOKS, cell))
    assert looks[0] == looks[1]

    notes = player.button("Notes").evaluate("it => [it.getBoundingClientRect()].flatMap(at => [at.x + 9, at.y + 9])")
    for _ in range(2):  # A tap that comes twice must not put the pencil down again.
        player.page.touchscreen.tap(*notes)
    player.tap(3)
    player.click("Question mark")
    player.tap(4)
    expect(player.cell(3)).to_have_accessible_name("covered, trial safe, row 1, column 4")
    player.expect_counter("mistakes", 1)
    player.click("Clear Notes")
    assert player.cells("[data-note]") == []
    player.click("Undo")
    assert player.cells("[data-note]") == [3, 4]

    middles = []
    player.click("Notes")
    for cell in (3, 4):  # Two notes must still differ under the sign of a refusal.
        player.tap(cell)
        expect(player.cell(cell)).to_have_attribute("data-refused", "")
        x, y = player.centre(cell)
        middles.append(player.page.screenshot(clip={"x": x - 10, "y": y - 10, "width": 20, "height": 20}))
    assert middles[0] != middles[1]

    player.page.evaluate("document.activeElement.blur()")
    player.open(link_to("S.*. ....", mistakes="strict"))
    player.click("Cancel")
    expect(player.page.locator("#board :focus")).to_have_count(1)
    player.open(link_to("S.*. ....", mistakes="strict"))
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("needs a guess")
    player.click("Play Counted")
    player.expect_count("covered", 8)

    player.click("Pause", "Settings")
    for setting in ("Numbers less their flags", "Outline counted cells"):
        player.page.get_by_label(setting).check()
    player.open(link_to(FENCE, mistakes="counted"))
    player.tap(0, 3)
    assert (player.status, player.cells("[data-state=mine]"), player.cells("[data-left='2']")) == ("playing", [3], [8])
    player.tap(8)
    assert (player.cells("[data-counted]"), player.clues()[8]) == ([3, 9, 15], 3)
