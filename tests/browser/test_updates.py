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

NEW = "meta[name=next-release]"

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing: worker, waiting } = await registration.update();
    while (worker?.state === "installing") await new Promise(changed => worker.onstatechange = changed);
    return (worker ?? waiting)?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build with a changed page and a changed icon, and the same runtime."""
    here, root = Sources.installed(), tmp_path_factory.mktemp("next-release")
    shutil.copytree(here.root / "assets", root / "assets")
    for name in ("LICENSE", "package.json", "pyscript.toml", "sw.js", "node_modules"):
        (root / name).symlink_to(here.root / name)
    (root / "index.html").write_text(here.text("index.html").replace("<title>", '<meta name="next-release"><title>'))
    (root / "assets/icons/icon.svg").write_text(here.text("assets/icons/icon.svg") + "\n")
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
    assert set(site.requests) == changed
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
    (icon,) = next_release.keys() - built_site.keys()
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


@pytest.mark.slow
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
