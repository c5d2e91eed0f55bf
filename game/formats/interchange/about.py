"""An author's words and a player's name, made fit to show and to store."""

import re

from game.engine.layout import MOST_TEXT_LETTERS, MOST_TITLE_LETTERS, About
from game.engine.source import MOST_NAME_LETTERS

_UNFIT = "[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
"""Control characters, marks that would turn the words around them backwards, and halves of characters."""


def tidy_about(title: str, author: str, text: str, turned: bool | None) -> About:
    """Only the text may have several lines."""
    text = "\n".join(filter(None, map(_one_line, text.splitlines())))
    title, author = _one_line(title), _one_line(author)
    return About(
        _cut(title, MOST_TITLE_LETTERS), _cut(author, MOST_TITLE_LETTERS), _cut(text, MOST_TEXT_LETTERS), turned
    )


def tidy_name(name: str) -> str:
    """A player's name."""
    return _cut(_one_line(name), MOST_NAME_LETTERS)


def _one_line(words: str) -> str:
    return " ".join(re.sub(_UNFIT, "", words).split())


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1].rstrip() + "…"
