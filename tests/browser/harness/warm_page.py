"""Pages that serve one test after another, because starting Pyodide costs more than most tests do.

Between tests a page keeps its Python, and loses all else: its document, storage, history, changed globals and the game
itself. `warm_page.js` and `warm_python.py` do that inside the page.
"""

import json
from pathlib import Path

from tests.browser.harness.site import Site
from tests.browser.harness.tab import WITHOUT_OFFLINE_STORAGE, WITHOUT_SOUND, Tab

DEVICE_OPTIONS = ("has_touch", "is_mobile")
"""Playwright's context options that are fixed for the life of a page."""
MEDIA_OPTIONS = ("color_scheme", "reduced_motion", "forced_colors", "contrast")
OPTIONS = {*DEVICE_OPTIONS, *MEDIA_OPTIONS, "viewport", "permissions"}

_PYTHON = Path(__file__).with_name("warm_python.py").read_text(encoding="utf-8")
_SCRIPT = f"const PYTHON = {json.dumps(_PYTHON)};" + Path(__file__).with_name("warm_page.js").read_text(
    encoding="utf-8"
)


class WarmPage:
    def __init__(self, browser, site, device):
        self.device, self._site = device, site
        self.context = browser.new_context(**device)
        self.context.add_init_script(WITHOUT_OFFLINE_STORAGE)
        self._page = self.context.new_page()
        self._page.add_init_script(f"{WITHOUT_SOUND}; {_SCRIPT}")
        self._devtools = self.context.new_cdp_session(self._page)
        self._tab = self._script = None

    def open(self, fragment, script, options):
        """A `Tab` that is like one in a new profile. A reload of it is a real one."""
        page, address = self._page, self._site.address(fragment)
        self._tab = Tab(self.context, self._site, page)
        page.set_viewport_size(options["viewport"])
        page.emulate_media(**{name: options.get(name, "null") for name in MEDIA_OPTIONS})
        if "permissions" in options:
            self.context.grant_permissions(options["permissions"])
        self._script = page.add_init_script(script or ";")
        if page.url == "about:blank":
            page.goto(address, wait_until="domcontentloaded")
            self._devtools.send("Page.resetNavigationHistory")
        else:
            page.evaluate(f"address => {{ {{ {script} \n}} return warmPage.start(address) }}", address)
        return self._tab

    def clear(self):
        """Leave nothing for the next test. Returns False if the page has left the game or cannot be put right."""
        page = self._page
        # Playwright's false clock cannot be taken out of a profile.
        if page.is_closed() or not page.evaluate("!window.__pwClock && 'ready' in document.documentElement.dataset"):
            return False
        for other in self.context.pages:
            if other is not page:
                other.close()
        page.evaluate("warmPage.stop()")
        self._tab.stop_watching()
        self._script.close()
        self.context.clear_permissions()
        self._devtools.send("Page.resetNavigationHistory")
        page.mouse.move(-1, -1)
        return True


class WarmPages:
    """Lends pages to a test, making them as they are needed."""

    def __init__(self, browser, files):
        self._browser, self._site = browser, Site(files)
        self._idle, self._lent = [], []

    def open(self, fragment, script, options):
        device = {name: True for name in DEVICE_OPTIONS if options.get(name)}
        page = next((page for page in reversed(self._idle) if page.device == device), None)
        if page:
            self._idle.remove(page)
        self._lent.append(page or WarmPage(self._browser, self._site, device))
        return self._lent[-1].open(fragment, script, options)

    def take_back(self, trusted):
        """Returns the contexts of the pages that will serve again, which is none unless they are `trusted`."""
        lent, self._lent = self._lent, []
        kept = [page for page in lent if trusted and page.clear()]
        self._idle += kept
        return {page.context for page in kept}

    def close(self):
        self._site.stop()
