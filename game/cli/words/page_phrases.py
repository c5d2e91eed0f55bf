"""Finds the English phrases in the markup and in the loader, so that they can be translated."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

PREFIX = "page-"
_ATTRIBUTES = ("aria-label", "title")
_UNTRANSLATED = ("script", "noscript", "title")
_VOID = ("img", "input", "link", "meta")
_SAID = re.compile(r'\bsay\(\s*"([^"]+)"')
_WORDS_IN_AN_ID = 5


class Phrase(NamedTuple):
    text: str
    """In English. The loader's may have values, as {name}."""
    sense: str
    """From `data-sense`, where the same English means two things."""
    place: str
    """The name of its file."""
    role: str

    @property
    def key(self) -> str:
        """What the loader looks it up by."""
        return f"{self.sense}|{self.text}" if self.sense else self.text

    @property
    def id(self) -> str:
        words = re.findall("[a-z0-9]+", self.text.lower().replace("’", ""))[:_WORDS_IN_AN_ID]
        return PREFIX + "-".join([*words, *filter(None, [self.sense])])


def page_phrases(root: Path) -> list[Phrase]:
    """Each phrase once, with the first file that has it. Those of the splash and the main menu come first."""
    screens = sorted(root.glob("assets/screens/*.html"), key=lambda path: (path.stem != "menu", path.stem))
    found = [phrase for path in (root / "index.html", *screens) for phrase in _in_markup(path)]
    for path in sorted(root.glob("assets/loader/*.js")):
        found += [Phrase(text, "", "loader", "message") for text in _SAID.findall(path.read_text(encoding="utf-8"))]
    first: dict[str, Phrase] = {}
    for phrase in found:
        first.setdefault(phrase.key, phrase)
    return list(first.values())


def _in_markup(path: Path) -> Iterator[Phrase]:
    reader = _MarkupReader(path.stem)
    reader.feed(re.sub(r"\{\{ \w+ \}\}", "", path.read_text(encoding="utf-8")))
    return (phrase for phrase in reader.phrases if any(letter.isalpha() for letter in phrase.text))


class _MarkupReader(HTMLParser):
    def __init__(self, place: str) -> None:
        super().__init__()
        self._place = place
        self._open: list[tuple[str, dict[str, str | None]]] = []
        self.phrases: list[Phrase] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.append((tag, attributes := dict(attrs)))
        for name in _ATTRIBUTES:
            self._add(attributes.get(name) or "", f"{name} of {tag}")
        if tag in _VOID:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._open:
            self._add(data, " ".join(tag for tag, _ in self._open[-2:]))

    def _add(self, text: str, role: str) -> None:
        if not any(tag in _UNTRANSLATED or attributes.get("translate") == "no" for tag, attributes in self._open):
            self.phrases.append(
                Phrase(" ".join(text.split()), self._open[-1][1].get("data-sense") or "", self._place, role)
            )
