"""Every press lands where it was aimed, and does what it was meant to."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.clock import StoppedClock
from tests.browser.harness.tab import PHONE
from tests.browser.player import DOWN, LEFT, RIGHT, SIMULATED_PADS, Player, link_to
from tests.browser.rough_hand import RoughHand
from tests.drawings import FENCE

EXPERT = "rules=classic&grid=square&size=30x16&mines=99"


@pytest.fixture
def player(visit):
    """On a phone, with a rough hand."""
    player = Player(visit(**PHONE))
    player.hand = RoughHand(player.tab)
    return player


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_while_busy(player, point, made_at):
    """A tap that was made at this time, and that a busy page gets to only once every guard's time is over."""
    player.page.evaluate("for (const end = performance.now() + 600; performance.now() < end; );")
    player.settle()
    player.touch("Start", point, made_at=made_at)
    player.touch("End", made_at=made_at + 0.05)


def test_a_press_beside_the_last_touched_cell_acts_on_the_cell_under_the_finger(player):
    def hold_inside_top_of(cell, board):
        player.cell(cell, board).scroll_into_view_if_needed()
        box = player.cell(cell, board).bounding_box()
        player.hand.press_at((box["x"] + box["width"] / 2, box["y"] + 6), held=True)

    player.open(link_to(FENCE))
    player.hand.press_at(player.centre(0))
    player.hand.press_at(player.centre(9), held=True)
    hold_inside_top_of(15, "board")
    assert player.cells("[data-state=flag]") == [9, 15]

    box = player.cell(21).bounding_box()
    player.hand.press_at(player.centre(21), held=True)
    player.hand.press_at(player.centre(21), held=True)
    player.hand.press_at((box["x"] + box["width"] / 2, box["y"] + box["height"] + 5))
    assert player.status == "playing", "A tap beside the board dug the cell that had the focus."

    player.click("Pause", "How To Play")
    player.cell(9, "practice-classic").scroll_into_view_if_needed()
    player.cell(9, "practice-classic").tap()
    hold_inside_top_of(15, "practice-classic")
    expect(player.cell(15, "practice-classic")).to_have_attribute("data-state", "flag")


def test_pressing_the_lit_mode_keeps_it_and_a_tap_that_drifts_inside_a_large_cell_counts(player):
    player.open(link_to(FENCE))
    player.tap(0)
    for mode, state in (("Flag Mode", "flag"), ("Dig Mode", "open")):
        for _ in range(2):
            player.button(mode).tap()
        player.tap(21 if state == "flag" else 4)
        player.expect_cell(21 if state == "flag" else 4, state)

    player.open(link_to("S..*. ...*. ...*. ...*. ...*."))
    x, y = player.centre(0)
    assert player.cell(0).bounding_box()["width"] == 72
    player.hand.press_at((x - 9, y), end=(x + 9, y))
    assert player.status == "playing"


def test_a_second_tap_does_nothing_however_late_a_busy_page_gets_to_it(player):
    player.open(EXPERT)
    player.tap(255)
    player.click("Pause", "Quit to Main Menu")
    point, made_at = middle_of(player.button("Continue")), time.time() + 1  # Well after the last click.
    player.touch("Start", point, made_at=made_at)
    player.touch("End", made_at=made_at + 0.05)
    player.expect_screen("game")
    under = player.page.evaluate("point => +document.elementFromPoint(...point).dataset.cell", point)
    assert under != player.cursor
    tap_while_busy(player, point, made_at + 0.15)
    assert under != player.cursor

    player.open(link_to(FENCE))
    player.tap(0)
    made_at = time.time()
    player.tap(3)
    player.expect_status("lost")
    expect(player.button("Show Why")).to_be_visible()
    tap_while_busy(player, middle_of(player.button("Play Again")), made_at + 0.1)
    player.settle()
    assert player.status == "lost"


