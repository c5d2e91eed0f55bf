"""No game is lost, whatever happens to the tab or its storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, link_to
from tests.drawings import FENCE

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No', 'SecurityError') }})"
FULL = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
}"""


def begun(tab):
    player = Player(tab)
    player.open(link_to(FENCE))
    player.dig(0)
    player.flag(3)
    player.settle()
    return player


def stored(player):
    return player.page.evaluate("({...localStorage})")


def test_a_game_survives_a_killed_tab_and_being_pushed_aside(visit):
    persist = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked"
    first = begun(visit(script=persist))
    assert first.page.evaluate("asked") == 1
    first.expect_counter("clock", 1)
    first.flag(9)
    first.expect_saved("f9")
    # Another tab reads what was saved, before the first has had any chance to say goodbye.
    player = Player(visit(beside=first.tab))
    player.expect_status("paused")
    assert int(player.page.locator("#clock").get_attribute("data-value")) >= 1
    first.page.close()
    player.click("Continue")
    assert player.cells("[data-state=flag]") == [3, 9]

    player.page.locator("#face").click()
    player.open(link_to("S..* .... *..*", "hex"))
    player.flag(3)
    player.tab.reload()
    player.click("Unfinished Games")
    player.page.get_by_role("button", name="Resume Classic").click()
    player.expect_count("open", 12)
    player.click("Pause", "Unfinished Games")
    expect(player.page.locator("#unfinished-list li")).to_contain_text(["0% done"])
    expect(player.page.locator(".thumbnail path")).to_have_class(["covered", "flag"])
    player.page.get_by_role("button", name="Discard Hex").click()
    player.click("Keep", "Discard All", "Discard")
    expect(player.page.locator("#unfinished-empty")).to_be_visible()


def test_quick_moves_share_a_save_and_the_last_is_saved_and_spoken(visit):
    spy = """window.saves = 0;
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            saves += key.includes(":game:");
            setItem.call(this, key, text);
        }"""
    player = begun(visit(script=spy))
    player.expect_saved("f3")
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    player.page.evaluate("saves = 0")
    for cell in (9, 15, 21, 4, 5):
        player.flag(cell)
        player.page.clock.run_for(40)
    player.page.clock.resume()
    player.expect_saved("f5")
    assert player.page.evaluate("saves") <= 3
    expect(player.page.locator("#live")).to_contain_text("-2 mines left")


def test_damaged_and_newer_data_is_set_aside_with_a_message(visit):
    values = {"fairsweep:game:a": '{"version": 1, "data": {"rec', "fairsweep:settings": '{"version": 99, "data": {}}'}
    player = Player(visit(script=f"Object.assign(localStorage, {values | {'other-site': 'kept'}})"))
    player.expect_warning("damaged")
    player.expect_warning("newer release")
    player.click("Start Game", "Play!")
    player.keys("Enter")
    player.expect_status("playing")
    assert {*values.values(), "kept"} <= set(stored(player).values())


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so(visit, script):
    player = begun(visit(script=script))
    player.expect_warning("cannot save")
    player.click("Dismiss", "Pause", "Quit to Main Menu", "Continue")
    player.dig(5)
    player.expect_status("won")


def test_a_result_that_found_no_room_is_written_once_there_is_some(visit):
    player = Player(visit(link_to(FENCE)))
    player.page.evaluate(FULL)
    player.dig(0, 5)
    player.expect_warning("cannot save")
    player.page.evaluate("localStorage.clear()")
    player.click("Dismiss", "Play Again")
    player.dig(0)
    player.settle()
    player.tab.reload()
    player.click("Records")
    expect(player.page.locator("#records-games li")).to_contain_text(["Won in"])


@pytest.mark.parametrize("version", [1, 2])
def test_the_theme_is_right_before_python_starts_whatever_the_settings_version(visit, serve, version):
    settings = f'{{"version": {version}, "data": {{"theme": "retro", "motion": "of a later release"}}}}'
    site = serve(faults={"*.wasm*": "held"})
    tab = visit(script=f"localStorage['fairsweep:settings'] = '{settings}'", site=site, wait=False)
    expect(tab.page.locator("html:not([data-ready])")).to_have_attribute("data-theme", "retro")


def test_two_tabs_keep_both_lines_of_one_game_and_share_settings(visit):
    first = begun(visit())
    first.expect_saved("f3")
    second = Player(visit(beside=first.tab))
    second.click("Continue", "Mute")
    expect(first.button("Mute")).to_have_attribute("aria-pressed", "true")
    for player, cell in ((first, 9), (second, 15)):
        player.flag(cell)
        for tab in (first, second):
            tab.expect_saved(f"f{cell}")
    games = [value for key, value in stored(second).items() if ":game:" in key]
    assert {("f9+" in game, "f15+" in game) for game in games} >= {(False, True), (True, False)}
    assert any("Another tab" in player.page.locator("#alert").inner_text() for player in (first, second))


def test_an_unexpected_error_keeps_the_saved_game_and_says_what_to_do(desktop):
    player = begun(desktop)
    desktop.allow_errors("ValueError", "not ours")
    with player.page.expect_event("pageerror"):
        player.page.evaluate("setTimeout(() => { throw new Error('not ours') })")
    expect(player.page.get_by_role("alertdialog")).to_be_hidden()
    player.cell(4).evaluate("cell => cell.dataset.cell = 'broken'")
    player.page.locator("[data-cell=broken]").dispatch_event("click")
    expect(player.page.get_by_role("alertdialog")).to_contain_text("Reload, then choose Continue")
    with player.page.expect_navigation():
        player.click("Reload")
    desktop.wait_ready()
    player.click("Continue")
    player.expect_count("open", 12)
