"""Starts each engine's browser under WebDriver. Every program is named, so Selenium downloads nothing."""

import os
import shutil

import pytest
from selenium import webdriver


def program(variable, *names):
    """The program that the environment variable names, else the first of these on the PATH."""
    path = next(filter(None, map(shutil.which, [os.environ.get(variable, ""), *names])), None)
    if path is None:
        pytest.fail(f"There is no {names[0]} on the PATH. Install it, or set {variable} to its path.", pytrace=False)
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("FIREFOX", "firefox-esr", "firefox")
    options.add_argument("--headless")
    # As for a player: no sound before a gesture.
    options.set_preference("media.autoplay.default", 1)
    # A test reaches into the browser itself, to do what a screen reader does.
    service = webdriver.FirefoxService(program("GECKODRIVER", "geckodriver"), service_args=["--allow-system-access"])
    return webdriver.Firefox(options, service)


def webkit():
    """WebKitGTK's MiniBrowser, which its driver finds by itself. It has no headless mode, so it needs a display."""
    service = webdriver.WebKitGTKService(program("WEBKITDRIVER", "WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("CHROMIUM", "google-chrome", "chromium", "chromium-browser")
    # Chromium's sandbox cannot start in most containers, and the browser opens nothing but the site under test.
    for flag in ("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-sandbox"):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(program("CHROMEDRIVER", "chromedriver")))


BROWSERS = {"firefox": firefox, "webkit": webkit, "chromium": chromium}