def test_a_pen_plays_beside_a_resting_hand_which_makes_no_move(player):
    def pen(kind, cell, **more):
        x, y = player.centre(cell)
        send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "pointerType": "pen", **more})

    send, tip = player.tab.context.new_cdp_session(player.page).send, {"button": "left", "clickCount": 1}
    player.click("Settings")
    player.page.get_by_role("switch", name="Holding a cell").uncheck()  # So that no stall makes a hold.
    player.open(link_to(FENCE))
    player.touch("Start", player.centre(21))
    pen("mousePressed", 0, buttons=1, **tip)
    pen("mouseReleased", 0, **tip)
    player.touch("End")
    player.expect_count("open", 12)

    pen("mousePressed", 4, buttons=1, **tip)
    player.touch("Start", player.centre(21))
    player.touch("End")
    pen("mouseReleased", 4, **tip)
    player.expect_count("open", 13)
    player.tap(5)
    player.expect_status("won")


def test_flag_mode_comes_back_with_its_game(player):
    player.open(link_to(FENCE))
    player.tap(0)
    player.button("Flag Mode").tap()
    player.settle()
    player.tab.reload()
    player.button("Continue").press("Enter")
    expect(player.button("Flag Mode")).to_have_attribute("aria-pressed", "true")
    player.tap(3)
    player.expect_cell(3, "flag")


def test_a_hold_that_digs_shows_its_cue_and_waits_for_the_release(player):
    def rest_on(cell):
        player.touch("Start", player.centre(cell))
        player.page.wait_for_selector("#hold-ring:is([data-hold=ready], [data-hold=done])", state="attached")

    player.open(EXPERT)
    player.button("Flag Mode").tap()
    rest_on(255)
    x, y = player.centre(255)
    player.touch("Move", (x, y - 80))
    player.touch("End")
    assert (player.status, player.centre(255)) == ("ready", (x, y - 80))
    rest_on(255)
    player.touch("End")
    player.expect_cell(255, "open")


def test_keys_act_under_the_mouse_until_a_key_moves_the_cursor_and_no_modified_click_digs(desktop):
    player, mouse = Player(desktop), desktop.page.mouse
    player.open(link_to(FENCE))
    player.flag(3, 3)
    mouse.move(*player.centre(0))
    player.keys("Enter")
    assert player.status == "playing"
    mouse.move(*player.centre(9))
    assert "url" in player.cell(9).evaluate("cell => getComputedStyle(cell).getPropertyValue('--ring')")
    player.keys("ArrowDown")
    x, y = player.centre(9)
    mouse.move(x + 9, y + 9)
    player.keys("Space")
    mouse.move(*player.centre(3))
    player.keys("Space")
    assert player.cells("[data-state=flag]") == [3, 15]

    for key in ("Shift", "Alt", "Meta"):
        player.open(link_to(FENCE))
        player.dig(0)
        for cell in (3, 9, 15, 8):
            player.cell(cell).click(modifiers=[key])
        player.cell(4).hover()
        mouse.down()
        player.page.keyboard.down(key)
        mouse.up()
        player.page.keyboard.up(key)
        assert (player.cells("[data-state=flag]"), player.status) == ([3, 4, 9, 15], "playing")


def test_the_second_tap_of_a_double_tap_presses_nothing_on_what_appears(player):
    def double_tap(name, then):
        """A control of the new screen is put where the button was, so that the layout cannot decide the test."""
        x, y = middle_of(player.button(name))
        player.page.touchscreen.tap(x, y)
        player.expect_screen(then)
        stored = player.page.evaluate("JSON.stringify(localStorage)")
        control = player.page.locator(f"#{then} :is(input:not(:checked), button, [role=grid]):visible").last
        place = "position: fixed; z-index: 9; inset: auto; width: 60px; height: 40px;"
        control.evaluate("(part, style) => part.style.cssText = style", f"{place} left: {x - 40}px; top: {y - 20}px")
        player.page.touchscreen.tap(x + 9, y - 7)
        control.evaluate("part => part.style.cssText = ''")
        player.expect_screen(then)
        assert player.page.evaluate("JSON.stringify(localStorage)") == stored
        clock.advance(500)

    player.open(link_to(FENCE))
    clock = StoppedClock(player.page)
    for name, then in [("Pause", "pause"), ("Quit to Main Menu", "menu"), ("Settings", "settings")]:
        double_tap(name, then)
    player.keys("Escape")
    double_tap("Start Game", "start")
    player.keys("Escape")
    double_tap("How To Play", "help")


