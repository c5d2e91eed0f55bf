"""Moving from one release to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from tests.browser.harness.offline import (
    WALL,
    cache_names,
    dig,
    expect_offline_status,
    expect_open_cells,
    forget_http_cache,
)
from tests.browser.harness.tab import TIMEOUT_MS
from tests.browser.player import Player

NEW = "meta[name=next-release]"

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing: worker, waiting } = await registration.update();
    while (worker?.state === "installing") await new Promise(changed => worker.onstatechange = changed);
    return (worker ?? waiting)?.state ?? "redundant";
}"""

UNTIL_KEPT = f"""async path => {{
    const limit = performance.now() + {TIMEOUT_MS};
    while (!await caches.match(path) && performance.now() < limit) await new Promise(requestAnimationFrame);
}}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build with a changed page, icon and catalogues, and the same runtime."""
    here, root = Sources.installed(), tmp_path_factory.mktemp("next-release")
    shutil.copytree(here.root / "assets", root / "assets")
    for name in ("LICENSE", "package.json", "pyscript.toml", "sw.js", "node_modules"):
        (root / name).symlink_to(here.root / name)
    (root / "index.html").write_text(here.text("index.html").replace("<title>", '<meta name="next-release"><title>'))
    (root / "assets/icons/icon.svg").write_text(here.text("assets/icons/icon.svg") + "\n")
    credits_screen = root / "assets/screens/credits.html"
    credits_screen.write_text(credits_screen.read_text().replace("<p>", "<p>New: "))
    return assemble(Sources(root, here.package))


@pytest.fixture
def installed(visit, serve, built_site):
    """A tab in the middle of a game, on a release that is stored for offline play."""
    tab = visit(WALL, site=serve(built_site), service_workers=True)
    expect_offline_status(tab)
    dig(tab, 0)
    expect_open_cells(tab, 10)
    return tab


def test_a_release_waits_on_the_menu_and_never_interrupts_a_game(installed, visit, built_site, next_release):
    playing, site = installed, installed.site
    strangers = ["another-site", "fairsweep:/another/path/:1", f"fairsweep:{site.prefix}beta/:1"]
    playing.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", strangers)
    before = set(cache_names(playing))
    forget_http_cache(playing)
    site.files, site.requests = next_release, []

    playing.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(playing.page.locator("#update")).to_have_js_property("hidden", False)
    expect(playing.page.locator("#update")).to_be_hidden()
    changed = {name for name, contents in next_release.items() if built_site.get(name) != contents}
    assert set(site.requests) == {name for name in changed if not name.startswith("words/")} < changed
    assert not [name for name in changed if name.startswith(("py", "game"))]

    # Until someone accepts, new tabs get the old release too.
    other = visit(beside=playing)
    expect(other.page.locator(NEW)).to_have_count(0)
    site.stop()
    with other.page.expect_navigation():
        other.page.get_by_role("button", name="Update").click()
    other.wait_ready()
    expect(other.page.locator(NEW)).to_have_count(1)
    expect(other.page.locator("#continue")).to_be_visible()
    expect_offline_status(other)
    expect(other.page.locator("#update")).to_be_hidden()

    after = set(cache_names(other))
    assert (after & before, len(after)) == (set(strangers), len(before))

    expect(playing.page.locator(NEW)).to_have_count(0)
    expect(playing.page.locator("#board")).to_have_attribute("data-status", "playing")
    dig(playing, 4)
    expect(playing.page.locator("#board")).to_have_attribute("data-status", "won")


def test_a_broken_or_mixed_download_leaves_the_old_release_working(installed, built_site, next_release):
    tab, site = installed, installed.site
    site.files, site.faults = next_release, {"assets/icon-*.svg": "cut"}
    assert tab.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"

    # A host part of the way through publishing: the new worker, but an old file.
    (icon,) = (name for name in next_release.keys() - built_site.keys() if name.startswith("assets/"))
    site.files, site.faults = next_release | {icon: b"<svg/>"}, {}
    assert tab.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"

    site.files = {}
    forget_http_cache(tab)
    tab.reload()
    expect(tab.page.locator(NEW)).to_have_count(0)
    expect(tab.page.locator("#update")).to_be_hidden()
    expect_offline_status(tab)

    site.files = next_release
    assert tab.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    expect(tab.page.get_by_role("button", name="Update")).to_be_visible()

    # The host has only the new release's catalogues now, so a new language brings that release with it.
    Player(tab).click("Settings")
    with tab.page.expect_navigation():
        tab.page.get_by_role("radio", name="Deutsch").click()
    tab.wait_ready()
    expect_german_in_the_new_release(tab)


def expect_german_in_the_new_release(tab):
    expect(tab.page.locator(NEW)).to_have_count(1)
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")


@pytest.mark.slow
def test_a_new_language_finds_a_release_that_was_not_yet_noticed(installed, next_release):
    tab = installed
    tab.allow_errors("^Failed to load resource.*/words/de-")
    Player(tab).click("Pause", "Settings")
    tab.site.files = next_release
    with tab.page.expect_navigation():
        tab.page.get_by_role("radio", name="Deutsch").click()
    tab.wait_ready()
    expect_german_in_the_new_release(tab)
    expect_open_cells(tab, 10)


@pytest.mark.slow
def test_a_language_taken_up_while_an_update_waits_survives_updating_offline(installed, built_site, next_release):
    tab = installed
    tab.site.files = built_site | next_release
    assert tab.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    tab.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['de']})")
    tab.page.goto(tab.site.url + "?again")
    tab.wait_ready()
    (words,) = (name for name in next_release if name.startswith("words/de-"))
    tab.page.evaluate(UNTIL_KEPT, words)
    tab.site.stop()
    forget_http_cache(tab)
    with tab.page.expect_navigation():
        tab.page.click("#update-now")
    tab.wait_ready()
    expect_german_in_the_new_release(tab)


def test_retry_escapes_from_a_stored_release_that_cannot_start(installed, next_release):
    tab = installed
    tab.allow_errors("ZeroDivisionError")
    tab.page.add_init_script(f"""
        addEventListener("DOMContentLoaded", () => {{
            if (!document.querySelector("{NEW}")) document.querySelector("script[type=py]").textContent = "1 / 0";
        }})""")
    tab.site.files = next_release
    tab.page.reload()
    tab.page.wait_for_selector("html[data-splash=failed]", timeout=60_000)
    assert tab.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Retry").click()
    tab.wait_ready()
    expect(tab.page.locator(NEW)).to_have_count(1)
