"""Checks a translation against the English catalogue."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from game.cli.site.node import Node
from game.cli.words.catalogue import compile_catalogue
from game.cli.words.page_phrases import PREFIX
from game.text.formatter import BUILT_IN, Catalogue

UNTRANSLATED = "# TODO: translate, and then remove this line."
Categories = dict[str, list[int]]
"""A language's plural categories, each with its first few whole numbers."""
_PLURALS = {"zero", "one", "two", "few", "many"}
_FREE_VARIANTS = ("phrase-key",)
"""A translation need not have these entries' variants, which only give a language's own names for things."""

_ASK_INTL = """
const numbers = Array.from({ length: 1001 }, (_, number) => number);
const sort = (rules, found = {}) => (numbers.forEach((n) => (found[rules.select(n)] ??= []).push(n)), found);
console.log(JSON.stringify(Object.fromEntries(request.tags.map((tag) => [tag, sort(new Intl.PluralRules(tag))]))));
"""


def plural_categories(node: Node, tags: list[str]) -> dict[str, Categories]:
    found: dict[str, Categories] = json.loads(node.run(_ASK_INTL, {"tags": tags}))
    return found


def faults(source: str, english_source: str, categories: Categories) -> Iterator[str]:
    """All that is missing, unused, or does not match in its values, its variants or its plural forms."""
    own, english = compile_catalogue(source), compile_catalogue(english_source)
    untranslated = re.findall(rf"{UNTRANSLATED}\n(?:#.*\n)*([\w-]+)", source)
    yield from (f"{name} is missing." for name in english if name not in own or name in untranslated)
    both, used = {**english, **own}, {name for pattern in own.values() for name in references(pattern)}
    yield from (f"{name} is not used." for name in own if name not in english and name not in used)
    if unknown := sorted(used - both.keys()):
        yield from (f"{name} is referred to, but does not exist." for name in unknown)
        return
    for name, pattern in own.items():
        found = [*_call_faults(pattern, both), *_plural_faults(pattern, categories)]
        if name in english:
            found += _value_faults(name, both, english)
        if name.startswith(PREFIX) and any(part[0] != "value" for part in expressions(pattern)):
            found.append("can hold only text and values")
        yield from (f"{name} {fault}." for fault in dict.fromkeys(found))


def expressions(pattern: list[Any]) -> Iterator[list[Any]]:
    """Every expression in a pattern, however deeply nested."""
    for part in pattern:
        if isinstance(part, list):
            yield part
            if part[0] == "call":
                yield from expressions([part[2]])
            elif part[0] == "select":
                yield from expressions([part[1], *(piece for variant in part[2].values() for piece in variant)])


def references(pattern: list[Any]) -> Iterator[str]:
    """The ids of the entries that it uses."""
    for part in expressions(pattern):
        if part[0] == "message":
            yield part[1]
        elif part[0] == "call" and part[1] == "LIST" and part[3].get("style") not in ("and", "or"):
            yield f"list-{part[3].get('style')}"
        elif part[0] == "call" and part[1] not in BUILT_IN:
            yield f"phrase-{part[1].lower()}"


def values_of(name: str, catalogue: Catalogue) -> set[str]:
    return {part[1] for part in _with_included(name, catalogue) if part[0] == "value"}


def _with_included(name: str, catalogue: Catalogue) -> Iterator[list[Any]]:
    for part in expressions(catalogue[name]):
        yield from _with_included(part[1], catalogue) if part[0] == "message" else [part]


def _value_faults(name: str, own: Catalogue, english: Catalogue) -> Iterator[str]:
    given, used = values_of(name, english), values_of(name, own)
    if not name.startswith("phrase-"):  # A phrase may take options, which are checked where it is called.
        yield from (f"uses ${value}, which it is not given" for value in sorted(used - given))
    choices, own_choices = _choices(name, english), _choices(name, own)
    for value in sorted(given - used):
        # A value that only picks a plural form, or a list's joint, may not be needed in this language.
        if value in _shown(name, english) or not _is_grammar(value, choices[value]):
            yield f"lacks ${value}"
    for value in sorted(choices.keys() & used):
        if not _is_grammar(value, choices[value]) and name not in _FREE_VARIANTS:
            wanted = {key for key in choices[value] if key == "0" or not key.isdecimal()} - _PLURALS - {"other"}
            yield from (f"lacks the variant [{key}] of ${value}" for key in sorted(wanted - own_choices[value]))


def _is_grammar(value: str, keys: set[str]) -> bool:
    return value == "joint" or keys <= _PLURALS | {"1", "other"}


def _choices(name: str, catalogue: Catalogue) -> defaultdict[str, set[str]]:
    """For each value that picks a variant, the keys of its variants."""
    choices = defaultdict(set)
    for part in _with_included(name, catalogue):
        if part[0] == "select" and part[1][0] == "value":
            choices[part[1][1]].update(part[2])
    return choices


def _shown(name: str, catalogue: Catalogue) -> set[str]:
    parts = list(_with_included(name, catalogue))
    selectors = {id(part[1]) for part in parts if part[0] == "select"}
    return {part[1] for part in parts if part[0] == "value" and id(part) not in selectors}


def _call_faults(pattern: list[Any], catalogue: Catalogue) -> Iterator[str]:
    for part in expressions(pattern):
        if part[0] == "call" and part[1] not in BUILT_IN:
            lacking = values_of(f"phrase-{part[1].lower()}", catalogue) - {"value", *part[3]}
            yield from (f"calls {part[1]} without its option “{option}”" for option in sorted(lacking))


def _plural_faults(pattern: list[Any], categories: Categories) -> Iterator[str]:
    for _, _, variants, default in (part for part in expressions(pattern) if part[0] == "select"):
        if not _PLURALS & variants.keys():
            continue
        yield from (f"has [{key}], which this language lacks" for key in _PLURALS & variants.keys() - categories.keys())
        # The default variant may stand for one category, under any name.
        lacking = sorted(categories.keys() - variants.keys())
        if len(lacking) > (default not in categories):
            yield f"lacks the plural forms {', '.join(lacking)}"
        others = [number for number in categories.get("one", ()) if number != 1 and str(number) not in variants]
        if others and any(
            type(text) is str and re.search(r"(?<![\d-])1(?![\d-])", text) for text in variants.get("one", ())
        ):
            yield f"writes 1 in [one], which is also for {others[0]}"
