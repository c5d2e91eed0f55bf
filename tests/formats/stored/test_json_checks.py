import pytest

from game.formats.stored.json_checks import MAX_CHARACTERS, read_json, write_json
from tests.words import refused


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        pytest.param("", "cut short", id="empty"),
        pytest.param('{"a":\n[1,', "line 2", id="truncated"),
        pytest.param("[" * 100_000, "nested", id="deep lists"),
        pytest.param('{"]}":' * 100 + "1" + "}" * 100, "nested", id="depth hidden by brackets in strings"),
        pytest.param("[]" * 40 + '"' + '\\"' * 100_000, "garbled", id="endless string"),
        pytest.param("9" * 5000, "out of range", id="huge number"),
        pytest.param("NaN", "out of range", id="not a number"),
        pytest.param("1e999", "out of range", id="infinite"),
        pytest.param(" " * (MAX_CHARACTERS + 1), "too large", id="oversized"),
    ],
)
def test_bad_json_names_its_cause(source, cause):
    with refused(cause):
        read_json(source)


def test_wide_data_and_brackets_in_strings_are_not_depth():
    data = [[[index], '\\"' + "[{" * 50] for index in range(100)]
    assert read_json(write_json(data)) == data
