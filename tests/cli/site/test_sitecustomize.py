"""Finding bytecode in archives, as the page's Python does."""

import sys
from importlib.util import module_from_spec
from zipfile import PyZipFile

import pytest

from game.cli.site.sitecustomize import ArchiveFinder


@pytest.fixture
def archive(tmp_path, monkeypatch):
    (tmp_path / "parcel").mkdir()
    (tmp_path / "parcel/__init__.py").write_text("KIND = 'package'")
    (tmp_path / "parcel/part.py").write_text("KIND = 'module'")
    with PyZipFile(tmp_path / "code.zip", "w") as code:
        code.writepy(tmp_path / "parcel")
    monkeypatch.setattr(sys, "path", [str(tmp_path), str(tmp_path / "code.zip")])
    return tmp_path / "code.zip"


@pytest.mark.parametrize(("name", "kind"), [("parcel", "package"), ("parcel.part", "module")])
def test_packages_and_modules_load_from_the_archive(archive, name, kind):
    spec = ArchiveFinder().find_spec(name)
    spec.loader.exec_module(module := module_from_spec(spec))
    assert (vars(module)["KIND"], hasattr(module, "__path__")) == (kind, kind == "package")
    assert module.__file__.startswith(str(archive))


def test_any_other_name_is_left_to_the_usual_finders(archive):
    assert ArchiveFinder().find_spec("parcel.absent") is None
