"""No game is lost, whatever happens to the tab or its storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, link_to
from tests.browser.test_files import drop
from tests.drawings import FENCE

BLOCKED = """for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError") }, configurable: true});
}
LockManager.prototype.request = async () => { throw new DOMException("No", "SecurityError") };"""
FAULTY_DATABASE = """const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
IDBDatabase.prototype.transaction = function (...given) { return transaction.apply(window.connection = this, given) };
IDBObjectStore.prototype.put = function (row) {
    if (window.isFull && row.tags) put.call(this, row).onsuccess = () => this.transaction.abort();
    else return put.call(this, row);
};"""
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


@pytest.mark.cold_start
def test_a_game_passes_between_tabs_and_survives_a_killed_one_and_being_pushed_aside(visit):
    persist = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked"
    first = begun(visit(script=persist))
    assert first.page.evaluate("asked") == 1
    first.expect_counter("clock", 1)
    player = Player(visit(beside=first.tab))
    player.expect_status("paused")
    assert (int(player.page.locator("#clock").get_attribute("data-value")) >= 1, first.status) == (True, "playing")
    player.click("Continue", "Mute")
    first.expect_screen("pause")
    expect(first.page.locator("#pause").get_by_role("alert")).to_contain_text("Another tab has taken this game over")
    player.flag(9)
    first.page.wait_for_function("JSON.stringify(localStorage).includes('f9+')")
    first.click("Return To Game")
    player.expect_screen("pause")
    expect(first.button("Mute")).to_have_attribute("aria-pressed", "true")

    # The move is stored before the script that made it has returned, so before any frame can show it.
    flag = "cell => (cell.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true})), JSON.stringify(localStorage))"
    assert "f15+" in first.cell(15).evaluate(flag)
    first.page.close(run_before_unload=False)
    player.page.wait_for_function("JSON.stringify(localStorage).includes('f15+')")
    player.click("Return To Game")
    assert player.cells("[data-state=flag]") == [3, 9, 15]

    player.open(link_to("S..* .... *..*", "hex"))
    player.flag(3)
    player.tab.reload()
    player.click("Unfinished Games")
    player.page.get_by_role("button", name="Resume Classic").click()
    player.expect_count("open", 12)
    player.click("Pause", "Unfinished Games")
    expect(player.page.locator("#unfinished-list li")).to_contain_text(["60% done", "0% done"])
    expect(player.page.locator("li:last-child .thumbnail path")).to_have_class(["covered", "flag"])
    player.page.get_by_role("button", name="Discard Hex").click()
    player.click("Keep", "Discard All", "Discard")
    expect(player.page.locator("#unfinished-empty")).to_be_visible()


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
    player.flag(9, 15, 21, 4, 10)
    expect(player.page.locator("#live")).to_contain_text("-2 mines left")  # The last of some quick moves is spoken.
    player.flag(4, 10)
    player.dig(5)
    player.expect_status("won")
    player.click("Main Menu", "Records")
    expect(player.page.locator("#records-games li")).to_contain_text(["Won in"])
    expect(player.page.locator("#alert")).not_to_contain_text("database")


def test_results_outlast_a_closed_connection_and_a_full_database(visit):
    player = Player(visit(link_to(FENCE), script=FAULTY_DATABASE))
    player.page.wait_for_function("window.connection")
    player.page.evaluate("connection.close()")
    player.dig(0, 5)
    assert [game["end"] for game in player.library()] == ["won"]

    player.page.evaluate("isFull = true")
    player.click("Same Field")
    player.dig(3)
    player.expect_warning("database is full or blocked")
    player.tab.reload()
    player.click("Records")
    expect(player.page.locator("#records-games li")).to_contain_text(["Lost after", "Won in"])
    assert [game["end"] for game in player.library()] == ["won", "lost"]


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_what_each_release_stored_and_backed_up_opens_whole_and_counts_once(visit, version):
    """The samples come from playing a build of each release, and `shown.json` is what its Records screen showed."""
    folder = Path(__file__).parents[1] / "samples" / version / "played"
    old, shown = (json.loads((folder / name).read_bytes()) for name in ("storage.json", "shown.json"))
    player = Player(visit(script=f"Object.assign(localStorage, {json.dumps(old)})"))
    page, replays = player.page, sum(":replay:" in key for key in old)

    def expect_the_same_records():
        for game, figures in shown.items():
            page.locator("#records").get_by_role("radio", name=game, exact=True).check()
            page.locator("#records").get_by_role("radio", name="6×6").check()
            expect(page.locator("#records-best strong")).to_have_text(figures["best"])
            for name in ("Games", "Wins", "Streak", "Best streak"):
                expect(page.locator(f"#records-totals dt:text-is('{name}') + dd")).to_have_text(figures["totals"][name])

    page.wait_for_function("!Object.keys(localStorage).some(key => /:(records|best|replay):/.test(key))")
    assert len(player.library()) == replays
    player.click("Continue")
    assert player.cells("[data-state=flag]") == [3]
    player.click("Pause", "Quit to Main Menu", "Records")
    expect_the_same_records()
    drop(player, "backup.json", (folder / "backup.json").read_text())
    expect(page.locator("#news")).to_contain_text("here already")
    expect_the_same_records()

    player.click("Delete Everything", "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()
    drop(player, "backup.json", (folder / "backup.json").read_text())
    expect(page.locator("#news")).to_contain_text(f"{replays} replays")
    expect_the_same_records()
    page.locator("#records-best button").first.click()
    player.expect_screen("replay")
    expect(page.locator("#alert")).to_be_empty()


@pytest.mark.parametrize("version", [1, 3])
def test_the_theme_is_right_before_python_starts_whatever_the_settings_version(visit, serve, version):
    settings = f'{{"version": {version}, "data": {{"theme": "retro", "motion": "of a later release"}}}}'
    site = serve(faults={"*.wasm*": "held"})
    tab = visit(script=f"localStorage['fairsweep:settings'] = '{settings}'", site=site, wait=False)
    expect(tab.page.locator("html:not([data-ready])")).to_have_attribute("data-theme", "retro")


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
