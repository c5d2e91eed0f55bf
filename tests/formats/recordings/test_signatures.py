"""Replays are told by their content, and nothing else is taken for one."""

from pathlib import Path
from random import Random

import ms_toollib
import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE
from game.formats.interchange.mbf import write_mbf
from game.formats.recordings.signatures import format_of
from tests.formats.recordings.samples import read, sample
from tests.formats.recordings.writers import KINDS
from tests.words import refused

BEGINNER = write_mbf(Layout(Grid(SQUARE, 8, 8), frozenset(range(5, 55, 5))))


@pytest.mark.parametrize("kind", KINDS)
def test_a_replay_is_named_despite_any_one_damaged_byte_after_its_signature(kind):
    data = sample(kind)
    damaged = [data[:at] + bytes([byte]) + data[at + 1 :] for at in range(4, len(data)) for byte in (0, 77, 255)]
    assert {format_of(each) for each in damaged} == {kind[:3]}


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"\x11Minesweeper Clone" + bytes(60), "mvf"),
        (bytes(7) + b"\6\x0f\x07\xd8" + bytes(60), "mvf"),
        (BEGINNER + b"\0\0" + b"\0\5\1\0\x20\0\x20\0" * 20, "mvf"),
        (b"RawVF_Version: Rev5\nProgram: x\n", "rawvf"),
        (b"\xef\xbb\xbf\r\nRAWVF_VERSION: 6.1\r\n", "rawvf"),
        (b"Width: 3\nHeight: 1\nMines: 1\nBoard:\n00*\nEvents:\n0.000 start\n", "rawvf"),
        (b"Board:\r\n00*\r\n-0.01 lc 1 1 (8 8)\r\n", "rawvf"),
        (BEGINNER + b"\r\n", None),
        (BEGINNER + bytes(200), None),
        (BEGINNER[:-3], None),
    ],
)
def test_unsupported_replays_and_faulty_mbf_files(data, name):
    assert format_of(data) == name


@pytest.mark.parametrize(("kind", "name"), [("evf4", "第一局"), ("evf3", "")])
def test_a_set_of_evf_replays_is_named_as_unsupported(kind, name, tmp_path):
    replays = ms_toollib.Evfs()
    replays.push(list(sample(kind)), name, list(range(32)))
    replays.generate_evfs_v0_raw_data()
    with refused("EVFS replays are not supported"):
        read(Path(replays.save_evfs_file(str(tmp_path / "set"))).read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-be"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "4x3x2\n01HH\n01HH\n001F\n",
        "*rmv board\nS..*\n....\n..*.\n",
        "4 Поле [1|2]\nS..*\n....\n",
        "\tS..*\n\t....\n",
        "08 08 00 01 03 04",
        "#rules=classic&grid=square&size=30x16&mines=99",
        '{"format": 3, "games": [0, 1]}',
    ],
)
def test_no_text_is_a_replay(text, encoding):
    assert format_of(text.encode(encoding)) is None


def test_no_mbf_file_is_a_replay():
    rng = Random(1)
    # These sizes begin as EVF, MVF, AVF and RMV do.
    for width, height in [(2, 16), (3, 32), (4, 64), (8, 8), (17, 77), (52, 8), (52, 30), (42, 100)] * 100:
        count = rng.randint(1, min(width * height - 1, 99))
        places = [number for cell in rng.sample(range(width * height), count) for number in divmod(cell, width)[::-1]]
        assert format_of(bytes([width, height, 0, count, *places])) is None
