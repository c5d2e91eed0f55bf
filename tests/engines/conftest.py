"""Fixtures that run each test in Firefox, WebKit and Chromium. Any error in the page fails the test."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.browser.harness.site import Site
from tests.engines.browsers import BROWSERS, program
from tests.engines.visitor import DESKTOP, Visitor
from tests.engines.watch import watched


@pytest.fixture(scope="session")
def site_files(site_files):
    return watched(site_files)


@pytest.fixture(scope="session")
def silent_speaker(tmp_path_factory):
    """A sound server that plays to nowhere. Without a device, Firefox and WebKit never start an AudioContext."""
    home = tmp_path_factory.mktemp("sound")
    modules = ["module-null-sink", f"module-native-protocol-unix socket={home}/socket auth-anonymous=1"]
    command = [
        program("PULSEAUDIO", "pulseaudio"),
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--log-level=error",
    ]
    environment = os.environ | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    with (
        subprocess.Popen([*command, *(f"--load={module}" for module in modules)], env=environment) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("PULSE_SERVER", f"unix:{home}/socket")
        yield
        server.terminate()


@pytest.fixture(scope="session", params=BROWSERS)
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def driver(engine, silent_speaker):
    with BROWSERS[engine]() as driver:
        yield driver


@pytest.fixture
def site(site_files):
    """On an origin of its own, so that each test begins with nothing stored."""
    site = Site(site_files, compress=True)
    yield site
    site.stop()


@pytest.fixture
def visitor(engine, driver, site):
    """At the main menu of a desktop window."""
    folder = os.environ.get("SCREENSHOTS")
    visitor = Visitor(driver, folder and Path(folder, engine))
    visitor.resize(*DESKTOP)
    driver.get(site.url)
    visitor.wait_ready()
    yield visitor
    problems = visitor.problems()
    driver.get("about:blank")
    assert not problems, problems
