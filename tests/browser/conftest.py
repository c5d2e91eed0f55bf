"""Fixtures that open the built site in Chromium. A console error or a request to another origin fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness.chromium import SHORT_LIVED, launch_options
from tests.browser.harness.site import Site
from tests.browser.harness.tab import DESKTOP, PHONE, TIMEOUT_MS, WITHOUT_SERVICE_WORKERS, Tab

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
def visit(chromium, serve):
    """`visit()` opens the site in a fresh profile and returns its `Tab` once Python takes input.

    fragment         what follows the # in the address
    script           JavaScript to run before the page's own, on every load of this tab
    beside           a `Tab`, to open a second tab in its profile
    site             a `Site` from `serve`, or another tab's
    context          a Playwright context of the test's own making
    service_workers  True to allow offline storage, which costs time
    wait             False to return as soon as the page is parsed

    Other keywords are Playwright's context options, such as `**PHONE` or `color_scheme="light"`.
    """
    tabs = []

    def visit(
        fragment="", *, script="", beside=None, site=None, context=None, service_workers=False, wait=True, **options
    ):
        if beside:
            context, site = beside.context, site or beside.site
        elif not context:
            context = chromium.new_context(**DESKTOP | {"color_scheme": "dark"} | options)
            if not service_workers:
                context.add_init_script(WITHOUT_SERVICE_WORKERS)
        tab = Tab(context, site or serve())
        tabs.append(tab)
        if service_workers or beside:
            # The browser fetches the tab's icon when it likes, which may be after the test has changed the server.
            tab.allow_errors(r"^Failed to load resource.*/assets/icon\W\w+\.svg")
        if script:
            tab.page.add_init_script(script)
        tab.page.goto(tab.site.url + (fragment and f"#{fragment}"), wait_until="domcontentloaded")
        if wait:
            tab.wait_ready()
        return tab

    yield visit
    for context in {tab.context for tab in tabs}:
        context.close()
    problems = [problem for tab in tabs for problem in tab.problems()]
    assert not problems, "\n".join(problems)


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(**PHONE)
