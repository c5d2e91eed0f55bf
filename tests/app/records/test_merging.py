"""The cost of merging. What a merge keeps is tested with backups."""

from unittest.mock import patch

from game.app.records import merging
from tests.app.storage.devices import Tab, begun, won


def histories_read(unfinished):
    tab = Tab()
    tab.finish(won())
    for _ in range(unfinished):
        tab.start(begun(won()))
    theirs = tab.storage.everything()
    with patch.object(merging, "history_from_data", wraps=merging.history_from_data) as reader:
        assert merging.merged({}, theirs).keys() == theirs.keys()
    return reader.call_count


def test_a_history_is_not_read_again_for_each_unfinished_game():
    assert histories_read(20) == histories_read(1)
