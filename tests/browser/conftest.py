"""Fixtures that open the built site in Chromium. A console error or a request to another origin fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness.chromium import SHORT_LIVED, launch_options
from tests.browser.harness.site import Site
from tests.browser.harness.tab import (
    PHONE,
    TIMEOUT_MS,
    UNPAINTED,
    USUAL_OPTIONS,
    WITHOUT_OFFLINE_STORAGE,
    WITHOUT_SOUND,
    Tab,
)
from tests.browser.harness.warm_page import OPTIONS, WarmPages

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = playwright.chromium.launch(**launch_options(playwright, SHORT_LIVED))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def warm_pages(chromium, site_files):
    pages = WarmPages(chromium, site_files)
    yield pages
    pages.close()


@pytest.fixture
def serve(site_files):
    """`serve()` starts a `Site` on an origin of its own, with the site under test unless given other files."""
    sites = []

    def serve(files=site_files, **options):
        sites.append(Site(files, **options))
        return sites[-1]

    yield serve
    for site in sites:
        site.stop()


@pytest.fixture
def open_cold(chromium, serve):
    """For `visit`: opens a new tab, in which Pyodide starts as it does for a player."""

    def open_cold(
        fragment, script, *, beside=None, site=None, context=None, service_workers=False, sound=False, **options
    ):
        if beside:
            context, site = beside.context, site or beside.site
        elif not context:
            context = chromium.new_context(**options)
            if not service_workers:
                context.add_init_script(WITHOUT_OFFLINE_STORAGE)
        tab = Tab(context, site or serve())
        if service_workers or beside:
            # The browser fetches the tab's icon when it likes, which may be after the test has changed the server.
            tab.allow_errors(r"^Failed to load resource.*/assets/icon\W\w+\.svg")
        tab.page.add_init_script(script if sound else f"{WITHOUT_SOUND}; {script}")
        tab.page.goto(tab.site.address(fragment), wait_until="domcontentloaded")
        return tab

    return open_cold


@pytest.fixture
def visit(request, open_cold, warm_pages):
    """`visit()` opens the site in an empty profile and returns its `Tab` once Python takes input.

    fragment         what follows the # in the address
    script           JavaScript to run before the page's own, on every load of this tab
    beside           a `Tab`, to open a second tab in its profile
    site             a `Site` from `serve`, or another tab's
    context          a Playwright context of the test's own making
    service_workers  True to allow offline storage, which costs time
    sound            True to allow Web Audio, which costs time
    painted          True to look at pixels or contrast; otherwise the page is laid out and works, but is transparent
    wait             False to return as soon as the page is parsed

    Other keywords are Playwright's context options, such as `**PHONE`, `**WITH_MOTION` or `locale="ja"`.

    The tab is a warm page, unless the test has the mark `cold_start` or gives a keyword that is not in its `OPTIONS`.
    """
    tabs, failures = [], request.session.testsfailed

    def visit(fragment="", *, script="", wait=True, painted=False, **options):
        options, script = USUAL_OPTIONS | options, script if painted else f"{UNPAINTED}; {script}"
        if wait and options.keys() <= OPTIONS and not request.node.get_closest_marker("cold_start"):
            tabs.append(warm_pages.open(fragment, script, options))
        else:
            tabs.append(open_cold(fragment, script, **options))
        if wait:
            tabs[-1].wait_ready()
        return tabs[-1]

    yield visit
    # A test that has failed may have left a key down, or a script running.
    kept = warm_pages.take_back(trusted=request.session.testsfailed == failures)
    for context in {tab.context for tab in tabs} - kept:
        context.close()
    problems = [problem for tab in tabs for problem in tab.problems()]
    assert not problems, "\n".join(problems)


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(**PHONE)
