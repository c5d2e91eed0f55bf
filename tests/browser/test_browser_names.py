"""No type checker sees through a JavaScript proxy, so a misspelt name would show only when its line is run."""

import ast

from tests.test_structure import MODULES

OBJECTS = {"window": "window", "js": "window", "document": "window.document", "root": "document.documentElement"}
OPTIONAL = {"window.navigator.share"}  # The game asks whether it is there.
HAS = """(path) => {
    const [owner, name] = path.split(/\\.(?=\\w+$)/);
    return typeof eval(owner) === "string" || name in eval(owner);  // A string arrives as Python's own.
}"""


def names_used():
    """Each chain of members, such as window.history.go, less the ones that Pyodide adds."""
    for path, module in MODULES.items():
        for node in ast.walk(module):
            if path.parts[0] == "browser" and isinstance(node, ast.Attribute) and node.attr != "new":
                first, *members = ast.unparse(node).split(".")
                if first in OBJECTS and all(map(str.isidentifier, members)):
                    yield ".".join([OBJECTS[first], *members])


def test_the_browser_has_every_member_that_python_names(visit):
    page = visit(sound=True).page
    names = sorted(set(names_used()) - OPTIONAL)
    assert "window.history.go" in names
    assert [name for name in names if not page.evaluate(HAS, name)] == []
