"""Hints, odds, the review of a loss, and fields that take long to lay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.site import starting_with
from tests.browser.harness.tab import PHONE
from tests.browser.player import SAME_FIELDS, Player, link_to

LESSON = "S....* ...... ...*.. .*...."
HIDDEN_MARKS = """() => [...board.querySelectorAll("[data-mark=number], [data-mark=group], [data-mark=safe]")]
    .map(tile => tile.getBoundingClientRect())
    .map(box => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
    .filter(found => !board.contains(found)).length"""


@pytest.fixture
def player(visit):
    return Player(visit(script=SAME_FIELDS))


def test_hints_alone_win_on_each_grid(player):
    for field in ("rules=classic&grid=square&size=9x9&mines=10", "rules=extreme&grid=hex&size=7x6&mines=8&limit=moves"):
        player.open(field)
        for _ in range(2000):
            if player.status in ("won", "lost"):
                break
            player.keys("KeyH")
        player.expect_status("won")
        expect(player.page.locator("#barred")).to_have_text("An assisted game sets no best time.")


def test_with_nothing_safe_a_hint_stars_the_best_guess(player):
    player.open(link_to("*S.*.."))
    player.dig(1)
    player.keys("KeyH")
    expect(player.cell(5)).to_have_attribute("data-mark", "guess")
    expect(player.page.locator("#coach-live")).to_contain_text("a 50% chance of winning")


FIRST_HINT_FAILS = """
start()
from game.app.coach import hints
from game.browser.platform.timers import later
from game.app.jobs import JobRunner
import js

report = JobRunner._report

def report_and_go_on(runner, error):
    report(runner, error)
    later(lambda: js.document.body.setAttribute("data-went-on", ""))  # It is due just after the error is raised.

def fail_once(*arguments, find_hint=hints.find_hint):
    hints.find_hint = find_hint
    yield 1 / 0

hints.find_hint, JobRunner._report = fail_once, report_and_go_on
"""


def test_a_hint_that_fails_costs_only_that_hint(visit, serve, site_files):
    player = Player(visit(link_to(LESSON), site=serve(starting_with(site_files, FIRST_HINT_FAILS))))
    player.tab.allow_errors("ZeroDivisionError")
    player.dig(0)
    player.click("Hint")
    player.expect_warning("You can play on")
    expect(player.page.locator("body")).to_have_attribute("data-went-on", "")
    player.keys("KeyH")
    expect(player.page.locator("#advice")).to_contain_text("Look around")
    expect(player.page.locator("#crash")).to_be_hidden()


def test_a_proof_is_drawn_and_spoken_odds_show_and_a_loss_is_reviewed_and_taken_back(player):
    page = player.page
    player.open(link_to(LESSON))
    player.dig(0)
    player.click("Hint", "Show Why")
    expect(page.locator("#advice .inline-sign")).to_have_count(2)
    expect(page.locator("#board .picture")).to_be_visible()
    expect(page.locator("#advice")).not_to_contain_text("row")
    expect(page.locator("#coach-live")).to_contain_text("so the cell at row 3, column 4 is a mine")
    expect(page.locator("#assisted")).to_be_visible()
    player.keys("KeyH", "Backspace")
    expect(player.cell(15)).to_have_accessible_name("covered, proved a mine, row 3, column 4")
    player.click("Close the coach", "Odds")
    expect(player.cell(15)).to_have_accessible_name("covered, 100% mine, row 3, column 4")

    player.dig(15)
    expect(page.locator("#result-verdict")).to_have_text("1 mistake, with help")
    assert not player.cells("[data-odds]")
    player.click("Close the coach", "Review")
    expect(page.locator("#advice")).to_contain_text("A provable mine")
    player.click("Show Why")
    assert player.cells("[data-mark=mine]") == [15]
    player.click("Take Back")
    player.expect_status("playing")
    player.expect_cell(15, "covered")
    expect(page.locator("#board .picture")).to_have_count(0)


@pytest.mark.parametrize("size", [(375, 553), (568, 320), pytest.param((1280, 720), marks=pytest.mark.slow)], ids=str)
def test_the_board_holds_still_and_no_card_covers_a_proof(visit, size):
    player = Player(
        visit(
            script=SAME_FIELDS,
            **PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))},
        )
    )
    for field in ("rules=classic&grid=square&size=9x9&mines=16", "rules=hex&grid=hex&size=26x17&mines=88"):
        player.open(field)
        player.keys("Enter")
        player.expect_status("playing")
        cell = player.cell(0).bounding_box()["width"]
        for _ in range(25):
            player.keys("KeyH")
            assert player.page.evaluate(HIDDEN_MARKS) == 0
            assert player.cell(0).bounding_box()["width"] == cell
        player.page.evaluate("""() => {
            while (board.dataset.status === "playing") board.querySelector("[data-state=covered]").click();
        }""")
        expect(player.page.locator("#advice")).to_contain_text(re.compile("guess|provable"))
        player.settle()
        if size == (568, 320):  # Here the result and the review fit only if the finished board gives up some width.
            cell = player.cell(0).bounding_box()["width"]
            expect(player.page.locator("#board [data-state=exploded]")).to_be_in_viewport(ratio=1)
        for _ in range(2):
            player.settle()
            assert player.cell(0).bounding_box()["width"] == cell
            player.keys("KeyH")


def test_a_card_neither_moves_the_cells_when_it_comes_nor_when_a_move_closes_it(visit):
    small_phone = PHONE | {"viewport": {"width": 375, "height": 553}}
    player = Player(
        visit(
            link_to("S....*... ......... ...*..... .*....... ********* ......... ......... ......... ........."),
            **small_phone,
        )
    )
    player.tap(0)
    before = player.centre(0)
    player.keys("KeyH", "KeyH", "KeyH")
    assert player.centre(0) == pytest.approx(before, abs=0.1)
    player.tap(*player.cells("[data-mark=safe]")[:1])
    expect(player.page.locator("#coach")).to_be_hidden()
    assert player.centre(0) == pytest.approx(before, abs=0.1)


@pytest.mark.slow
def test_a_field_that_cannot_be_fair_shows_progress_can_be_cancelled_and_is_offered_at_random(player):
    player.open("rules=classic&grid=square&size=40x40&mines=1100")
    player.keys("Enter")
    expect(player.page.get_by_role("progressbar", name="Laying the field")).not_to_have_attribute("value", "0")
    player.keys("Escape", "Escape")
    expect(player.page.locator("#laying")).to_be_hidden()
    player.expect_status("ready")
    player.keys("Enter")
    expect(player.button("Play a Random Field")).to_be_focused(timeout=120_000)
    player.keys("Enter")
    player.expect_status("playing")
    expect(player.page.locator("#field-kind")).to_have_text("Random")
