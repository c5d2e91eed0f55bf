"""Touch alone, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.tab import PHONE
from tests.browser.journeys import win
from tests.browser.player import SAME_FIELDS, Player, link_to
from tests.drawings import FENCE

EXPERT = "rules=classic&grid=square&size=30x16&mines=99"


@pytest.fixture
def player(visit):
    return Player(visit(script=SAME_FIELDS, **PHONE))


def set_hold(player, milliseconds):
    """The longest hold keeps a busy machine's slow taps from counting as holds."""
    player.button("Settings").tap()
    player.page.get_by_label("Hold to flag").fill(str(milliseconds))
    player.button("Back to Main Menu").tap()


def hold(player, cell, state):
    player.touch("Start", player.centre(cell))
    expect(player.page.locator("#hold-ring")).to_have_attribute("data-hold", "done" if state == "flag" else "ready")
    # Android adds this to a long press.
    player.cell(cell).dispatch_event("contextmenu")
    player.touch("End")
    player.expect_cell(cell, state)


def test_from_the_menu_to_a_win_on_both_grids(player):
    def flag(cell):
        player.button("Flag Mode").tap()
        player.tap(cell)
        if player.status == "playing":
            player.button("Dig Mode").tap()

    set_hold(player, 1000)
    for game, tiles in [("Classic", "Squares"), ("Hex", "Hexagons")]:
        player.button("Start Game").tap(position={"x": 8, "y": 8})  # On Quit's spot it would be a double tap.
        player.page.get_by_role("radio", name=game).first.tap()
        player.button("Play!").tap()
        expect(player.page.locator("#prompts")).to_have_text("Tap DigHold Flag")
        win(player, tiles, player.tap, flag if game == "Hex" else None)
        expect(player.button("Play Again")).to_be_in_viewport(ratio=1)
        player.button("Pause").tap()
        player.button("Quit to Main Menu").tap()


def test_a_hold_makes_one_move_and_flag_mode_swaps_it(player):
    player.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++; 0")
    set_hold(player, 150)
    player.open(link_to(FENCE))
    hold(player, 3, "flag")
    player.button("Flag Mode").tap()
    hold(player, 0, "open")
    assert [player.cells(f"[data-{kind}]") for kind in ("state=flag", "pressed")] == [[3], []]
    player.expect_count("open", 12)
    player.expect_counter("moves", 2)
    assert player.page.evaluate("buzzes") == 2


def test_a_tap_on_the_switch_counts_right_after_a_flick(player):
    player.open(EXPERT)
    player.touch("Start", (350, 650))
    for step in range(1, 11):
        player.touch("Move", (350 - 25 * step, 650 - 35 * step))
    player.touch("End")
    player.button("Flag Mode").tap()
    expect(player.button("Flag Mode")).to_have_attribute("aria-pressed", "true")


def test_drags_pinches_and_rotation_change_only_the_view(player):
    def box():
        return player.page.locator("#board").bounding_box()

    set_hold(player, 1000)
    player.open(EXPERT)
    opened = box()
    assert opened["height"] > opened["width"] >= 16 * 32

    player.touch("Start", (200, 400))
    for point in ((180, 350), (150, 300)):
        player.touch("Move", point)
    player.touch("End")
    assert (box()["x"], box()["y"]) == pytest.approx((opened["x"] - 50, opened["y"] - 100), abs=1)

    under_fingers = "document.elementFromPoint(200, 400).dataset.cell"
    before = player.page.evaluate(under_fingers)
    player.touch("Start", (160, 400))
    player.touch("Start", (160, 400), (240, 400))
    player.touch("Move", (120, 400), (280, 400))
    player.touch("End")
    assert (box()["width"], player.page.evaluate(under_fingers)) == (pytest.approx(2 * opened["width"], abs=2), before)

    for fingers in ([(160, 400), (240, 400)], [(160, 400), (30, 90)]):
        player.touch("Start", fingers[0])
        player.touch("Start", *fingers)
        player.touch("End")
    player.touch("Start", (200, 400))
    player.touch("Cancel")
    assert (player.status, player.cells("[data-pressed]")) == ("ready", [])

    player.button("Fit").tap()
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=1)
    player.tap(31)
    player.expect_cell(31, "open")
    clues = player.clues()
    player.page.set_viewport_size({"width": 844, "height": 390})
    expect(player.page.locator("#board")).not_to_have_attribute("data-turned", "")
    expect(player.button("Flag Mode")).to_be_in_viewport(ratio=1)
    assert (player.clues(), player.page.evaluate("visualViewport.scale")) == (clues, 1)

    player.page.set_viewport_size({"width": 390, "height": 844})
    position = {"name": "wide.mine", "mimeType": "text/plain", "buffer": b"7x2x3\nHHHHHHH\n11211HH"}
    player.click("Pause", "Quit to Main Menu", "Start Game", "Files")
    player.page.set_input_files("#field-picker", position)
    player.expect_screen("analysis")
    board = player.page.locator("#analysis-board").bounding_box()
    assert board["width"] > 3 * board["height"]  # A game turns to fit, but a position must match its source.


def test_on_the_smallest_phone_a_hint_or_a_result_leaves_the_whole_field_in_view(player):
    field = link_to(
        "S........ ......... ......... ...*..... *.*..*.*. ......... .*...*..* ...*..... ......*..", "extreme"
    )
    board = player.page.locator("#board")
    for width, height in ((320, 568), (568, 320)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.settle()
        player.open(field)
        player.tap(0)
        at_first = board.bounding_box()
        player.button("Hint").tap()
        expect(player.button("Show Why")).to_be_in_viewport(ratio=1)
        expect(board).to_be_in_viewport(ratio=1)
        player.button("Close the coach").tap()
        assert board.bounding_box() == at_first
        player.tap(30)
        expect(player.button("Play Again")).to_be_in_viewport(ratio=1)
        expect(player.button("Show Why")).to_be_visible()
        expect(board).to_be_in_viewport(ratio=1)
