"""The core journeys, in each engine."""

from math import dist

import pytest
from selenium.webdriver import Keys

from game.engine.grid import Grid
from game.engine.tilings.hexagon import HEX
from tests.browser.huge import HUGE_FIELD, HUGE_START, PICTURES
from tests.browser.journeys import walk, win
from tests.browser.player import link_to
from tests.drawings import BEYOND, FENCE, FENCE_MINES
from tests.engines.visitor import DESKTOP, PORTRAIT


def expect_result(visitor, headline, face):
    visitor.expect(f"#face[data-face={face}]")
    visitor.wait("return document.getElementById('headline').innerText === arguments[0]", headline)
    field, result = visitor.box("#board" if face == "cool" else "#board [data-cursor]"), visitor.box("#result")
    assert result["left"] >= field["right"] or result["top"] >= field["bottom"]


def expect_no_sideways_scroll(visitor):
    assert visitor.run("""return [document.documentElement, ...document.querySelectorAll(".screen")]
        .every((part) => part.scrollWidth <= part.clientWidth)""")


@pytest.mark.parametrize(("window", "shape"), [(DESKTOP, "wide"), (PORTRAIT, "narrow")], ids=["wide", "narrow"])
def test_the_game_starts_and_its_screens_open(visitor, window, shape):
    visitor.resize(*window)
    visitor.photograph(f"{shape}-menu")
    screens = {"Start Game": "start", "How To Play": "help", "Controls": "controls", "Settings": "settings"}
    for button, screen in screens.items():
        visitor.click(button)
        visitor.expect_screen(screen)
        expect_no_sideways_scroll(visitor)
        visitor.photograph(f"{shape}-{screen}")
        visitor.click("Back to Main Menu")
        visitor.expect_screen("menu")


@pytest.mark.parametrize(
    ("game", "tiles", "won", "lost"),
    [
        pytest.param("Classic", "Squares", "Field cleared!", "You hit a mine", id="classic"),
        pytest.param("Hex", "Hexagons", "Field cleared!", "You hit a mine", id="hex"),
        pytest.param("Extreme", "Squares", "You win!!", "You Lose! Game Over!", id="extreme"),
    ],
)
def test_a_game_is_won_and_lost_with_the_mouse(visitor, game, tiles, won, lost):
    visitor.click("Start Game", game, "Play!")
    visitor.expect_screen("game")
    visitor.outwait_double_click()
    win(visitor, tiles, visitor.dig, visitor.flag if game == "Extreme" else None)
    expect_result(visitor, won, "cool")
    visitor.photograph(f"{game.lower()}-won")
    flagged, fatal, *mines = visitor.cells("[data-state=flag]")

    visitor.click("Pause", "Reset Current Field")
    visitor.expect_status("ready")
    visitor.outwait_double_click()
    visitor.dig(*visitor.cells("[data-start]"))
    visitor.flag(flagged)
    visitor.expect_cell(flagged, "flag")
    visitor.photograph(f"{game.lower()}-playing")
    visitor.dig(fatal)
    expect_result(visitor, lost, "sad")
    assert (visitor.cells("[data-state=exploded]"), visitor.cells("[data-state=mine]")) == ([fatal], mines)
    visitor.photograph(f"{game.lower()}-lost")


def test_a_game_is_won_with_the_keyboard_alone(visitor):
    def reach(cell, key):
        walk(visitor, "Hexagons", cell, lambda way: visitor.keys(getattr(Keys, way.upper())))
        visitor.keys(key)

    visitor.keys(Keys.TAB, Keys.RETURN)
    visitor.expect_screen("daily")
    visitor.keys(Keys.ESCAPE)
    visitor.expect_screen("menu")
    visitor.open("rules=hex&grid=hex&size=11x7&mines=9")
    win(visitor, "Hexagons", lambda cell: reach(cell, Keys.RETURN), lambda cell: reach(cell, Keys.SPACE))
    visitor.keys(Keys.F2)
    visitor.expect_status("ready")
    visitor.keys(Keys.ESCAPE)
    visitor.expect_screen("pause")
    visitor.keys(Keys.SPACE)
    visitor.expect_screen("game")
    assert visitor.cells("[data-state=flag]") == []


def test_a_hint_shows_where_to_look_then_the_proof_then_makes_the_move(visitor):
    visitor.open(link_to("S....* ...... ...*.. .*...."))
    visitor.dig(0)
    visitor.click("Hint")
    visitor.expect("#board [data-mark=number]")
    visitor.click("Show Why")
    visitor.expect("#board .picture .shade")
    while not (safe := visitor.cells("[data-mark=safe]")):
        visitor.click(visitor.text("#press-on"))
    visitor.click("Odds")
    visitor.expect("#board [data-odds]")
    visitor.photograph("hint")
    visitor.click(visitor.text("#press-on"))
    visitor.expect_cell(safe[0], "open")


