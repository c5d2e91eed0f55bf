"""Writing the site to a folder."""

import pytest

from game.cli.build import FILE_LIST, write_site
from game.cli.errors import CommandError
from game.cli.main import main


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != FILE_LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_build_writes_the_same_site_every_time(built_site, tmp_path):
    folder = tmp_path / "new" / "dossier à part"
    assert main(["build", str(folder)]) == 0
    assert contents(folder) == built_site


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site({"index.html": b"1", "old/a.js": b"a", "shared/b.js": b"b"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "shared/notes.txt").write_bytes(b"mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "shared/notes.txt": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_name_that_a_build_has_given_up_is_no_longer_its_own(tmp_path):
    write_site({"a.js": b"a"}, tmp_path)
    write_site({}, tmp_path)
    (tmp_path / "a.js").write_bytes(b"mine")
    write_site({}, tmp_path)
    assert contents(tmp_path) == {"a.js": b"mine"}


def test_someone_elses_file_is_not_replaced_and_nothing_is_written(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(CommandError, match=r"index\.html was not written by an earlier build"):
        write_site({"a.js": b"a", "index.html": b"game"}, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_a_damaged_file_list_reaches_nothing_outside_the_folder(tmp_path):
    folder, precious = tmp_path / "site", tmp_path / "precious"
    folder.mkdir()
    precious.write_bytes(b"mine")
    (folder / "link").symlink_to(tmp_path)
    (folder / FILE_LIST).write_bytes(f"../precious\n{precious}\nlink/precious\n\n.\n".encode() + b"\xff\0\n")
    write_site({"index.html": b"game"}, folder)
    assert precious.read_bytes() == b"mine"


@pytest.mark.usefixtures("built_site")
@pytest.mark.parametrize(("target", "cause"), [("file", "is a file"), ("file/inside", "Not a directory")])
def test_a_place_that_cannot_hold_the_site_gets_one_line(target, cause, tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["build", str(tmp_path / target)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "file").read_text() == "mine"
