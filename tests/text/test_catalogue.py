"""The catalogue and the source agree: every message is there, is used, and is given the values that it needs."""

import ast
from pathlib import Path

import pytest

import game
from game.cli.catalogue import compile_catalogue, english_catalogue
from game.cli.errors import CommandError

CATALOGUE = english_catalogue()
BUILT_IN = {"COUNT", "FIRST", "LIST", "NUMBER", "CAPITAL"}


def calls():
    """For each message that the source makes: where, its id, and the names of its values."""
    for path in sorted(Path(game.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            makes = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "Message",
                "BadInput",
                "FromNewerRelease",
            )
            if makes and ast.unparse(node) != "Message(message_id, **values)":  # That one is BadInput's own.
                yield f"{path.name}:{node.lineno}", node.args[0].value, {keyword.arg for keyword in node.keywords}


def expressions(pattern):
    for part in pattern:
        if isinstance(part, list):
            yield part
            if part[0] == "call":
                yield from expressions([part[2]])
            elif part[0] == "select":
                yield from expressions([part[1], *(piece for variant in part[2].values() for piece in variant)])


def values_of(message_id):
    found = list(expressions(CATALOGUE[message_id]))
    included = (values_of(part[1]) for part in found if part[0] == "message")
    return {part[1] for part in found if part[0] == "value"}.union(*included)


def referred_to():
    for part in (part for pattern in CATALOGUE.values() for part in expressions(pattern)):
        if part[0] == "message":
            yield part[1]
        elif part[0] == "call" and part[1] == "LIST":
            yield f"list-{part[3]['style']}"
        elif part[0] == "call" and part[1] not in BUILT_IN:
            yield f"phrase-{part[1].lower()}"


def test_every_message_is_in_the_catalogue_and_is_given_just_its_values():
    assert [(where, name) for where, name, _ in calls() if name not in CATALOGUE] == []
    assert [(where, name) for where, name, given in calls() if given != values_of(name)] == []


def test_every_entry_is_used_and_every_reference_leads_somewhere():
    assert {name for _, name, _ in calls()} | set(referred_to()) | {"list-and"} == CATALOGUE.keys()


@pytest.mark.parametrize(
    ("source", "cause"),
    [("a = { $b", "mistake in “a = "), ("a = b\na = c", "“a” comes twice"), ("a = { -b }", "uses a TermReference")],
)
def test_a_fault_in_a_catalogue_is_named(source, cause):
    with pytest.raises(CommandError, match=cause):
        compile_catalogue(source)
