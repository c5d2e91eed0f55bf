"""Settings for the whole suite."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from tests.browser.harness.site import read_site

# The same examples on every run, and no deadline, so that a busy machine cannot fail a test.
settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
# For a longer search with new examples: scripts/test --hypothesis-profile=thorough
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def built_site():
    """This checkout's site, as contents by path. The slow steps are cached, so each worker gets it in a moment."""
    return assemble(Sources.installed())


@pytest.fixture(scope="session")
def site_files(request):
    """The site under test: a build of this checkout, or the folder that SITE names."""
    return read_site(Path(os.environ["SITE"])) if "SITE" in os.environ else request.getfixturevalue("built_site")
