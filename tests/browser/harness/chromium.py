"""Finds Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
ADVICE = "No Chromium was found. Install it, or set CHROMIUM to the path of Chromium or Chrome."

# Chromium draws its address bar's pop-ups as web pages, at a second of CPU time for each new profile. It reads only the
# last --disable-features, so the others here are ones that Playwright would have switched off.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
    HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
"""
# It predicts a scroll from the times of the touches. Tests invent those, and a swipe could end where it began.
UNWANTED_FEATURES += " ResamplingScrollEvents"

SHORT_LIVED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
"""Optimising Python's WebAssembly takes longer than a test lasts. Benchmarks must not use this."""


def find(playwright):
    """The program named by CHROMIUM, else one on the PATH, else Playwright's own, else None."""
    candidates = [os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_options(playwright, *flags):
    program = find(playwright)
    if program is None:
        raise RuntimeError(ADVICE)
    features = ",".join(UNWANTED_FEATURES.split())
    return {"executable_path": program, "args": ["--disable-gpu", f"--disable-features={features}", *flags]}


def _installers():
    """Debian's package first, since it brings its libraries; Ubuntu's is only a pointer to a snap."""
    playwright = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split():
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        yield [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", "chromium"]]
    yield [[*playwright, "--with-deps"]]
    yield [playwright]


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
        print("Installing Chromium for the browser tests.", flush=True)
        for commands in _installers():
            succeeded = all(shutil.which(command[0]) and subprocess.call(command) == 0 for command in commands)
            if succeeded and find(playwright):
                return
    sys.exit(ADVICE)


if __name__ == "__main__":
    install()
