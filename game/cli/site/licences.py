"""licences.txt: the terms of everything that the site carries.

Pyodide's package holds no notices, so assets/licences has copies, each with its heading as its first line. Check them
against these sources when Pyodide is upgraded:

- software incorporated in Python: the sections of Python's documentation that cover what ships;
- MiniLZ4: the header of Emscripten's third_party/mini-lz4.js;
- musl, with the code that it took from others: the notices in Emscripten's system/lib/libc/musl;
- Emscripten, its code from Node.js, and LLVM's libraries: Emscripten's licence files;
- hiwire: it shares Pyodide's licence, so its file only points to that and to its source.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.cli.site.node import Node
from game.cli.site.sources import Sources
from game.cli.site.styles import FONT_PACKAGE

_RULE = "=" * 100
_PORTED_INTO_PYODIDE = ("error-stack-parser", "stackframe")
"""Pyodide's scripts hold ports of these without their notices, so the packages are installed for the notices alone."""


def licences(sources: Sources, node: Node) -> str:
    sections = [("Fairsweep", sources.text("LICENSE"))]
    for path in sorted((sources.root / "assets/licences").glob("*.txt")):
        title, _, terms = path.read_text(encoding="utf-8").partition("\n")
        sections.append((title.replace("{version}", node.version("pyodide")), terms))

    users: dict[str, list[str]] = {}
    for name in _PORTED_INTO_PYODIDE:  # The ports name no version.
        users.setdefault(_terms(node.packages / name), []).append(f"{name} (ported into Pyodide)")
    for name in dict.fromkeys([FONT_PACKAGE, "xz-decompress", *_with_dependencies(node.packages, "@pyscript/core")]):
        users.setdefault(_terms(node.packages / name), []).append(f"{name} {node.version(name)}")
    sections += [(", ".join(names), terms) for terms, names in users.items()]
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{terms.strip(chr(10))}\n" for title, terms in sections)


def _with_dependencies(packages: Path, name: str) -> Iterator[str]:
    """PyScript's script has its dependencies bundled into it."""
    yield name
    for dependency in json.loads((packages / name / "package.json").read_bytes()).get("dependencies", {}):
        if (packages / dependency).is_dir():
            yield from _with_dependencies(packages, dependency)


def _terms(package: Path) -> str:
    for path in sorted(package.glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    about = json.loads((package / "package.json").read_bytes())
    return f"By {about['author']}, under the {about['license']} licence, whose text stands elsewhere in this file."
