import pytest

from game.app.play import recent_analyses


@pytest.fixture(autouse=True)
def no_earlier_analyses(monkeypatch):
    """Otherwise how often a test's positions are analysed would depend on the tests before it."""
    monkeypatch.setattr(recent_analyses, "_recent", {})
