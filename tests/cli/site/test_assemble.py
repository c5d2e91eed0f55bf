"""What the built site holds."""

import io
import json
import re
import shutil
import tomllib
import zipfile
from fnmatch import filter as matching

import pytest

from game.cli.errors import CommandError
from game.cli.site import xz
from game.cli.site.assemble import assemble
from game.cli.site.bytecode import outside_imports
from game.cli.site.page import compact, unquoted
from game.cli.site.sources import Sources


def test_every_module_but_the_command_line_ships_as_bytecode(built_site):
    (archive,) = matching(built_site, "*/game.zip.xz")
    names = zipfile.ZipFile(io.BytesIO(xz.unpacked(built_site[archive]))).namelist()
    assert {"game/browser/main.pyc", "game/engine/grid.pyc"} <= set(names)
    assert [name for name in names if name.startswith("game/cli") or not name.endswith(".pyc")] == [
        "en.json",
        "game/app/sources/campaign.txt",
        "game/app/sources/numbered.txt",
    ]


def test_imports_are_found_wherever_they_stand():
    source = (
        "import js, re\nfrom game import engine\ndef later():\n    from urllib import parse\n    import pyodide.ffi"
    )
    assert outside_imports({"game/a.py": source}) == {"re", "urllib.parse", "pyodide.ffi"}


def test_a_syntax_error_is_reported_with_its_place():
    with pytest.raises(CommandError, match=r"game/a\.py:2: "):
        outside_imports({"game/a.py": "x = 1\nx ="})


def test_compacting_keeps_the_white_space_that_shows():
    markup = "<p>\n    two\n    words <!-- why -->\n</p>\n<pre>\n  .*\n   *.</pre>"
    assert compact(markup) == "<p>\ntwo\nwords\n</p>\n<pre>\n  .*\n   *.</pre>"


def test_only_an_attribute_of_one_word_loses_its_quotation_marks():
    markup = '<p id="a-b" class="c d" title="">e="f" <use x="1"/></p>'
    assert unquoted(markup) == markup.replace('"a-b"', "a-b")


def test_the_page_and_the_manifest_refer_only_to_files_of_the_site_by_relative_paths(built_site):
    page, manifest = built_site["index.html"].decode(), json.loads(built_site["app.webmanifest"])
    paths = re.findall(r'<(?:link|img)\b[^>]* (?:href|src)="(?!data:)([^"]+)"', page)
    paths += re.findall(r"url\(([\w/.-]+)\)", page) + [icon["src"] for icon in manifest["icons"]]
    assert len(paths) > 10
    assert set(paths) <= set(built_site)


def test_the_licences_cover_what_is_shipped(built_site):
    text = built_site["licences.txt"].decode()
    for terms in ("MIT License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Apache", "OPEN FONT LICENSE"):
        assert terms in text


@pytest.mark.parametrize(
    ("file", "trace", "title", "notice"),
    [
        ("pyodide.mjs", b"StackFrame", "stackframe", "Eric Wendelin"),
        ("pyodide.mjs", b"ErrorStackParser", "error-stack-parser", "Eric Wendelin"),
        ("xz-", b"walloc", "within xz-decompress", "Igalia"),
        ("pyodide.asm.mjs", b"MiniLZ4", "MiniLZ4", "Copyright (c) 2012 Pierre Curto"),
        ("pyodide.asm.wasm", b"hiwire", "hiwire", "Mozilla Public License"),
        ("pyodide.asm.wasm", b"PyInit__random", "incorporated in Python", "Makoto Matsumoto and Takuji Nishimura"),
        ("pyodide.asm.wasm", b"_Py_hashtable_new", "incorporated in Python", "Don Owens"),
        ("pyodide.asm.wasm", b"PyOS_double_to_string", "incorporated in Python", "Lucent Technologies"),
        ("pyodide.asm.wasm", b"PyInit__zstd", "incorporated in Python", "Ma Lin"),
        ("pyodide.asm.wasm", b"PyInit_unicodedata", "incorporated in Python", "Unicode, Inc."),
        ("pyodide.asm.mjs", b"normalizeArray", "Emscripten", "Joyent, Inc."),
        ("pyodide.asm.wasm", b"__cxa_throw", "Emscripten", "LLVM Exceptions"),
        ("pyodide.asm.wasm", b"regcomp", "musl", "Ville Laurikari"),
        ("pyodide.asm.wasm", b"setkey", "musl", "David Burren"),
        ("pyodide.asm.wasm", b"crypt_r", "musl", "Poul-Henning Kamp"),
        ("pyodide.asm.wasm", b"qsort", "musl", "Valentin Ochs"),
        ("pyodide.asm.wasm", b"atan2", "musl", "Sun Microsystems"),
        ("pyodide.asm.wasm", b"fmaf", "musl", "David Schultz"),
        ("pyodide.asm.wasm", b"ccosh", "musl", "Bruce D. Evans and Steven G. Kargl"),
        ("pyodide.asm.wasm", b"tgammal", "musl", "Stephen L. Moshier"),
        ("pyodide.asm.wasm", b"exp2f", "musl", "Arm Limited"),
    ],
)
def test_what_the_runtime_bundles_has_its_notice(built_site, file, trace, title, notice):
    (path,) = matching(built_site, f"*/{file}*")
    assert (xz.unpacked(built_site[path]) if path.endswith(xz.SUFFIX) else built_site[path]).count(trace)
    _, *parts = re.split(r"={100}\n", built_site["licences.txt"].decode())
    (terms,) = (terms for heading, terms in zip(parts[::2], parts[1::2], strict=True) if title in heading)
    assert notice in terms


def test_the_copied_notices_are_those_of_the_shipped_python(built_site):
    (lock,) = matching(built_site, "*/pyodide-lock.json")
    major, minor, _ = json.loads(built_site[lock])["info"]["python"].split(".")
    assert f"documentation of Python {major}.{minor}." in built_site["licences.txt"].decode()


def test_the_files_that_a_wheel_carries_build_the_same_site(built_site, tmp_path):
    here = Sources.installed()
    wheel = tomllib.loads(here.text("pyproject.toml"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    for name in wheel["force-include"]:
        (shutil.copytree if (here.root / name).is_dir() else shutil.copy)(here.root / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(here.root / "node_modules")
    assert assemble(Sources(tmp_path, here.package)) == built_site


def test_the_lock_file_works_with_any_registry():
    packages = json.loads(Sources.installed().text("package-lock.json"))["packages"]
    del packages[""]
    assert all("integrity" in package and "resolved" not in package for package in packages.values())
