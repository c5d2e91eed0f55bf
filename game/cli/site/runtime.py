"""PyScript, Pyodide and the compiled game: everything that the loader fetches before Python can run."""

import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from game.cli.site import xz
from game.cli.site.bytecode import game_archive, library_archive
from game.cli.site.files import SiteFiles
from game.cli.site.languages import english_for_python
from game.cli.site.node import Node
from game.cli.site.sources import Sources


@dataclass(frozen=True)
class Runtime:
    """Paths within the site, and PyScript's configuration."""

    entry: str
    """PyScript's own script."""
    modules: list[str]
    """JavaScript that is imported."""
    data: list[str]
    """Files that are fetched, the game's last. The loader unpacks NAME.xz, and offers it to the runtime as NAME."""
    config: dict[str, object]


def add_runtime(files: SiteFiles, sources: Sources, node: Node) -> Runtime:
    modules = sources.modules() | _pyscript_package(node)
    with ThreadPoolExecutor() as threads:  # Each takes seconds, unless it is cached.
        interpreter = threads.submit(xz.packed, (node.packages / "pyodide/pyodide.asm.wasm").read_bytes())
        library = threads.submit(library_archive, node, modules)
        archive = game_archive(node, modules | sources.data() | {"en.json": english_for_python(sources)})
    pyscript, pyodide = _pyscript(node), _pyodide(node, library.result(), interpreter.result())
    pyscript_folder, pyodide_folder = files.add_folder("pyscript", pyscript), files.add_folder("pyodide", pyodide)
    game = files.add_folder("game", {"game.zip.xz": archive})

    config = tomllib.loads(sources.text("pyscript.toml"))
    config["interpreter"] = config["interpreter"].replace("./pyodide/", f"./{pyodide_folder}/")
    config["files"][f"./{game}/game.zip"] = config["files"].pop("./game.zip")

    paths = [f"{pyodide_folder}/{name}" for name in pyodide] + [f"{pyscript_folder}/{name}" for name in pyscript]
    scripts = [path for path in paths if path.endswith((".js", ".mjs"))]
    data = [*(path for path in paths if path not in scripts), f"{game}/game.zip.xz"]
    return Runtime(f"{pyscript_folder}/core.js", scripts, data, config)


def _pyscript(node: Node) -> dict[str, bytes]:
    """Only PyScript's core, and its error plug-in, which it loads even when that is switched off."""
    folder = node.packages / "@pyscript/core/dist"
    paths = [path for pattern in ("core.js", "core-*.js", "error-*.js") for path in sorted(folder.glob(pattern))]
    return {path.name: _without_source_map(path.read_bytes()) for path in paths}


def _pyscript_package(node: Node) -> dict[str, str]:
    """PyScript imports its own Python package on every start, and would compile it each time."""
    folder = node.packages / "@pyscript/core/src/stdlib/pyscript"
    return {f"pyscript/{path.name}": path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.py"))}


def _pyodide(node: Node, library: bytes, interpreter: bytes) -> dict[str, bytes]:
    folder = node.packages / "pyodide"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "python_stdlib.zip.xz": library,  # First, so that unpacking it does not wait for the larger download.
        "pyodide.asm.wasm.xz": interpreter,
        "pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide.asm.mjs": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.mjs": _without_source_map((folder / "pyodide.mjs").read_bytes()),
    }


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)
