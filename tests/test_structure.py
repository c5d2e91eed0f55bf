"""What import-linter cannot hold of the code's structure."""

import ast
from collections import Counter
from pathlib import Path

import game

ROOT = Path(game.__file__).parent
MODULES = {path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8")) for path in ROOT.rglob("*.py")}


def test_no_two_public_classes_share_a_name():
    classes = (node.name for module in MODULES.values() for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in Counter(classes).items() if count > 1 and not name.startswith("_")] == []


def test_the_browser_never_reaches_for_a_game():
    """It is given a `PlayerView`, which cannot tell where the mines are."""
    reaches = [
        f"{path}:{node.lineno}"
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if path.parts[0] == "browser" and isinstance(node, ast.Attribute) and node.attr in ("game", "_game")
    ]
    assert reaches == []
