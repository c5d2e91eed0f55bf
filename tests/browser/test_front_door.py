"""The main menu, and Start Game before Python is up."""

import re
import time

import pytest
from playwright.sync_api import expect

from game.formats.stored.learning import Learning, learning_to_data
from game.formats.stored.versions import wrap
from tests.browser.clock import StoppedClock
from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.drawings import FENCE

CHOICES = """() => [...document.querySelectorAll(".choices > fieldset input")]
    .filter(radio => radio.offsetParent).map(radio => `${radio.value}: ${radio.parentElement.innerText}`)"""
HELD_WEBASSEMBLY = """const go = new Promise(resolve => window.letPythonStart = resolve);
    const real = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => go.then(() => real(...given));"""
SAFARI_WITH_A_SOLVED_PUZZLE = """
    Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc.", configurable: true});
    localStorage["fairsweep:puzzles"] ??= JSON.stringify({version: 2, data: {solved: SOLVED, flawless: []}});"""
TARGETS = """() => [...document.querySelectorAll("#menu button")]
    .filter(button => button.offsetParent).map(button => button.getBoundingClientRect().toJSON())"""
TWO_LESSONS = Learning(frozenset({"numbers", "flags"}))
SCROLLS = "document.querySelector('#menu').scrollHeight > innerHeight"


def choices_of_each_game(player):
    return [(player.pick(game), player.page.evaluate(CHOICES)) for game in ("Classic", "Extreme", "Hex")]


@pytest.mark.parametrize("plays_early", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_field_is_chosen_before_python_is_up_from_the_same_choices(visit, plays_early):
    tab = visit(script=HELD_WEBASSEMBLY, wait=False, viewport={"width": 320, "height": 568})
    player = Player(tab)
    player.click("Start Game")
    tab.page.go_back(wait_until="commit")
    player.click("Start Game", "Back to Main Menu")
    player.button("Start Game").dblclick(position={"x": 40, "y": 10})  # Where Expert comes.
    expect(tab.page.get_by_role("radio", name="Beginner")).to_be_checked()
    early = choices_of_each_game(player)
    player.pick("Large", "Hard")
    expect(tab.page.locator("#splash")).to_be_hidden()
    if plays_early:
        player.click("Play!")
    on_the_splash = time.time()
    tab.page.evaluate("letPythonStart()")
    tab.wait_ready()
    if plays_early:
        player.touch("Start", (60, 200), made_at=on_the_splash)  # Held up by Python's start.
        player.touch("End", made_at=on_the_splash + 0.01)
        player.settle()
        assert (player.status, player.cursor) == ("ready", 8 * 26 + 13)
    else:
        expect(tab.page.get_by_role("radio", name="Hard")).to_be_focused()
        player.click("Play!")
    expect(tab.page.locator("#field-title")).to_have_text("Hex · Large, Hard")
    player.page.go_back()
    player.expect_screen("start")
    assert choices_of_each_game(player) == early


def test_the_menu_fits_a_small_phone_and_tells_safaris_players_of_backups_once(visit):
    script = SAFARI_WITH_A_SOLVED_PUZZLE.replace("SOLVED", str([str(number) for number in range(2, 13)]))
    player = Player(visit(script=script, **PHONE | {"viewport": {"width": 320, "height": 553}}))
    page = player.page
    expect(page.locator("#backup-offer")).to_contain_text("seven days")
    assert not page.evaluate(SCROLLS)
    place = player.button("Play Beginner").bounding_box()
    player.click("Backup")
    expect(player.button("Save a Backup")).to_be_focused()
    expect(player.button("Open a File")).to_be_hidden()
    with page.expect_download() as download:
        player.click("Save a Backup")
    expect(page.locator("#news")).to_contain_text(download.value.suggested_filename)
    player.click("Dismiss", "Back to Main Menu")
    expect(page.locator("#backup-offer")).to_be_hidden()
    assert player.button("Play Beginner").bounding_box() == place

    player.click("Puzzles")
    player.pick("Numbered")
    player.click("Puzzle 1")
    while player.status != "won":
        player.keys("KeyH")
    expect(page.locator("#result-news[data-honour]")).to_have_text("Chapter finished: First steps!")
    expect(page.locator("#result-line")).to_have_text(re.compile(r"^\d+ moves$"))  # A puzzle has no clock.
    player.click("Main Menu", "Today: Daily Field", "Play: Classic")
    expect(page.locator("#advice")).to_contain_text("Begin by digging the marked cell")
    expect(page.locator("#board [data-cursor]")).to_be_in_viewport()
    player.keys("Enter")
    expect(page.locator("#coach")).to_be_hidden()
    player.click("Pause", "Quit to Main Menu")
    expect(player.button("Continue")).to_be_visible()
    expect(player.button("Today: Daily Field")).to_have_accessible_description("Cleared today: 0 of 4")
    assert not page.evaluate(SCROLLS)


def test_the_menu_has_few_targets_and_none_moves_when_the_players_progress_shows(phone):
    player, page = Player(phone), phone.page
    newcomers = page.evaluate(TARGETS)
    assert len(newcomers) == 13
    player.click("Puzzles", "Smile")
    while player.status != "won":
        player.keys("KeyH")
    page.evaluate("data => localStorage['fairsweep:learning'] = data", wrap(learning_to_data(TWO_LESSONS)))
    player.click("Main Menu")
    expect(player.button("Puzzles")).to_have_accessible_description("1 of 60")
    expect(player.button("Puzzles").locator(".mines")).to_be_visible()
    expect(player.button("Learn")).to_have_accessible_description("2 of 17")
    expect(player.button("Learn").locator(".lesson-picture")).to_be_visible()
    assert page.evaluate(TARGETS) == newcomers


def test_a_newcomer_is_taken_to_the_first_lesson_and_told_again_how_to_flag(phone):
    player = Player(phone)
    player.button("Learn").tap()
    player.button("Start the Course").tap()
    asked = player.page.locator("#lesson-board [data-mark=ask]")
    asked.evaluate("cell => cell.click()")
    expect(player.page.locator("#lesson-feedback")).to_have_text("Careful: that cell is a mine. To flag a cell: Hold")
    expect(player.button("Try Again")).to_be_visible()
    player.keys("Escape")
    expect(asked).to_be_visible()


def test_a_set_aside_game_can_be_had_back_until_the_first_move_and_a_resize_keeps_the_focus(desktop):
    player = Player(desktop)
    player.open(link_to(FENCE))
    player.dig(0)
    clock = StoppedClock(player.page)
    player.keys("F2")
    clock.advance(20_000)
    player.click("Undo")
    player.expect_count("open", 12)

    clock.advance(1000)
    player.dig(3)
    clock.advance(1000)
    player.page.locator("#result summary").click()
    player.button("Main Menu").focus()
    player.page.set_viewport_size({"width": 844, "height": 390})
    expect(player.page.locator("#board [data-cursor]")).to_be_focused()
