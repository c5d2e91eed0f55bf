"""Messages as a player of the English game reads them."""

import re
from contextlib import contextmanager

import pytest

from game.app.view.titles import field_title
from game.cli.catalogue import english
from game.engine.errors import BadInput


@contextmanager
def refused(match, kind=BadInput):
    """Like `pytest.raises`, but the pattern is sought in the sentence that the player is shown."""
    with pytest.raises(kind) as raised:
        yield raised
    assert re.search(match, english(raised.value.message))


def preset_title(preset):
    return english(field_title(preset.grid, preset.mines))
