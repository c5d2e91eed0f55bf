"""The three games, with a mouse."""

import pytest
from playwright.sync_api import expect

from game.engine.presets import PRESETS
from tests.browser.clock import StoppedClock
from tests.browser.harness.tab import WITH_MOTION
from tests.browser.journeys import win
from tests.browser.player import SAME_FIELDS, Player, link_to
from tests.drawings import BEYOND, FENCE, FENCE_MINES


@pytest.fixture
def player(visit):
    return Player(visit(script=SAME_FIELDS))


def expect_result(player, headline, face):
    expect(player.page.get_by_role("heading", name=headline)).to_be_visible()
    expect(player.page.locator("#face")).to_have_attribute("data-face", face)
    clear = "#board" if face == "cool" else "#board [data-cursor]"
    field, result = (player.page.locator(part).bounding_box() for part in (clear, "#result"))
    assert result["x"] >= field["x"] + field["width"] or result["y"] >= field["y"] + field["height"]


def test_each_game_is_won_from_the_menu_and_lost(visit):
    player = Player(visit(script=SAME_FIELDS, **WITH_MOTION))
    for game, tiles, headlines in [
        ("Classic", "Squares", ("Field cleared!", "You hit a mine")),
        ("Hex", "Hexagons", ("Field cleared!", "You hit a mine")),
        ("Extreme", "Squares", ("You win!!", "You Lose! Game Over!")),
    ]:
        player.click("Start Game")
        player.pick(game)
        player.click("Play!")
        player.settle()
        player.page.mouse.move(0, 0)
        win(player, tiles, player.dig, player.flag if game == "Extreme" else None)
        expect_result(player, headlines[0], "cool")
        expect(player.page.locator("#field-kind")).to_have_text("No-guess")
        player.expect_counter("mines-left", 0)
        fatal, *mines = player.cells("[data-state=flag]")

        player.click("Pause", "Reset Current Field")
        player.expect_status("ready")
        player.dig(fatal)
        expect_result(player, headlines[1], "sad")
        assert (player.cells("[data-state=exploded]"), player.cells("[data-state=mine]")) == ([fatal], mines)
        assert bool(player.cells("[data-faint]")) is (game == "Hex")
        player.click("Main Menu")


def test_hex_refuses_a_flag_and_extreme_counts_moves_and_time(player):
    player.open(link_to(FENCE, "hex"))
    player.flag(*BEYOND[:5])
    expect(player.page.locator("#live")).to_contain_text("No flags left")
    player.expect_cell(BEYOND[4], "covered")

    player.open("rules=extreme&grid=hex&size=11x7&mines=9&limit=moves")
    expect(player.page.locator("#moves-left")).to_have_text("–")
    player.open(link_to(FENCE, "extreme", limit="moves"))
    player.flag(3, *BEYOND[:6])
    for name, value in {"mines-left": 3, "defused": 1, "moves": 7, "moves-left": 1}.items():
        player.expect_counter(name, value)
    player.flag(9)
    expect(player.page.locator("#result")).to_contain_text("You ran out of moves.")
    expect(player.page.locator("#result")).to_contain_text("8 moves")
    player.expect_counter("moves", 0)

    player.open(link_to(FENCE, "extreme", limit="time"))
    clock = StoppedClock(player.page)
    player.click("Start Timer")
    player.expect_count("open", 12)
    clock.advance(11_000)
    expect(player.page.locator("#clock")).to_have_attribute("data-urgent", "")
    clock.advance(9_000)
    expect(player.page.locator("#result")).to_contain_text("You ran out of time.")
    player.click("Reset")
    player.expect_status("ready")


def test_the_page_gives_no_mine_away_and_a_move_touches_only_its_cells(player):
    def markup(drawing):
        player.open(link_to(drawing))
        player.settle()
        return player.page.locator("#viewport").inner_html()

    assert markup("S..... .....* ....*. ...**.") == markup(FENCE)
    player.dig(0)
    player.settle()
    player.page.evaluate("""() => {
        window.touched = new Set();
        new MutationObserver(changes => changes.forEach(change => touched.add(change.target.dataset.cell)))
            .observe(board, {subtree: true, childList: true, attributeFilter: ["data-state"]});
    }""")
    player.dig(4)
    player.flag(FENCE_MINES[0])
    assert player.page.evaluate("[...touched]") == ["4", "3"]


