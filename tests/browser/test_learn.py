"""The course, the drills and the player's own mistakes."""

import re

import pytest
from playwright.sync_api import expect

from game.app.learn.clue_lessons import CLUE_LESSONS
from game.app.learn.lessons import LESSONS
from game.engine.moves import Action
from game.engine.position import Position
from tests.app.learn.pupil import next_move
from tests.browser.harness.site import starting_with
from tests.browser.harness.tab import PHONE
from tests.browser.player import SIMULATED_PADS, A, Player, X, Y, link_to

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
LOOK = """() => {
    const tiles = [...document.querySelectorAll("#lesson-board [data-cell]")];
    const where = selector => tiles.filter(tile => tile.matches(selector)).map(tile => +tile.dataset.cell);
    const middle = ({x, y, width, height}) => [x + width / 2, y + height / 2];
    const centre = part => middle(part.getBoundingClientRect());
    const byId = id => document.getElementById(id);
    return {
        clues: tiles.map(tile => tile.dataset.clue ? +tile.dataset.clue : null),
        flags: where("[data-state=flag]"),
        asked: where("[data-mark=ask]"),
        cursor: where("[data-cursor]")[0],
        centres: tiles.map(centre),
        buttons: ["lesson-dig", "lesson-flag", "lesson-onward"].map(id => centre(byId(id))),
        solved: !byId("lesson-onward").hidden,
        fits: byId("lesson").scrollHeight <= innerHeight,
    };
}"""


def by_touch(player, seen, grid, move):
    dig, flag, onward = seen["buttons"]
    for point in [flag if move.action is Action.FLAG else dig, seen["centres"][move.cell]] if move else [onward]:
        player.page.touchscreen.tap(*point)


def by_keyboard(player, seen, grid, move):
    if move is None:
        return player.keys("Enter")
    down = grid.place(move.cell)[0] - grid.place(seen["cursor"])[0]
    player.keys(
        *["ArrowDown" if down > 0 else "ArrowUp"] * abs(down), "Home", *["ArrowRight"] * grid.place(move.cell)[1]
    )
    return player.keys("Space" if move.action is Action.FLAG else "Enter")


@pytest.mark.parametrize(("act", "device"), [(by_touch, SMALL_PHONE), (by_keyboard, {})], ids=["touch", "keyboard"])
def test_the_whole_course_can_be_finished(visit, act, device):
    player = Player(visit(**device))
    if device:
        player.button("Learn").tap()
        player.button("Start the Course").tap()
    else:
        player.keys(*["Tab"] * 3, "Enter", "Enter")
    for task in (task for name, tasks in LESSONS.items() if name not in CLUE_LESSONS for task in tasks):
        grid, mines = task.exercise.layout.grid, len(task.exercise.layout.mines)
        while not (seen := player.page.evaluate(LOOK))["solved"]:
            assert seen["fits"]
            position = Position(grid, mines, tuple(seen["clues"]), frozenset(seen["flags"]))
            act(player, seen, grid, next_move(position, task.aim, seen["asked"]))
            player.page.wait_for_function(f"before => JSON.stringify(({LOOK})()) !== JSON.stringify(before)", arg=seen)
            expect(player.page.locator("#lesson-feedback")).to_have_text(re.compile("^(Right!|To .*)?$"))
        act(player, seen, grid, None)
        expect(player.page.locator("#lesson-onward")).to_be_hidden()
    player.click("Back")
    expect(player.page.locator("#learn-summary")).to_contain_text("13 of 17")
    assert player.page.evaluate("Object.keys(localStorage).sort()") == ["fairsweep:learning", "fairsweep:settings"]


def test_learn_loads_only_when_opened(visit, serve, site_files):
    spy = "\nimport js, sys\nfrom pyodide.ffi import create_proxy\nstart()\n"
    spy += "js.loaded = create_proxy(lambda: sum('learn.' in name or 'drills' in name for name in sys.modules))\n"
    player = Player(visit(site=serve(starting_with(site_files, spy))))
    player.settle()
    assert player.page.evaluate("loaded()") == 0
    player.click("Learn", "Drills: Supposing")
    expect(player.page.locator("#lesson-advice")).to_contain_text("Suppose something")
    assert player.page.evaluate("loaded()") > 0


def test_a_loss_leads_to_its_lesson_and_comes_back_as_a_drill(visit):
    player = Player(visit(link_to("*.*.*.. .*.*.*. ....... ...S..."), script=SIMULATED_PADS))
    page = player.page
    player.dig(24, 8)
    page.locator("#to-lesson").click()
    expect(page.locator("#lesson-title")).to_contain_text("pattern")
    player.click("Back")
    player.expect_status("lost")

    player.click("Main Menu", "Learn", "Practise your mistakes")
    asked = page.locator("#lesson-board [data-mark=ask]")
    expect(asked).to_have_accessible_name(re.compile("to be decided"))
    tile = player.cell(asked.get_attribute("data-cell"), "lesson-board")
    tile.click()
    expect(page.locator("#lesson-feedback")).to_have_text("Careful: that cell is a mine.")
    expect(page.locator("#lesson-board .picture")).to_be_visible()
    expect(page.locator("#coach-live")).to_contain_text("row")
    player.plug()
    player.press(Y)
    expect(page.locator("#lesson-page-count")).to_contain_text("2 of")
    player.press(X)
    expect(tile).to_have_attribute("data-state", "flag")
    player.press(A)
    expect(page.locator("#learn-waiting")).to_have_text("1 mistake waiting")


def test_no_tap_in_how_to_play_explodes(phone):
    player = Player(phone)
    player.button("How To Play").tap()
    player.cell(15, "practice-classic").tap()
    expect(player.page.locator("#practice-classic-status")).to_contain_text("that cell is a mine")
    expect(player.cell(15, "practice-classic")).to_have_attribute("data-state", "covered")
    expect(player.page.locator("#practice-classic .picture")).to_be_visible()
