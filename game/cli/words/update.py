"""Brings the catalogues up to date with the markup, the loader and the English one, and says what is left to do.

python -m game.cli.words.update [TAG]    A tag that has no file yet gets one.
"""

import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from fluent.syntax import ast, parse

from game.cli.errors import CommandError
from game.cli.site.node import Node
from game.cli.site.sources import Sources
from game.cli.words.catalogue import ENGLISH, TEXT_FOLDER, compile_catalogue
from game.cli.words.check import UNTRANSLATED, faults, plural_categories
from game.cli.words.page_phrases import page_phrases

_GENERATED = (
    "## The screens and the loader. The rest of this file is made from them by `python -m game.cli.words.update`."
)
_NEW_HEAD = "### Say here who made this translation, and list its words for flag, chord, opening and the patterns."


def updated_english(source: str, root: Path) -> str:
    parts = [source.partition(_GENERATED)[0] + _GENERATED]
    for place, phrases in groupby(page_phrases(root), lambda phrase: phrase.place):
        entries = (f"# {each.role}\n{each.id} = " + re.sub(r"\{(\w+)\}", r"{ $\1 }", each.text) for each in phrases)
        parts += [f"## Screen: {place}", "\n".join(entries)]
    return "\n\n".join(parts) + "\n"


def updated_translation(source: str, english: str) -> str:
    """The translation in the order of the English. A missing message is added in English, marked as untranslated."""
    own, originals = dict(_messages(source)), dict(_messages(english))
    head = [_text(source, entry) for entry in parse(source).body if isinstance(entry, ast.ResourceComment)]
    helpers = [text for name, text in own.items() if name.startswith("phrase-") and name not in originals]
    lines = ["\n\n".join(head) or _NEW_HEAD, *(["\n## This language's own phrases\n", *helpers] if helpers else [])]
    for entry in parse(english).body:
        if isinstance(entry, ast.GroupComment):
            lines.append(f"\n## {(entry.content or '').partition('.')[0]}\n")
        elif isinstance(entry, ast.Message):
            lines.append(own.get(entry.id.name) or f"{UNTRANSLATED}\n{originals[entry.id.name]}")
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)) + "\n"


def _messages(source: str) -> Iterator[tuple[str, str]]:
    """The id and the source text of each message, with its comment."""
    return ((entry.id.name, _text(source, entry)) for entry in parse(source).body if isinstance(entry, ast.Message))


def _text(source: str, entry: ast.SyntaxNode) -> str:
    assert entry.span
    return source[entry.span.start : entry.span.end]


def main(tags: list[str]) -> int:
    sources, english_path = Sources.installed(), TEXT_FOLDER / f"{ENGLISH}.ftl"
    english = updated_english(english_path.read_text(encoding="utf-8"), sources.root)
    compile_catalogue(english)  # Two phrases that begin alike would get one id.
    english_path.write_text(english, encoding="utf-8")
    paths = [TEXT_FOLDER / f"{tag}.ftl" for tag in tags] or sorted(set(TEXT_FOLDER.glob("*.ftl")) - {english_path})
    categories, found = plural_categories(Node.prepare(sources), [path.stem for path in paths]), []
    for path in paths:
        source = path.read_text(encoding="utf-8") if path.exists() else ""
        compile_catalogue(source)  # A mistake in it must stop this, or that message would be dropped.
        path.write_text(source := updated_translation(source, english), encoding="utf-8")
        found += [f"{path.name}: {fault}" for fault in faults(source, english, categories[path.stem])]
    print(*found or ["Every catalogue is up to date."], sep="\n")
    return bool(found)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CommandError as error:
        sys.exit(str(error))
