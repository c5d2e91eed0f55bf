import csv
import errno
from pathlib import Path

import pytest

from game.cli.main import main
from game.formats.interchange.files import read_file
from game.formats.interchange.links import Link
from game.formats.recordings.signatures import MAX_BYTES
from tests.app.rig import Rig
from tests.formats.hexcells_levels import level
from tests.formats.recordings.samples import read, sample

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "v3/backup.json").read_bytes()
LEVEL = level()
LAYOUT = "4x2x2\nS..*\n...*\n"
POSITION = "4x3x2\n01HH\n01HH\n001F\n"


@pytest.fixture
def convert(tmp_path, capsys):
    """Gives the bytes that were written, or the line of a refusal, which must have left the folder as it was."""

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def run(content, out):
        path = tmp_path / "in.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        before = files()
        status = main(["convert", str(path), str(tmp_path / out)])
        error = capsys.readouterr().err
        if status:
            assert (status, len(error.splitlines()), files()) == (2, 1, before)
            return error
        assert set(files()) == {*before, tmp_path / out}
        return (tmp_path / out).read_bytes()

    return run


def test_a_layout_goes_to_mbf_and_back_without_its_start(convert):
    mbf = convert(LAYOUT, "out.MBF")
    assert mbf == bytes([4, 2, 0, 2, 3, 0, 3, 1])
    assert convert(mbf, "out.txt").decode() == LAYOUT.replace("S", ".")


def test_a_position_and_the_field_of_a_replay_become_text(convert):
    assert convert(POSITION.replace("H", "?"), "out.txt").decode() == POSITION
    assert read_file(convert(sample("avf"), "out.txt")).start is not None


def test_a_replay_becomes_an_evf_file_of_the_same_game(convert):
    assert read(convert(sample("rmv2"), "out.evf")).record.moves == read(sample("rmv2")).record.moves


@pytest.mark.parametrize("version", ["v1/played", "v2/played", "v3"])
def test_a_backup_becomes_the_spreadsheet_of_the_games_that_it_restores(convert, version):
    rig, backup = Rig(), (SAMPLES / version / "backup.json").read_bytes()
    rig.restore(backup)
    rows = csv.DictReader(convert(backup, "out.csv").decode("utf-8-sig").splitlines())
    assert [int(row["moves"]) for row in rows] == [game.figures.moves for game in reversed(rig.history())] != []


def test_a_backup_may_be_larger_than_any_other_file(convert):
    assert convert(BACKUP.replace(b"\n]}", b" " * MAX_BYTES + b"\n]}"), "large.csv") == convert(BACKUP, "out.csv")


def test_a_puzzle_with_no_symbols_for_its_clues_becomes_its_link(convert):
    link = read_file(convert(LEVEL, "out.txt"))
    assert isinstance(link, Link)
    assert link.layout == read_file(LEVEL.encode())


@pytest.mark.parametrize(
    ("content", "out", "cause"),
    [
        (LAYOUT, "out.png", "must end in"),
        (LAYOUT, "in.txt", "the same file"),
        (LAYOUT, "missing/out.txt", "Cannot write"),
        (LAYOUT, "out.evf", "is not one"),
        (LAYOUT, "out.csv", "not a backup"),
        (BACKUP, "out.evf", "is not one"),
        (BACKUP, "out.txt", "only be written as .csv"),
        (BACKUP[:-30], "out.csv", "cut short"),
        (POSITION, "out.mbf", "does not show every mine"),
        ("4x2x2 hex\nS..*\n...*", "out.mbf", "square fields only"),
        ("01HH\n01HH\n001F", "out.txt", "number of mines"),
        ("", "out.txt", "empty"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "backup",
)
def test_a_refusal_names_its_cause_and_writes_nothing(convert, content, out, cause):
    assert cause in convert(content, out)


def test_it_does_not_write_over_its_input_under_another_name(convert, tmp_path):
    (tmp_path / "alias.txt").symlink_to(tmp_path / "in.txt")
    assert "the same file" in convert(LAYOUT, "alias.txt")


def test_a_full_disk_leaves_the_older_file_whole(convert, tmp_path, monkeypatch):
    def write_half(path, contents):
        if path.suffix != ".part":
            return write_bytes(path, contents)
        write_bytes(path, contents[:3])
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "out.mbf").write_text("older")
    write_bytes = Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "No space left" in convert(LAYOUT, "out.mbf")


def test_a_puzzle_becomes_a_hexcells_level_unless_the_format_cannot_hold_it(convert):
    assert read_file(convert(convert(LEVEL, "link.txt"), "out.hexcells")) == read_file(LEVEL.encode())
    assert "cannot hold square cells" in convert(LAYOUT, "square.hexcells")
