"""A move restyles the tiles that it changes, and leaves the rest of the board alone.

Chromium restyles everything inside an element if a selector that depends on it ends in `*`, `div` or a bare
pseudo-class. All `:has()` selectors count as one here, so a rule for any screen can slow the game's.
"""

import json

from playwright.sync_api import expect

from tests.browser.clock import StoppedClock
from tests.browser.harness.tab import WITH_MOTION
from tests.browser.player import Player, link_to

SIDE = 20
FIELD = "\n".join(["*" + "." * (SIDE - 1), ".*" * (SIDE // 2)] * (SIDE // 2))
"""Every safe cell touches a mine, so nothing floods."""


def most_restyled_at_once(chromium, player, act):
    chromium.start_tracing(page=player.page, categories=["devtools.timeline"])
    act()
    player.settle()
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    return max(event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree")


def test_no_move_hint_or_change_of_device_restyles_the_whole_board(chromium, visit):
    player = Player(visit(link_to(FIELD)))
    player.settle()
    acts = {
        "the first dig": lambda: player.dig(1),
        "a key after the mouse": lambda: player.keys("ArrowRight"),
        "the mouse after a key": lambda: player.flag(0),
        "a hint": lambda: (player.keys("KeyH"), player.page.wait_for_selector("#advice:not(:empty)")),
        "a dig that closes the hint": lambda: player.dig(2),
    }
    counts = {name: most_restyled_at_once(chromium, player, act) for name, act in acts.items()}
    assert {name: count for name, count in counts.items() if count >= SIDE**2} == {}
    # Pausing covers every tile, which shows that the count can see them.
    assert most_restyled_at_once(chromium, player, lambda: player.keys("Escape")) >= SIDE**2


def test_quick_moves_leave_out_effects_and_words_and_a_lull_brings_them_back(visit):
    player = Player(visit(link_to(FIELD), **WITH_MOTION))
    live, clock = player.page.locator("#live"), StoppedClock(player.page)
    player.flag(0)
    assert player.cells("[data-planted]") == [0]
    player.settle()

    player.flag(21)
    player.dig(1)
    player.flag(23)
    player.settle()
    assert (player.cells("[data-state=flag]"), player.cells("[data-planted]")) == ([0, 21, 23], [])
    assert "107" not in live.text_content()

    clock.advance_until("document.getElementById('live').textContent.includes('107')")
    expect(player.cell(1)).to_have_accessible_name("2, row 1, column 2")
    expect(player.cell(23)).to_be_focused()
    player.flag(25)
    assert player.cells("[data-planted]") == [25]


def test_a_mouse_acts_on_the_cell_under_it_though_the_board_has_moved_unannounced(visit):
    player = Player(visit(link_to(FIELD)))
    player.flag(0)
    player.page.evaluate("document.querySelector('#field').style.translate = '45px 20px'")
    player.flag(21)
    assert player.cells("[data-state=flag]") == [0, 21]
