"""Ships in the standard library's archive, where Python runs it before anything else. It makes the start quicker."""

import gc
import importlib
import io
import sys
import types
import zipimport
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location

ABSENT = ("bz2", "compression.zstd", "lzma", "ssl")
"""The standard library tries to import these, and does without them when it cannot."""

DEFERRED = ("_colorize", "html", "ipaddress")
"""Slow to load, and imported on the way to the game by modules that seldom go on to use them."""


def defer(name: str) -> None:
    """Let `import name` succeed at once. The module loads when one of its members is first asked for."""

    def load(member: str) -> object:
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
        return getattr(importlib.import_module(name), member)

    placeholder = sys.modules[name] = types.ModuleType(name)
    vars(placeholder)["__getattr__"] = load


def read_archives_once() -> None:
    """zipimport opens its archive again for every module, and Pyodide's files are slow to open."""
    archives: dict[str, bytes] = {}

    def open_code(path: str) -> io.BytesIO:
        if path not in archives:
            with io.open_code(path) as file:
                archives[path] = file.read()
        return io.BytesIO(archives[path])

    vars(zipimport)["_io"] = types.SimpleNamespace(open_code=open_code)


class ArchiveLoader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, archive: zipimport.zipimporter) -> None:
        super().__init__(name, path)
        self._archive = archive

    def get_data(self, path: str) -> bytes:
        return self._archive.get_data(path)


class ArchiveFinder:
    """Finds bytecode in the zips on the path. zipimport would look for each package on disk, and load it twice."""

    def __init__(self) -> None:
        self._archives: dict[str, zipimport.zipimporter] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for entry in (entry for entry in sys.path if entry.endswith(".zip")):
            archive = self._archives[entry] = self._archives.get(entry) or zipimport.zipimporter(entry)
            for ending in (".pyc", "/__init__.pyc"):
                file = f"{entry}/{name.replace('.', '/')}{ending}"
                try:
                    archive.get_data(file)
                except OSError:
                    continue
                return spec_from_file_location(name, file, loader=ArchiveLoader(name, file, archive))
        return None


if sys.platform == "emscripten":
    gc.disable()  # Starting makes many objects and little garbage. index.html turns the collector back on.
    read_archives_once()
    sys.meta_path.insert(sys.meta_path.index(PathFinder), ArchiveFinder())
    sys.modules.update(dict.fromkeys(ABSENT))
    for module in DEFERRED:
        defer(module)
