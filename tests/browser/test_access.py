"""Screen readers, WCAG 2.2 AA, large text and forced colours."""

from itertools import cycle, islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.app.navigation import Screen
from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.browser.tour import tour
from tests.drawings import FENCE

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AUDIT = """async only => {
    const rules = only ?? {type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]};
    const {violations} = await axe.run({runOnly: rules, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`));
}"""
SPILLING = """() => [...document.querySelectorAll(".screen:not([hidden]) :is(button, label, h1, p, summary)")]
    .filter(part => part.checkVisibility({visibilityProperty: true}) && !part.closest(".field-name"))
    .filter(part => { const box = part.getBoundingClientRect(); return box.left < 0 || box.right > innerWidth + 1 })
    .map(part => part.outerHTML.slice(0, 90))"""


SMALL_PRINT = """() => [...document.querySelectorAll(".screen:not([hidden]) *")]
    .filter(part => part.checkVisibility() && [...part.childNodes].some(node => node.data?.trim()))
    .filter(part => { const size = parseFloat(getComputedStyle(part).fontSize); return size > 0 && size < 12 })
    .map(part => part.outerHTML.slice(0, 90))"""


@pytest.mark.parametrize("themes_a_stop", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_axe_finds_nothing_on_any_screen_in_any_theme(visit, themes_a_stop):
    """Only contrast depends on the theme. The themes take turns, and their own tests check each pair of colours."""
    player, seen, themes = Player(visit(painted=True)), set(), cycle(("dark", "light", "retro", "contrast"))
    player.page.evaluate(AXE.read_text())
    # axe cannot judge text over the vignette, so it is judged over the ground; the themes' tests cover the rest.
    player.page.evaluate("document.styleSheets[0].insertRule('body::before { display: none !important }')")
    for _ in tour(player):
        seen.add(player.page.locator(".screen:not([hidden], [inert])").get_attribute("id"))
        player.settle()
        for turn, theme in enumerate(islice(themes, themes_a_stop)):
            player.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
            assert player.page.evaluate(AUDIT, ["color-contrast"] if turn else None) == [], theme
    assert seen == set(Screen)


@pytest.mark.parametrize(("width", "text"), [pytest.param(320, "100%", marks=pytest.mark.slow), (390, "200%")])
def test_nothing_spills_sideways_and_the_focus_always_lands(visit, width, text):
    player = Player(visit(**PHONE | {"viewport": {"width": width, "height": 700}}, forced_colors="active"))
    player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "contrast")
    for _ in tour(player):
        assert player.page.evaluate(SPILLING) == []
        assert player.page.evaluate(SMALL_PRINT) == []
        expect(player.page.locator(":is(.screen:not([hidden], [inert]), dialog) :focus")).to_have_count(1)


def test_a_screen_reader_can_play_both_grids(desktop):
    player, live = Player(desktop), desktop.page.locator("#live")
    for rules, right in (("classic", "right: covered; down left"), ("hex", "up right: covered; left")):
        player.open(link_to(FENCE, rules))
        expect(player.page.get_by_role("grid").get_by_role("row")).to_have_count(4)
        expect(player.page.locator("#board [tabindex]")).to_have_accessible_name("covered, safe start, row 1, column 1")
        player.keys("Enter")
        expect(live).to_have_text("Opened 12 cells.")
        player.keys("ArrowDown", "ArrowRight", "ArrowRight", "KeyN")
        expect(live).to_contain_text(right)
        # A screen reader's own activation is a click with no pointer.
        player.cell(9).evaluate("cell => cell.click()")
        expect(live).to_contain_text("You hit a mine")
        player.keys("ArrowLeft", "ArrowRight")
        expect(player.page.locator(":focus")).to_have_accessible_name("exploded mine, proved a mine, row 2, column 4")