def test_sound_waits_for_a_gesture_and_then_plays(visitor):
    visitor.open(link_to(FENCE))
    assert visitor.run("return audio.contexts.length") == 0
    visitor.dig(0)
    visitor.wait("return audio.loaded() && audio.notes.some((note) => note.ahead > 2)")
    visitor.wait("return audio.ended > 0")
    visitor.click("Mute")
    visitor.wait("return audio.contexts[0].state === 'suspended'")
    visitor.click("Mute")
    visitor.wait("return audio.contexts[0].state === 'running'")


def test_a_game_resumes_after_a_reload(visitor):
    visitor.open(link_to(FENCE))
    visitor.dig(0)
    visitor.flag(FENCE_MINES[0])
    visitor.expect_cell(FENCE_MINES[0], "flag")
    clues = visitor.clues()
    visitor.reload()
    visitor.click("Continue")
    visitor.expect_status("playing")
    assert (visitor.clues(), visitor.cells("[data-state=flag]")) == (clues, [FENCE_MINES[0]])
    visitor.outwait_double_click()
    visitor.dig(*BEYOND)
    visitor.expect_status("won")


def test_the_game_reloads_and_plays_with_the_server_gone(visitor, site):
    visitor.wait("return document.getElementById('offline').textContent")
    assert visitor.text("#offline") == "Ready to play offline"
    site.stop()
    visitor.reload()
    visitor.open(link_to(FENCE, "hex"))
    visitor.dig(0, *BEYOND)
    visitor.expect_status("won")


def test_the_later_screens_open_in_a_narrow_window(visitor):
    visitor.resize(*PORTRAIT)
    visitor.open(link_to("S..*.... ...*.... ...*.... ...*...."))
    visitor.dig(0, 7)
    visitor.expect_status("won")
    visitor.click("Details")
    steps = [("Watch Replay", "replay"), ("Back", "game"), ("Records", "records"), ("Back", "game")]
    steps += [("Main Menu", "menu"), ("Today: Daily Field", "daily"), ("Back to Main Menu", "menu")]
    for button, screen in [*steps, ("Start Game", "start"), ("Files", "files")]:
        visitor.outwait_double_click()
        visitor.click(button)
        visitor.expect_screen(screen)
        expect_no_sideways_scroll(visitor)
        if screen in ("replay", "records", "daily", "files"):
            visitor.photograph(f"narrow-{screen}")


@pytest.mark.parametrize(("window", "turned"), [(DESKTOP, False), (PORTRAIT, True)], ids=["upright", "turned"])
def test_a_press_near_a_corner_goes_to_the_hexagon_that_is_drawn_there(visitor, window, turned):
    visitor.resize(*window)
    visitor.open("rules=classic&grid=hex&size=11x7&mines=9")
    assert visitor.run("return document.getElementById('board').hasAttribute('data-turned')") is turned
    centres = [visitor.centre(cell) for cell in Grid(HEX, 11, 7).cells]
    box = visitor.box('#board [data-cell="38"]')
    corners = [(across, down) for across in (0.05, 0.95) for down in (0.05, 0.95)]
    hit = set()
    for across, down in [*corners, (0.5, 0.07), (0.5, 0.93), (0.07, 0.5), (0.93, 0.5)]:
        point = box["x"] + box["width"] * across, box["y"] + box["height"] * down
        nearest = centres.index(min(centres, key=lambda centre: dist(centre, point)))
        for flags in ([nearest], []):
            visitor.press(*point, flag=True)
            assert visitor.cells("[data-state=flag]") == flags, (across, down)
        hit.add(nearest)
    assert len(hit) == 5


@pytest.mark.parametrize(("grid", "size"), [("square", "30x16"), ("hex", "17x11")])
def test_a_wide_field_turns_to_fit_a_narrow_window(visitor, grid, size):
    visitor.resize(*PORTRAIT)
    visitor.open(f"rules=classic&grid={grid}&size={size}&mines=40")
    board, view = visitor.box("#board"), visitor.box("#viewport")
    assert board["width"] < board["height"] <= view["height"]
    assert 0 <= board["left"] - view["left"] == pytest.approx(view["right"] - board["right"], abs=1)
    visitor.dig(100)
    visitor.expect_cell(100, "open")
    expect_no_sideways_scroll(visitor)
    visitor.photograph(f"turned-{grid}")


@pytest.mark.parametrize(("window", "grid"), [(DESKTOP, "square"), (PORTRAIT, "hex")], ids=["upright", "turned"])
def test_a_huge_field_is_drawn_wherever_the_player_looks(visitor, window, grid):
    def expect_no_holes():
        visitor.wait(f"return !({PICTURES})(document.getElementById('board')).holes")

    visitor.resize(*window)
    visitor.open(link_to(HUGE_FIELD, "hex", grid))
    expect_no_holes()
    visitor.dig(HUGE_START)
    visitor.expect("#board[data-status=playing][aria-busy=false]")
    assert len(visitor.cells("[data-state=open]")) == 98 * 60
    visitor.keys(Keys.END)
    expect_no_holes()
    visitor.flag(3098)
    visitor.expect_cell(3098, "flag")
    visitor.photograph(f"huge-{grid}")
    visitor.keys("0")
    expect_no_holes()
    visitor.photograph(f"huge-{grid}-whole")
