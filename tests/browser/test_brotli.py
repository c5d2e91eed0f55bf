"""A site with Brotli copies. Chromium cannot inflate them, so tests/engines plays from them in the other browsers."""

import pytest

from game.cli.site.assemble import assemble
from game.cli.site.brotli import BEST_QUALITY
from game.cli.site.sources import Sources
from tests.browser.harness.offline import expect_offline_status, needed_offline
from tests.browser.harness.site import as_sent

CLAIMS_BROTLI = """{
    const Real = DecompressionStream;
    window.DecompressionStream = function (format) { return new Real(format === "brotli" ? "gzip" : format) };
}"""


def test_a_browser_that_learns_brotli_while_offline_plays_from_what_it_stored(visit, serve, brotli_site):
    tab = visit(site=serve(brotli_site), service_workers=True)
    expect_offline_status(tab)
    assert set(tab.site.requests) - {"sw.js"} == needed_offline(brotli_site)
    tab.site.stop()
    tab.page.add_init_script(CLAIMS_BROTLI)
    tab.reload()
    expect_offline_status(tab)


@pytest.mark.slow
def test_a_copy_that_does_not_inflate_is_named(visit, serve, brotli_site):
    tab = visit(site=serve(brotli_site), script=CLAIMS_BROTLI, wait=False)
    tab.allow_errors(".")
    with pytest.raises(AssertionError, match=r"\.brotli \(it arrived damaged\)"):
        tab.wait_ready()


@pytest.mark.slow
def test_a_first_visit_with_brotli_stays_within_its_budget():
    files = assemble(Sources.installed(), brotli_quality=BEST_QUALITY)
    sent = {name: len(as_sent(name, contents)) for name, contents in files.items()}
    catalogue = max(size for name, size in sent.items() if name.startswith("words/"))
    assert sum(sent[name] for name in needed_offline(files, brotli=True)) + catalogue <= 4_500_000
