"""What import-linter cannot hold of the code's structure."""

import ast
from collections import Counter
from pathlib import Path

import game
from game.app.navigation import Screen

ROOT = Path(game.__file__).parent
MODULES = {path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8")) for path in ROOT.rglob("*.py")}


def test_no_two_public_classes_share_a_name():
    classes = (node.name for module in MODULES.values() for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in Counter(classes).items() if count > 1 and not name.startswith("_")] == []


def test_few_imports_hide_inside_functions():
    """Whatever else is loaded late belongs in the table of `game/browser/ui.py`."""
    late = {
        f"{path}:{node.lineno}"
        for path, module in MODULES.items()
        for function in ast.walk(module)
        if path.parts[0] != "cli" and isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert len(late) <= 15, sorted(late)


def test_the_table_of_late_parts_names_real_classes_and_every_screen_once():
    """The browser layer cannot be imported here, and no type check sees into the table's strings."""
    [table] = [node.value for node in MODULES[Path("browser/ui.py")].body if isinstance(node, ast.AnnAssign)]
    for key in table.keys:
        *folders, module, name = key.value.split(".")
        assert name in [getattr(node, "name", "") for node in MODULES[Path("browser", *folders, f"{module}.py")].body]
    screens = [node.attr for node in ast.walk(table) if isinstance(node, ast.Attribute)]
    assert sorted(screens) == sorted(screen.name for screen in Screen)


def test_the_browser_never_reaches_for_a_game():
    """It is given a `PlayerView`, which cannot tell where the mines are."""
    reaches = [
        f"{path}:{node.lineno}"
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if path.parts[0] == "browser" and isinstance(node, ast.Attribute) and node.attr in ("game", "_game")
    ]
    assert reaches == []