def test_a_swipe_that_starts_on_a_slider_only_scrolls(player):
    player.button("Settings").press("Enter")
    slider, screen = player.page.get_by_label("Effects"), player.page.locator("#settings")
    slider.scroll_into_view_if_needed()
    top, (x, y) = screen.evaluate("screen => screen.scrollTop"), middle_of(slider)
    screen.evaluate("screen => { screen.onscrollend = () => screen.toggleAttribute('data-at-rest', true) }")
    player.hand.drag((x - 50, y), (x - 44, y - 120), steps=6)
    expect(screen).to_have_attribute("data-at-rest", "")  # The page glides on after the finger has left.
    expect(screen).not_to_have_js_property("scrollTop", top)
    assert (slider.input_value(), player.page.evaluate("localStorage['fairsweep:settings']")) == ("70", None)

    slider.scroll_into_view_if_needed()
    x, y = middle_of(slider)
    player.hand.drag((x, y), (5, y + 3), steps=6)
    expect(player.page.locator("[data-shows=effects_volume]")).to_have_text("0")
    player.hand.press_at((x, y))
    expect(player.page.locator("[data-shows=effects_volume]")).to_have_text("50")


def test_the_focus_on_start_game_is_what_is_chosen_and_down_skips_no_row(visit):
    player = Player(visit(script=SIMULATED_PADS))
    player.click("Start Game")
    player.pick("Hex")
    player.keys("ArrowDown")
    expect(player.page.get_by_role("radio", name="Small")).to_be_focused()

    player.plug()
    player.press(RIGHT, RIGHT, LEFT)
    expect(player.page.locator("#sizes :checked")).to_be_focused()
    expect(player.page.locator("#sizes :checked")).to_have_value("medium")

    player.pick("Extreme", "Squares", "Custom")
    rows = ["size", "width", "height", "mines", "limit", "More options", "grid", "logic", "no_guess"]
    rows += ["clears_obvious", "Play!"]
    for width, height in ((1280, 800), (1280, 600), (390, 664), (844, 390)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.get_by_role("radio", name="Extreme").focus()
        reached = []
        for _ in rows:
            player.press(DOWN)
            reached.append(player.page.evaluate("document.activeElement.name || document.activeElement.innerText"))
        assert reached == rows


def test_arrows_walk_down_the_settings_and_change_none_and_a_tiny_hexagon_takes_its_own_click(desktop):
    player = Player(desktop)
    player.button("Settings").press("Enter")
    names, reached = player.page.evaluate("[...document.querySelectorAll('#settings [name]')].map(it => it.name)"), []
    for _ in range(len(set(names)) + 4):  # The themes and the languages take more than one row.
        player.keys("ArrowDown")
        reached.append(player.page.evaluate("document.activeElement.name"))
    assert set(reached) >= set(names)
    assert player.page.evaluate("localStorage['fairsweep:settings']") is None

    player.open("rules=classic&grid=hex&size=20x75&mines=100")
    player.click("Fit")
    box = player.cell(750).bounding_box()
    assert box["width"] < 12
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.92, button="right")
    assert player.cells("[data-state=flag]") == [750]


def test_start_timer_never_digs_a_mine_and_no_text_promises_a_safe_dig(desktop):
    player = Player(desktop)
    player.open(link_to("..... ..... ..*.. ..... ....*", "extreme"))
    player.click("Start Timer")
    assert player.status == "playing"
    assert "always safe" not in player.page.locator("main").text_content()


