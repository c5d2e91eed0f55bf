"""One tab on the site, and everything that went wrong in it."""

import re

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# With no graphics card, animations double what a test costs.
USUAL_OPTIONS = DESKTOP | {"color_scheme": "dark", "reduced_motion": "reduce"}
WITH_MOTION = {"reduced_motion": "no-preference"}
START_TIMEOUT_MS = 60_000
TIMEOUT_MS = 15_000
WITHOUT_SOUND = "delete window.AudioContext; delete window.OfflineAudioContext"
UNPAINTED = "(document.adoptedStyleSheets = [new CSSStyleSheet()])[0].insertRule('html { opacity: 0 }')"
WITHOUT_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"
WITHOUT_OFFLINE_STORAGE = f"{WITHOUT_SERVICE_WORKERS}; delete window.caches"


class Tab:
    """`errors` holds console errors and uncaught exceptions; `requests` every URL that the page asked for."""

    def __init__(self, context, site, page=None):
        self.context, self.site = context, site
        self.errors, self.requests, self._allowed = [], [], []
        self.page = page or context.new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.set_default_navigation_timeout(START_TIMEOUT_MS)
        self._listeners = {
            "pageerror": lambda error: self.errors.append(str(error)),
            "console": self._note,
            "request": lambda request: self.requests.append(request.url),
        }
        for event, listener in self._listeners.items():
            self.page.on(event, listener)

    def stop_watching(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _note(self, line):
        if line.type == "error":
            self.errors.append(f"{line.text} ({line.location.get('url')})")

    def wait_ready(self):
        """Wait until Python takes input. If it cannot start, fail at once with the reason."""
        settled = "html[data-ready]:not([data-splash]), html[data-splash=failed]"
        root = self.page.wait_for_selector(settled, state="attached", timeout=START_TIMEOUT_MS)
        assert root.get_attribute("data-splash") is None, "\n".join([self.page.inner_text("#splash"), *self.errors])

    def reload(self):
        self.page.reload()
        self.wait_ready()

    def allow_errors(self, *patterns):
        """Let errors that match these regular expressions pass, in a test that provokes them."""
        self._allowed += patterns

    def problems(self):
        errors = [error for error in self.errors if not any(re.search(pattern, error) for pattern in self._allowed)]
        ours = (f"{self.site.origin}/", f"blob:{self.site.origin}/", "data:", "about:")
        return errors + [f"A request left the origin: {url}" for url in self.requests if not url.startswith(ours)]
