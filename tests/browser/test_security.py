"""The page keeps to its own origin, and its Content-Security-Policy makes sure of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.offline import WALL, dig, expect_open_cells

WATCH_THE_POLICY = """
    window.blocked = [];
    addEventListener("securitypolicyviolation", event => blocked.push(event.effectiveDirective));
"""


@pytest.mark.cold_start
def test_a_game_stays_under_the_sites_own_path_and_within_the_policy(visit):
    tab = visit(WALL, script=WATCH_THE_POLICY, sound=True)
    dig(tab, 0)
    expect_open_cells(tab, 10)
    dig(tab, 2)
    expect(tab.page.locator("#board")).to_have_attribute("data-status", "lost")
    assert tab.page.evaluate("blocked") == []
    assert [url for url in tab.requests if not url.startswith((tab.site.url, "data:"))] == []
    assert [database["name"] for database in tab.page.evaluate("indexedDB.databases()")] == ["fairsweep"]
    assert tab.page.evaluate("fetch.toString()") == "function fetch() { [native code] }"


def test_the_policy_stops_stray_markup_and_requests_to_another_origin(visit, serve):
    elsewhere = serve({"file": b"window.ran = true"})
    tab = visit(script=WATCH_THE_POLICY + "delete window.WebAssembly", wait=False)
    tab.allow_errors("Content Security Policy")
    tab.page.evaluate(
        """url => {
            fetch(url).catch(() => {});
            document.body.append(document.createRange().createContextualFragment(`
                <script>window.ran = true</script><script src="${url}"></script><style>p { color: red }</style>
                <img src="${url}" onerror="window.ran = true"><iframe src="${url}"></iframe><base href="${url}">`));
        }""",
        elsewhere.url + "file",
    )
    directives = "connect-src script-src-elem script-src-attr style-src-elem img-src frame-src base-uri"
    tab.page.wait_for_function("wanted => wanted.every(name => blocked.includes(name))", arg=directives.split())
    assert tab.page.evaluate("window.ran") is None
    assert elsewhere.requests == []
    tab.page.close()
    tab.requests.clear()  # Playwright lists blocked requests too.
