"""One visit is enough: after it the game needs no server."""

import json
from collections import Counter
from fnmatch import filter as matching

from playwright.sync_api import expect

from game.cli.site import xz
from tests.browser.harness.chromium import SHORT_LIVED, launch_options
from tests.browser.harness.offline import (
    WALL,
    cache_names,
    dig,
    expect_offline_status,
    expect_open_cells,
    forget_http_cache,
    needed_offline,
)
from tests.browser.player import Player, race_link


def test_each_file_is_downloaded_once_and_then_everything_works_with_the_server_gone(visit, serve, site_files):
    tab = visit(site=serve(compress=True), service_workers=True)
    expect_offline_status(tab)
    needed = needed_offline(site_files)
    assert Counter(name for name in tab.site.requests if name in needed) == Counter(needed)

    tab.site.stop()
    forget_http_cache(tab)
    tab.page.goto(f"{tab.site.url}index.html?from=a-friend#{WALL}")
    tab.wait_ready()
    dig(tab, 0)
    expect_open_cells(tab, 10)
    expect_offline_status(tab)
    sizes = "names => Promise.all(names.map(async name => [name, (await (await fetch(name)).blob()).size]))"
    kept = {name: xz.unpacked(site_files[name]) if name.endswith(xz.SUFFIX) else site_files[name] for name in needed}
    assert dict(tab.page.evaluate(sizes, list(needed))) == {name: len(contents) for name, contents in kept.items()}
    player = Player(tab)
    player.click("Pause", "Quit to Main Menu", "Learn", "Drills: Chords")
    expect(tab.page.locator("#lesson-advice")).to_contain_text("press the number itself")
    player.open(race_link("S.*.", "d0 d3", "Ann"))
    expect(tab.page.locator("#rival-name")).to_have_text("Ann")


def test_offline_play_is_not_promised_until_every_file_is_kept(visit, serve):
    tab = visit(site=serve(faults={"licences.txt": "missing"}), service_workers=True)
    tab.allow_errors("licences.txt")
    expect_offline_status(tab, "Not available offline")

    tab.site.faults.clear()
    tab.reload()
    expect_offline_status(tab)
    expect(tab.page.locator("#update")).to_be_hidden()


def test_a_cache_that_something_else_has_emptied_is_filled_again_and_what_is_packed_is_unpacked(visit, site_files):
    tab = visit(service_workers=True)
    expect_offline_status(tab)
    (name,) = cache_names(tab)
    sizes = """async name => {
        const responses = await (await caches.open(name)).matchAll();
        return (await Promise.all(responses.map(async response => (await response.blob()).size))).sort();
    }"""
    kept = tab.page.evaluate(sizes, name)
    tab.page.evaluate("name => caches.delete(name)", name)
    forget_http_cache(tab)
    # An update leaves the game's archive so: as the host sent it.
    tab.site.compress = True
    (archive,) = matching(site_files, "*/game.zip.xz")
    tab.page.evaluate("async ([name, path]) => (await caches.open(name)).add(path)", [name, archive])
    tab.site.compress = False

    tab.reload()
    expect_offline_status(tab)
    assert tab.page.evaluate(sizes, name) == kept


def test_retry_gets_past_a_damaged_copy_in_the_offline_store(visit):
    tab = visit(service_workers=True)
    expect_offline_status(tab)
    tab.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const request = (await cache.keys()).find(({url}) => url.endsWith("game.zip.xz"));
        await cache.put(request, new Response("damaged"));
    }""")
    tab.allow_errors("")
    tab.page.reload()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Retry").click()
    tab.wait_ready()
    expect_offline_status(tab)


def profile(playwright, folder, **content_settings):
    """A profile on disk. Those in memory count as private windows, and have no site settings."""
    (folder / "Default").mkdir()
    settings = {"profile": {"default_content_setting_values": content_settings}}
    (folder / "Default/Preferences").write_text(json.dumps(settings))
    return playwright.chromium.launch_persistent_context(folder, **launch_options(playwright, SHORT_LIVED))


def test_chromium_would_install_it_as_an_app_under_its_sub_path(visit, playwright, tmp_path):
    tab = visit(context=profile(playwright, tmp_path))
    devtools = tab.context.new_cdp_session(tab.page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    manifest = devtools.send("Page.getAppManifest")["manifest"]
    assert {manifest[key] for key in ("id", "startUrl", "scope")} == {tab.site.url}
    assert manifest["display"] == "kStandalone"


def test_the_game_starts_with_all_site_data_blocked(visit, playwright, tmp_path):
    block = 2
    as_in_firefox = "window.BroadcastChannel = function () { throw new DOMException('Blocked', 'SecurityError') }"
    tab = visit(WALL, context=profile(playwright, tmp_path, cookies=block), script=as_in_firefox)
    assert tab.page.evaluate("() => { try { localStorage } catch (error) { return error.name } }") == "SecurityError"
    expect_offline_status(tab, "Not available offline")
    dig(tab, 0)
    expect_open_cells(tab, 10)
