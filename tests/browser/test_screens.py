"""Getting about: menus, links and the Back button."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import WITH_MOTION
from tests.browser.player import Player, link_to
from tests.drawings import FENCE


@pytest.mark.cold_start
def test_back_goes_back_one_screen_and_then_leaves(desktop):
    player = Player(desktop)
    player.click("Credits", "Back to Main Menu", "Start Game", "Play!", "Pause", "How To Play")
    expect(player.button("Back to Main Menu")).to_be_hidden()
    for screen in ("pause", "game", "start", "menu"):
        player.page.go_back()
        player.expect_screen(screen)
    expect(player.button("Start Game")).to_be_focused()
    player.page.go_back()
    expect(player.page).to_have_url("about:blank")


@pytest.mark.cold_start
def test_back_leaves_the_main_menu_after_screens_were_left_by_their_buttons(desktop):
    player = Player(desktop)
    player.click("Credits", "Back to Main Menu")
    player.page.evaluate("history.back()")
    expect(player.page).to_have_url("about:blank")


def test_a_link_opens_on_load_and_a_bad_link_or_custom_value_harms_nothing(visit):
    player = Player(visit(link_to(FENCE)))
    expect(player.cell(0)).to_be_focused()
    assert player.page.url == player.tab.site.url
    player.dig(0)
    for fragment, cause in [("rules=<b>go</b>", "“<b>go</b>”"), (link_to(FENCE).replace("6x4", "9x9"), "cut short")]:
        player.open(fragment)
        player.expect_warning(cause)
        player.expect_status("playing")
    under_notice = """notice => {
        const {left, bottom} = notice.getBoundingClientRect();
        return notice.contains(document.elementFromPoint(left + 20, bottom - 10));
    }"""
    assert player.page.locator("#notice").evaluate(under_notice), "A press would go through the notice."
    player.click("Dismiss", "Pause", "Quit to Main Menu", "Start Game")
    player.pick("Custom")
    player.page.get_by_role("spinbutton", name="Mines").fill("999")
    expect(player.page.locator("#start-problem")).to_contain_text("from 1 to 72 mines, not 999")
    player.click("Play!", "Back to Main Menu", "Continue")
    player.expect_count("open", 12)
    assert player.page.locator("#alert").text_content() == ""


def test_choices_are_previewed_and_remembered_and_the_menus_field_plays_them(desktop):
    player = Player(desktop)
    player.click("Start Game")
    player.pick("Extreme", "Hexagons", "Medium", "Hard", "Against moves")
    expect(player.page.locator("#preview [data-state]")).to_have_count(17 * 11)
    player.page.get_by_label("No-guess field").uncheck()
    expect(player.page.locator("#options-chosen")).to_have_text("Hexagons · Random")
    player.click("Play!")
    desktop.reload()
    player.click("Play Extreme")
    player.expect_counter("mines-left", 37)
    expect(player.page.locator("#moves-left")).to_be_visible()
    expect(player.page.locator("#field-kind")).to_have_text("Random")


def test_a_hidden_page_pauses_and_lessons_play_without_touching_the_game(desktop):
    player = Player(desktop)
    player.open(link_to(FENCE))
    player.dig(0)
    player.hide()
    player.expect_status("paused")
    player.hide(False)
    states = "cells => new Set(cells.map(cell => getComputedStyle(cell).backgroundImage)).size"
    assert player.page.locator("#board [data-cell]").evaluate_all(states) == 1
    player.click("How To Play")
    for mine in (16, 20, 4):
        player.cell(mine, "practice-extreme").click(button="right")
    expect(player.page.locator("#practice-extreme-status")).to_have_text("You win!!")
    player.click("Cover the Extreme board again")
    expect(player.page.locator("#practice-extreme")).to_have_attribute("data-status", "playing")
    player.click("Return To Game")
    player.expect_status("playing")
    player.expect_count("open", 12)


def test_themes_and_motion_follow_the_system_until_they_are_chosen(visit):
    desktop = visit(painted=True, **WITH_MOTION)
    player, root = Player(desktop), desktop.page.locator("html")
    count_effects = """new MutationObserver(changes => changes.forEach(change => effects += change.addedNodes.length))
        .observe(document.getElementById(id), {childList: true})"""
    player.page.evaluate(f"window.effects = 0; for (const id of ['ripple', 'sparks']) {count_effects}")
    player.open(link_to(FENCE))
    player.dig(0, 3)
    player.page.wait_for_function("() => effects > 20 && !document.querySelector('#ripple *, #sparks *')")
    assert player.page.evaluate("document.getAnimations().length") == 0

    player.page.emulate_media(color_scheme="light", reduced_motion="reduce")
    expect(root).to_have_attribute("data-theme", "light")
    expect(root).to_have_attribute("data-motion", "reduced")
    player.page.evaluate("effects = 0")
    player.open(link_to(FENCE))
    player.dig(0, 5)
    player.settle()
    assert player.page.evaluate("[effects, document.getAnimations().length]") == [0, 0]

    player.click("Pause", "Settings")
    player.pick("Retro")
    desktop.reload()
    expect(root).to_have_attribute("data-theme", "retro")

    player.page.emulate_media(color_scheme="dark")  # As it is wherever a player has forced dark mode.
    devtools = desktop.context.new_cdp_session(player.page)
    player.click("Settings")
    for theme in ("Retro", "Light"):
        player.pick(theme)
        pictures = []
        for forced in (True, False):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
            pictures.append(player.page.locator("#settings .bar").screenshot())
        assert pictures[0] == pictures[1], f"A forced dark mode recoloured {theme}."


def test_the_focus_lands_when_what_it_left_can_no_longer_take_it(desktop):
    player = Player(desktop)
    player.click("Credits")
    player.page.locator("#menu [data-with=credits]").evaluate("button => button.style.visibility = 'hidden'")
    player.keys("Escape")
    expect(player.button("Play Beginner")).to_be_focused()


def test_a_proof_that_takes_the_results_place_leaves_the_focus_on_the_board(phone):
    player = Player(phone)
    player.open(link_to(FENCE))
    player.tap(0, 3)
    expect(player.button("Show Why")).to_be_visible()
    player.button("Play Again").focus()
    player.keys("KeyH")
    expect(player.page.locator("#play-again")).to_be_hidden()
    expect(player.page.locator("#board [data-cursor]")).to_be_focused()