def test_a_hexagon_is_clicked_within_its_outline_and_not_its_box(player):
    player.open(link_to(FENCE, "hex"))
    box = player.cell(8).bounding_box()
    for across, down, cell in [(0.05, 0.03, 2), (0.95, 0.97, 15), (0.5, 0.03, 8)]:
        player.page.mouse.click(box["x"] + box["width"] * across, box["y"] + box["height"] * down, button="right")
        player.expect_cell(cell, "flag")


def test_every_preset_opens_whole_and_the_largest_field_floods(player):
    for grid in {preset.grid: None for preset in PRESETS}:
        player.open(f"rules=extreme&grid={grid.tiling.name}&size={grid.width}x{grid.height}&mines=9")
        assert player.page.evaluate("""() => {
            const {scrollWidth, scrollHeight, clientWidth, clientHeight} = document.getElementById("viewport");
            return scrollWidth <= clientWidth && scrollHeight <= clientHeight;
        }"""), grid
    player.open(link_to(" ".join(["*" + "." * 99, *["." * 100] * 99])))
    player.dig(5050)
    player.expect_status("won")
    player.expect_count("open", 9999)


def test_chords_and_accidents(player):
    mouse = player.page.mouse
    for down, up in [
        ("left", "left"),
        ("middle", "middle"),
        ("left right", "left right"),
        ("right left", "left right"),
    ]:
        player.open(link_to(".*.. .... *.*. ...."))
        player.dig(0)
        player.flag(1)
        mouse.move(*player.centre(0))
        for button in down.split():
            mouse.down(button=button)
        assert player.cells("[data-pressed]") == [4, 5]
        for button in up.split():
            mouse.up(button=button)
        assert [player.cells(f"[data-{kind}]") for kind in ("state=open", "state=flag", "pressed")] == [
            [0, 4, 5],
            [1],
            [],
        ]

    player.open(link_to(".*.. .... *.*. ...."))
    player.dig(0)
    mouse.move(*player.centre(1))
    mouse.down(button="right")
    expect(player.cell(1)).to_have_attribute("data-pressed", "flag")
    mouse.click(*player.centre(0))  # The "1.5 click": the right button stays down for the chord.
    mouse.up(button="right")
    assert (player.cells("[data-state=flag]"), player.cells("[data-state=open]")) == ([1], [0, 4, 5])

    mouse.move(*player.centre(8))
    mouse.down()
    mouse.move(5, 400)
    mouse.up()
    player.cell(10).click(modifiers=["Control"])
    player.cell(10).dispatch_event("contextmenu")
    assert (player.status, player.cells("[data-state=flag]"), player.cells("[data-pressed]")) == (
        "playing",
        [1, 10],
        [],
    )

    x, y = player.centre(15)
    for kind, buttons in (("mousePressed", 2), ("mouseReleased", 0)):
        pen = {"type": kind, "x": x, "y": y, "button": "right", "buttons": buttons, "pointerType": "pen"}
        player.tab.context.new_cdp_session(player.page).send("Input.dispatchMouseEvent", pen)
    player.expect_cell(15, "flag")

    width = player.cell(0).bounding_box()["width"]
    player.page.keyboard.down("Control")
    mouse.wheel(0, -100)
    player.page.keyboard.up("Control")
    expect(player.page.locator("#fit")).to_be_visible()
    assert player.cell(0).bounding_box()["width"] > width * 1.1


def test_a_fast_players_next_click_does_not_land_on_the_result(player):
    player.open(link_to(" ".join(["." * 30] * 15 + ["*" * 30])))
    clock = StoppedClock(player.page)
    player.dig(479)
    clock.advance(300)
    player.button("Play Again").click(force=True)
    assert player.status == "lost"
    clock.advance(300)
    player.button("Play Again").click(force=True)
    assert player.status == "ready"


def test_a_double_click_on_a_button_does_not_dig_what_appears_under_it(player):
    player.open(link_to(FENCE))
    player.click("Pause")
    StoppedClock(player.page)
    player.button("Reset Current Field").dblclick(force=True)
    assert player.status == "ready"
