"""Writes zip files of bytecode. It runs inside Pyodide, so the bytecode always suits the interpreter that is shipped.

`bytecode.py` sends this file's text to Node, which is why it imports nothing from the game.
"""

import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable

_SOURCE_IS_NOT_CHECKED = (1).to_bytes(4, "little") + bytes(8)  # The flags and hash of a .pyc header (PEP 552).


def pack(sources: dict[str, str], target: str) -> None:
    """Write an uncompressed zip, the same every time. Modules go in compiled, without docstrings or assertions."""
    with zipfile.ZipFile(target, "w") as archive:
        for path, source in sorted(sources.items()):
            if not path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(path), source)
                continue
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            contents = importlib.util.MAGIC_NUMBER + _SOURCE_IS_NOT_CHECKED + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path + "c"), contents)


def pack_library(wanted: Iterable[str], additions: dict[str, str], target: str) -> None:
    """Pack the standard modules that Pyodide has loaded to get this far, the wanted ones, and whatever those load."""
    for name in wanted:
        parent, _, member = name.rpartition(".")
        if not (parent and hasattr(importlib.import_module(parent), member)):
            importlib.import_module(name)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        paths = [path for path in library.namelist() if path.endswith(".py") and _is_loaded(path)]
        pack({path: library.read(path).decode() for path in paths} | additions, target)


def _is_loaded(path: str) -> bool:
    """Whether the module was read from this file. Frozen modules live in the interpreter itself."""
    module = sys.modules.get(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    return module is not None and getattr(module.__spec__, "origin", None) != "frozen"
