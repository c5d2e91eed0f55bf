"""Writing the site to a folder."""

import re

import pytest

from game.cli.build import FILE_LIST, site_address, write_site
from game.cli.errors import CommandError
from game.cli.main import main
from game.cli.site.page import integrity
from game.cli.site.sources import Sources


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != FILE_LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_build_writes_the_same_site_every_time_but_for_the_address_of_the_preview(built_site, tmp_path):
    folder = tmp_path / "new" / "dossier à part"
    assert main(["build", str(folder), "--url", "https://example.org/cut&copy"]) == 0
    site = contents(folder)
    relative, absolute = b'"og:image" content="', b'"og:image" content="https://example.org/cut&amp;copy/'
    assert absolute + b'preview.png"' in site["index.html"]
    assert "preview.png" in site
    assert integrity(site["index.html"]).encode() in site["sw.js"]
    assert site["index.html"].replace(absolute, relative) == built_site["index.html"]
    assert site.keys() == built_site.keys()
    assert {name for name in site if site[name] != built_site[name]} == {"index.html", "sw.js"}


def test_a_build_needs_no_address(monkeypatch, tmp_path):
    monkeypatch.setattr("game.cli.build.assemble", lambda sources, address: {"address": address.encode()})
    assert main(["build", str(tmp_path)]) == 0
    assert contents(tmp_path) == {"address": b""}


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/a/b", "https://example.org/a/b/"),
        ("https://example.org/a/b/", "https://example.org/a/b/"),
        ("HTTP://localhost:8642/Game", "http://localhost:8642/Game/"),
        ("http://[::1]:8642", "http://[::1]:8642/"),
        ('https://example.org/dé%20"', "https://example.org/d%C3%A9%20%22/"),
    ],
)
def test_an_address_becomes_that_of_a_folder(given, address):
    assert site_address(given) == address


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        *((address, "does not start with https://") for address in ("", "example.org", "ftp://example.org")),
        *((f"https://{host}/", "bad host or port") for host in ("", "a..b", "a<b", "[::1", "a:b", "a:0", "a:99999")),
        *((f"https://example.org/a{odd}b", "a space, a backslash or an unprintable") for odd in " \\\n\udcff"),
        *((f"https://example.org/{mark}", "a query or a fragment") for mark in "?#"),
        ("https://me@example.org", "a user name"),
        ("https://example.org/index.html", "names a page"),
    ],
)
def test_a_bad_address_gets_one_line_and_nothing_is_written(address, cause, tmp_path, capsys):
    assert main(["build", str(tmp_path), "--url", address]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert contents(tmp_path) == {}


def test_the_pages_workflow_gives_the_address():
    workflow = Sources.installed().text(".github/workflows/pages.yml")
    assert re.search(r"SITE_URL: .*outputs\.base_url.*\n.*fairsweep build .*--url \"\$SITE_URL\"", workflow)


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


def test_the_pages_workflow_publishes_pushes_in_their_order():
    """A group around the last job alone would order them by when their tests end."""
    workflow = Sources.installed().text(".github/workflows/pages.yml")
    assert "\nconcurrency:\n  group: pages-${{ github.ref }}\n" in workflow
    assert "actions/configure-pages@v6" in workflow


def test_publishing_waits_for_the_suite_and_for_the_slow_tests():
    workflow = Sources.installed().text(".github/workflows/pages.yml")
    test, slow, publish = re.split(r"\n  (?:test|slow|publish):\n", workflow)[1:]
    assert "run: scripts/test\n" in test
    assert "run: scripts/test -m slow\n" in slow
    assert "needs: [test, slow]\n" in publish
