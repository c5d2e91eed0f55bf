"""The parts of the game screen serve any session, and the screens bear a fourth game."""

from playwright.sync_api import expect

from tests.browser.harness.site import starting_with
from tests.browser.player import Player, link_to
from tests.drawings import FENCE

SECOND_GAME = f"""
from dataclasses import replace
from game.app.app import App
from game.app.coach.coach import Coach
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.browser.board.game_board import GameBoard
from game.browser.platform.dom import by_id, document, parts_of, window
from game.browser.play.coach_card import CoachCard
from game.browser.play.counters import Counters
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.engine.rules import CLASSIC_RULES, RULES
from game.formats.interchange.links import read_link
from pyodide.ffi import create_proxy

RULES["zen"] = replace(CLASSIC_RULES, name="zen")
markup = by_id("game").outerHTML + by_id("coach-live").outerHTML
start()
document.body.insertAdjacentHTML("beforeend", "<div hidden>" + markup.replace(' id="', ' id="second-') + "</div>")
app, parts = next(part for part in gc.get_objects() if type(part) is App), parts_of("second-")
link = read_link("{link_to(FENCE, "extreme")}")
session = GameSession(app.host, Record(link.setup, link.layout, source=Source(SourceKind.SHARED)))
board = GameBoard(parts, MoveMaker(session, app.settings), app.settings, app.device, id)
coach = Coach(app.host, session)
Counters(parts, session, app.settings, id)
CoachCard(parts, coach, board, id)
window.hint = create_proxy(coach.go_on)
"""


def test_a_second_session_has_its_own_board_counters_and_coach(visit, serve, site_files):
    player = Player(visit(site=serve(starting_with(site_files, SECOND_GAME))))
    page = player.page
    page.evaluate("hint()")
    expect(page.locator("#second-advice")).to_contain_text("is safe")
    page.evaluate("() => { while (document.getElementById('second-board').dataset.status != 'won') hint() }")
    expect(page.locator("#second-face")).to_have_attribute("data-face", "cool")
    expect(page.locator("#second-board [data-state=flag]")).to_have_count(4)
    player.expect_counter("second-defused", 4)
    assert (page.locator("#headline").text_content(), page.evaluate("localStorage.length")) == ("", 0)

    player.click("Today: Daily Field")
    expect(page.locator("#daily-extreme p")).to_have_text("Not played yet")
