import os
import shutil
from pathlib import Path

import pytest

from game.cli.errors import CommandError
from game.cli.site.node import Node
from game.cli.site.sources import Sources, cached


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FAIRSWEEP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def prepare(tmp_path, monkeypatch, cache):
    """Prepare Node for sources that have no node_modules, with only these shell scripts on the PATH."""

    def prepare(**programs):
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        for name in ("package.json", "package-lock.json"):
            shutil.copy(Sources.installed().root / name, tmp_path)
        monkeypatch.setenv("PATH", str(tmp_path))
        return Node.prepare(Sources(tmp_path, tmp_path))

    return prepare


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, "needs Node 20 or newer .* no node on the PATH"),
        ({"node": "echo v18.19.0"}, "needs Node 20 or newer .* this is v18.19.0"),
        ({"node": "exit 1"}, "node does not run"),
        ({"node": "echo v20.0.0"}, "no npm on the PATH"),
        ({"node": "echo v20.0.0", "npm": "echo 'npm error code ENOTFOUND' >&2; exit 1"}, "ENOTFOUND.*network"),
    ],
)
def test_a_missing_or_failing_tool_is_named(prepare, programs, cause):
    with pytest.raises(CommandError, match=cause):
        prepare(**programs)


def test_packages_are_installed_once(prepare, cache):
    first = prepare(node="echo v22.1.0", npm="exit 0")
    assert cache in first.packages.parents
    assert prepare(npm="exit 1") == first


def test_an_interrupted_step_leaves_nothing_in_the_cache(cache):
    def interrupted(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("entry", interrupted)
    assert list(cache.iterdir()) == []


def test_old_archives_are_dropped_when_a_new_one_is_made(cache):
    os.utime(cached("old.xz", Path.touch), (0, 0))
    cached("recent.xz", Path.touch)
    cached("new.xz", Path.touch)
    assert sorted(path.name for path in cache.iterdir()) == ["new.xz", "recent.xz"]


@pytest.mark.usefixtures("cache")
def test_two_builds_may_make_the_same_entry_at_once():
    def make(folder):
        folder.mkdir()
        (folder / "file").write_text("whole")

    def overtaken(folder):
        cached("entry", make)
        make(folder)

    assert (cached("entry", overtaken) / "file").read_text() == "whole"


def test_a_mistake_in_a_style_sheet_is_reported_with_its_place(tmp_path):
    (tmp_path / "main.css").write_text('\n@import "absent.css";')
    with pytest.raises(CommandError, match=r"main\.css:2: .*absent\.css"):
        Node.prepare(Sources.installed()).minify(entryPoints=[str(tmp_path / "main.css")])
