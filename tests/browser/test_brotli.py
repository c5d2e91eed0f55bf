"""A site with Brotli copies. Each test brings its own decoder, and tests/engines tries those of real browsers."""

import gzip

import pytest

from game.cli.site import brotli
from game.cli.site.assemble import assemble
from game.cli.site.brotli import BEST_QUALITY
from game.cli.site.sources import Sources
from tests.browser.harness.offline import expect_offline_status, needed_offline
from tests.browser.harness.site import as_sent

REFUSES = "{ throw new TypeError('Unsupported') }"
EXPECTS_GZIP = "new Real('gzip')"
GARBLES = "new TransformStream()"
STALLS = "new TransformStream({ flush: () => new Promise(() => {}) })"


def decoder(body):
    """A script that puts this function's result in the place of the browser's decoder for Brotli."""
    return f"""{{
        const Real = window.RealDecompressionStream ??= DecompressionStream, make = () => {body};
        window.DecompressionStream = function (format) {{ return format === "brotli" ? make() : new Real(format) }};
    }}"""


def downloaded(tab):
    return set(tab.site.requests) - {"sw.js"}


def play_offline(tab, body):
    tab.site.stop()
    tab.page.add_init_script(decoder(body))
    tab.reload()
    expect_offline_status(tab)


def test_the_start_survives_a_decoder_that_fails_and_plays_offline_from_the_usual_files(visit, serve, brotli_site):
    """The first file meets an error, and the others come out wrong."""
    failing = f"(window.tried = (window.tried ?? 0) + 1) <= 2 ? {EXPECTS_GZIP} : {GARBLES}"
    tab = visit(site=serve(brotli_site), script=decoder(failing), service_workers=True)
    expect_offline_status(tab)
    assert downloaded(tab) == needed_offline(brotli_site) | needed_offline(brotli_site, brotli=True)
    play_offline(tab, GARBLES)


@pytest.mark.slow
def test_the_start_survives_a_decoder_that_stalls(visit, serve, brotli_site):
    tab = visit(site=serve(brotli_site), script=decoder(STALLS))
    assert any(name.endswith(".wasm") for name in downloaded(tab))


@pytest.mark.slow
def test_a_browser_that_learns_brotli_while_offline_plays_from_what_it_stored(visit, serve, brotli_site):
    tab = visit(site=serve(brotli_site), script=decoder(REFUSES), service_workers=True)
    expect_offline_status(tab)
    assert downloaded(tab) == needed_offline(brotli_site)
    play_offline(tab, EXPECTS_GZIP)


@pytest.mark.slow
def test_a_sound_decoder_needs_only_the_copies_until_it_breaks(visit, serve, monkeypatch):
    monkeypatch.setattr(brotli, "_compress", lambda node, contents, quality: gzip.compress(contents, 1))
    files = assemble(Sources.installed(), brotli_quality=1)
    tab = visit(site=serve(files), script=decoder(EXPECTS_GZIP), service_workers=True)
    expect_offline_status(tab)
    tab.reload()
    expect_offline_status(tab)
    assert downloaded(tab) == needed_offline(files, brotli=True)

    tab.page.add_init_script(decoder(GARBLES))
    tab.reload()
    expect_offline_status(tab)
    play_offline(tab, GARBLES)


@pytest.mark.slow
def test_a_first_visit_with_brotli_stays_within_its_budget():
    files = assemble(Sources.installed(), brotli_quality=BEST_QUALITY)
    sent = {name: len(as_sent(name, contents)) for name, contents in files.items()}
    catalogue = max(size for name, size in sent.items() if name.startswith("words/"))
    assert sum(sent[name] for name in needed_offline(files, brotli=True)) + catalogue <= 4_500_000