def test_keys_go_by_their_print_and_defaults_come_back_for_one_device(visit):
    def type_key(code, key):
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})

    player = Player(visit(EXPERT, script=SIMULATED_PADS))
    devtools, width = player.tab.context.new_cdp_session(player.page), player.cell(0).bounding_box()["width"]
    type_key("BracketRight", "+")
    assert player.cell(0).bounding_box()["width"] > width

    player.click("Pause", "Quit to Main Menu", "Controls")
    player.plug()
    player.click("Y: change for Hint")
    player.press(16)
    player.pick("Keyboard")
    player.click("H: change for Hint")
    type_key("Semicolon", "ö")
    expect(player.button("Ö: change for Hint")).to_be_visible()
    player.click("Escape: change for Pause")
    type_key("KeyP", "p")
    expect(player.page.locator("#control-list [data-with^=odds]:visible")).to_have_text(["O"])
    player.click("Restore Defaults")
    expect(player.button("P: change for Odds")).to_be_visible()
    expect(player.button("H: change for Hint")).to_be_visible()
    player.pick("Controller")
    expect(player.button("Guide: change for Hint")).to_be_visible()


# What each sends for a cell's action. VoiceOver's pointer events come in the wrong place.
ACTIONS = {
    "Firefox": "for (const kind of ['mousedown', 'mouseup', 'click']) send(cell, MouseEvent, kind, {detail: 1})",
    "VoiceOver": """const wrong = cell.previousSibling, {x, y} = wrong.getBoundingClientRect();
        const place = {clientX: x + 9, clientY: y + 9, width: 0, height: 0, pointerType: "touch", isPrimary: true};
        for (const kind of ["pointerdown", "pointerup"]) send(wrong, PointerEvent, kind, place);
        send(cell, MouseEvent, "click", {detail: 1})""",
}


def test_a_screen_reader_digs_and_flags_once_on_the_right_cell(desktop):
    def act(cell, script):
        send = "(to, Kind, kind, more) => to.dispatchEvent(new Kind(kind, {bubbles: true, cancelable: true, ...more}))"
        player.cell(cell).evaluate(f"cell => {{ const send = {send}; {script} }}")

    player = Player(desktop)
    for sender, action in ACTIONS.items():
        player.open(link_to(FENCE))
        act(21, "send(cell, MouseEvent, 'contextmenu')")
        player.dig(0)
        act(4, action)
        player.click("Flag Mode")
        act(10, action)
        assert (player.cells("[data-state=flag]"), len(player.cells("[data-state=open]"))) == ([10, 21], 13), sender


def test_a_slow_tap_in_flag_mode_flags_and_a_double_tap_turns_a_switch_once(player):
    player.open(link_to(FENCE))
    player.tap(0)
    player.button("Flag Mode").tap()
    player.hand.touch("Start", player.centre(3), after=0.4)
    player.hand.touch("End", after=0.6)
    player.expect_cell(3, "flag")

    player.click("Pause", "Settings")
    switch = player.page.get_by_role("switch", name="Hide the clock")
    switch.scroll_into_view_if_needed()
    StoppedClock(player.page)
    for _ in range(2):
        player.page.touchscreen.tap(*middle_of(switch))
    expect(switch).to_be_checked()


def test_a_sideways_swipe_on_a_touch_laptop_does_not_leave_the_page(visit):
    player = Player(visit(has_touch=True))
    RoughHand(player.tab).drag((100, 400), (1200, 480))
    player.button("Settings").tap()
    player.expect_screen("settings")
    RoughHand(player.tab).drag((100, 400), (1200, 480))
    player.click("Back to Main Menu")
    player.expect_screen("menu")

    # Safari heeds overscroll-behavior only where there is something to scroll.
    can_scroll = "root => root.scrollHeight > root.clientHeight && getComputedStyle(root).overflowY === 'auto'"
    assert player.page.locator("html").evaluate(can_scroll)
    player.open(link_to(FENCE))
    swipe = "cell => cell.dispatchEvent(new WheelEvent('wheel', {deltaX: -40, bubbles: true, cancelable: true}))"
    assert player.cell(0).evaluate(swipe) is False
