"""The game and the part of the standard library that it needs, compiled ahead so that the browser need not."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.site import xz
from game.cli.site.node import Node
from game.cli.site.sources import cached, fingerprint

LOADED_ON_DEMAND = (
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{width}{order}" for width in (16, 32) for order in ("", "_be", "_le")),
    "_ast_unparse",  # annotations shown as text
    "_pylong",  # dividing and printing very large integers, as exact odds do
    "_strptime",
    "copy",
    "datetime",
    "heapq",  # Counter.most_common
    "traceback",
    "warnings",
)
"""Modules that Python imports only in the middle of a call, where no import statement of ours shows them."""

# Without the columns that tracebacks underline, bytecode is a quarter smaller. Line numbers stay.
_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
try {
  pyodide.runPython(request.compiler);
  pyodide.globals.get(request.task)(...request.subjects.map((subject) => pyodide.toPy(subject)), "/tmp/packed.zip");
  fs.writeFileSync(request.target, pyodide.FS.readFile("/tmp/packed.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def game_archive(node: Node, modules: dict[str, str]) -> bytes:
    """It is packed again after every edit, and no player waits for its download, which overlaps Python's start."""
    return _in_pyodide(node, xz.QUICK, "pack", modules)


def library_archive(node: Node, modules: dict[str, str]) -> bytes:
    wanted = sorted({*outside_imports(modules), *LOADED_ON_DEMAND})
    return _in_pyodide(node, xz.THOROUGH, "pack_library", wanted, {"sitecustomize.py": _source("sitecustomize.py")})


def outside_imports(modules: dict[str, str]) -> set[str]:
    """What these modules import from the standard library and from Pyodide, at the top or inside a function.

    `from a import b` gives "a.b", for only the interpreter can tell whether b is a module.
    """
    names = {name for path, source in modules.items() for name in _imports(path, source)}
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names | {"pyodide"}}


def _imports(path: str, source: str) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise CommandError(f"The build failed: {path}:{error.lineno}: {error.msg}") from None
    for statement in ast.walk(tree):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and not statement.level:
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _in_pyodide(node: Node, preset: int, task: str, *subjects: object) -> bytes:
    """The zip file that a function of `compiler.py` writes, as XZ; from the cache when nothing has changed.

    Packed whole, it is smaller than a zip of packed members, and Python has nothing to unpack as it imports.
    """
    request = {"compiler": _source("compiler.py"), "task": task, "subjects": subjects}

    def make(target: Path) -> None:
        node.run(_PYODIDE, request | {"target": str(target)})
        target.write_bytes(xz.packed(target.read_bytes(), preset))

    key = fingerprint(node.version("pyodide").encode(), _PYODIDE.encode(), json.dumps(request).encode())
    return cached(f"{task}-{key}-{preset}{xz.SUFFIX}", make).read_bytes()
